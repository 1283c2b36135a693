"""A coach for a club in this process. It needs no search, and finishes when the test says so."""

import asyncio

from hayya.club.table import play
from hayya.coach.accuracy import accuracy, counts, decisions_of
from hayya.coach.model import JudgedMove, Review
from hayya.games.match import steps
from hayya.record.reading import read_record


def review_of(record):
    """Every move of seat 0 is a mistake that costs half a point, and every other is the best."""
    match, moves = read_record(record).match, []
    for before, move, _ in steps(match):
        seat = before.to_move
        loss, verdict, theme = (0.0, "best", None) if seat else (0.5, "mistake", "sevens")
        place = before.deal_number, seat, move, move
        moves.append(JudgedMove(*place, loss, 0.0, verdict, (), 0.5, loss, (), theme))
    own = [decisions_of(moves, seat) for seat in range(match.rules.players)]
    accuracies = tuple(accuracy(match.game, [it.loss for it in each]) for each in own)
    totals = ((),) * len(own), (0.0, 0.0), 0, 0.0, 0.0
    return Review(tuple(moves), 0.5, *totals, accuracies, tuple(map(counts, own)))


class Coach:
    """Both the reviewer and the server's spare time."""

    def __init__(self, club, *, waits=False):
        self.club, self.busy, self.started, self.finish = club, False, [], asyncio.Event()
        if not waits:
            self.finish.set()
        club.club.reviews._reviewer = self.review

        async def open_again():
            await club.club.tasks.stop()
            club.club.reviews.open(club.club.tasks, self)

        club.run(open_again())

    def games(self):
        return frozenset() if self.busy else frozenset({"chkobba", "stovkahra"})

    def is_busy(self):
        return self.busy

    async def review(self, record, progress, asked):
        self.started.append((len(read_record(record).match.moves), asked))
        await self.club.clock.wait(self.finish, 3600)
        return review_of(record)


def resigned(club, moves):
    """A finished match between two guests: its table, and its players by seat."""
    room, guests = club.table("chkobba", ["me", "open"])
    for _ in range(moves):
        club.move(room, guests)
    return club.do(room, guests[0], play.resign), guests
