"""The score sheet of a Stovkahra deal, and the end of a game."""

from dataclasses import dataclass
from typing import Literal

from hayya.games.cards import Pair, ahead
from hayya.games.stovkahra.rules import HUNDRED, SEATS, Declaration
from hayya.games.stovkahra.tricks import Trick


@dataclass(frozen=True, slots=True)
class SeatPoints:
    declarations: tuple[Declaration, ...]
    card_points: int
    bonuses: int
    total: int


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game to 100 ended."""

    winner: int
    # The matchsticks that it earned.
    earned: int
    # The seat that called "enough". The call was false if its team is not the winner.
    caller: int | None
    # What the winners did with their matchsticks, once they have chosen in a series.
    settled: Literal["add", "subtract"] | None = None


@dataclass(frozen=True, slots=True)
class StovkahraSheet:
    """A deal that was played out, or stopped by "enough"."""

    deal_number: int
    last_trick: Trick | None
    seats: tuple[SeatPoints, ...]
    points: Pair
    deal_winner: int | None
    # The game's scores, with this deal's points.
    scores: Pair
    # Set if this deal ended the game.
    outcome: Outcome | None


def won(winner: int, scores: Pair, caller: int | None) -> Outcome:
    return Outcome(winner, 2 if scores[1 - winner] < HUNDRED // 2 else 1, caller)


def called(caller: int, scores: Pair) -> Outcome:
    team = caller % 2
    return won(team, scores, caller) if scores[team] >= HUNDRED else Outcome(1 - team, 2, caller)


def write_sheet(
    deal_number: int,
    declarations: tuple[Declaration, ...],
    tricks: tuple[Trick, ...],
    scores: Pair,
    outcome: Outcome | None,
) -> StovkahraSheet:
    def seat_points(seat: int) -> SeatPoints:
        declared = tuple(each for each in declarations if each.seat == seat)
        cards = sum(trick.card_points for trick in tricks if trick.winner == seat)
        bonuses = sum(trick.bonus for trick in tricks if trick.winner == seat)
        total = sum(each.points for each in declared) + cards + bonuses
        return SeatPoints(declared, cards, bonuses, total)

    seats = tuple(map(seat_points, range(SEATS)))
    points = (seats[0].total + seats[2].total, seats[1].total + seats[3].total)
    last_trick = tricks[-1] if tricks else None
    return StovkahraSheet(deal_number, last_trick, seats, points, ahead(points), scores, outcome)
