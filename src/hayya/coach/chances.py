"""The winning chances along a match: what the seats, each from its own cards, believe together."""

from collections.abc import Iterator, Sequence
from math import exp, log
from random import Random
from statistics import fmean

from hayya.bots.protocol import Budget
from hayya.coach.protocol import Analyst
from hayya.games.cards import Move, team
from hayya.games.match import Match, new_sheet

# Only the end of a match is certain.
_DOUBT = 0.003


def chances(
    analyst: Analyst, played: Sequence[tuple[Match, Move, Match]], budget: Budget
) -> Iterator[float]:
    """Team 0's chance after each of a match's steps."""

    def foresee(match: Match, number: int) -> dict[Move, float]:
        return analyst.foresee(match.view(match.to_move), Random(number), budget)

    # Each seat's latest belief in this deal. One seat's alone would swing with every turn.
    beliefs: dict[int, float] = {}
    ahead: dict[Move, float] = {}
    for number, (before, move, after) in enumerate(played):
        assert before.to_move is not None
        if after.to_move is None:
            yield float(after.winner == 0)
        elif new_sheet(before, after):
            beliefs, ahead = {}, {}
            yield _doubted(analyst.standing(after.view(None)))
        else:
            own = (ahead or foresee(before, number))[move]
            ahead = foresee(after, number + 1)
            beliefs[before.to_move] = _log_odds(own, before.to_move)
            beliefs[after.to_move] = _log_odds(max(ahead.values()), after.to_move)
            yield _doubted(1 / (1 + exp(-analyst.boldness * fmean(beliefs.values()))))


def _doubted(chance: float) -> float:
    return min(1 - _DOUBT, max(_DOUBT, chance))


def _log_odds(chance: float, seat: int) -> float:
    """For team 0, from this seat's chance."""
    chance = _doubted(chance)
    return log(chance / (1 - chance)) * (-1 if team(seat) else 1)
