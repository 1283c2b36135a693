"""The stored puzzles: what the player knows in each, and the result of an answer."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from typing import cast

from hayya.coach.learning import COURSES
from hayya.coach.learning.lessons import view_of
from hayya.coach.learning.model import Course, Grade, position
from hayya.coach.learning.proof import Search, points, prove
from hayya.games.cards import SUITS, Cards, Move, Pair, suit
from hayya.games.errors import illegal
from hayya.games.protocol import State, View

# Prime, and about a third of the list, so that the grade changes from day to day.
_DAILY_STRIDE = 41


@dataclass(frozen=True, slots=True)
class Puzzle:
    game: str
    grade: Grade
    theme: str
    best: Move
    deck: Cards
    moves: tuple[Move, ...]

    @property
    def course(self) -> Course:
        return COURSES[self.game]

    def state(self) -> State:
        return position(self.course.game, self.deck, self.moves)

    def view(self) -> View:
        state = self.state()
        view = state.view(state.to_move)
        moves = tuple(move for move in view.moves if move not in self.course.excluded_moves)
        return replace(view, moves=moves)

    def line(self) -> str:
        return " ".join((self.grade, self.theme, self.best, "".join(self.deck), *self.moves))


@dataclass(frozen=True, slots=True)
class Holding:
    """What the player can work out about another hand."""

    seat: int
    holds: Cards
    may_hold: Cards
    voids: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Solution:
    right: bool
    best: Move
    theme: str
    # The lead that the best move makes sure of.
    sure: int
    # The same for a right answer; for a wrong one, the most that it can reach.
    lead: int
    # The deal's points, and the player's views, as it is played out after the answer.
    points: Pair
    views: list[View]


def grade(course: Course, state: State) -> Grade:
    """By the number of ways in which the deal can be played out."""
    assert state.to_move is not None
    lines, (medium, hard) = Search(course, state.to_move).lines(state), course.grades
    return "easy" if lines < medium else "medium" if lines < hard else "hard"


@cache
def stored(game: str) -> tuple[Puzzle, ...]:
    def read(line: str) -> Puzzle:
        level, theme, best, deck, *moves = line.split()
        cards = tuple(deck[at : at + 2] for at in range(0, len(deck), 2))
        return Puzzle(game, cast(Grade, level), theme, best, cards, tuple(moves))

    return tuple(map(read, COURSES[game].puzzles.read_text().splitlines()))


def daily(game: str, day: date) -> int:
    """The number, from 1, of that day's puzzle."""
    return day.toordinal() * _DAILY_STRIDE % len(stored(game)) + 1


@cache
def holdings(puzzle: Puzzle) -> list[Holding]:
    view = puzzle.view()
    deals = puzzle.course.consistent_states(view)

    def holding(seat: int) -> Holding:
        hands = [deal.view(seat).hand for deal in deals]
        cards = [card for card in puzzle.course.game.cards if any(card in hand for hand in hands)]
        holds = tuple(card for card in cards if all(card in hand for hand in hands))
        voids = tuple(each for each in SUITS if each not in map(suit, cards))
        return Holding(seat, holds, tuple(card for card in cards if card not in holds), voids)

    players = view.rules.players
    assert view.seat is not None
    return [holding((view.seat + place) % players) for place in range(1, players)]


def answer(puzzle: Puzzle, text: str) -> Solution:
    """Raises IllegalMove."""
    move = puzzle.state().parse(text)
    if move in puzzle.course.excluded_moves:
        raise illegal("not_a_move", "A puzzle is answered with a card.")
    return _solution(puzzle, move)


# There are only a few hundred answers, so nobody can keep the server searching.
@cache
def _solution(puzzle: Puzzle, move: Move) -> Solution:
    course, view = puzzle.course, puzzle.view()
    proof = prove(course, view)
    assert proof is not None
    assert view.seat is not None
    line = Search(course, view.seat).played_out(
        puzzle.state(), course.consistent_states(view), move
    )
    return Solution(
        right=move == proof.best,
        best=proof.best,
        theme=puzzle.theme,
        sure=proof.leads[proof.best],
        lead=proof.leads[move],
        points=points(line[-1]),
        views=[view_of(course, state, view.seat) for state in line],
    )
