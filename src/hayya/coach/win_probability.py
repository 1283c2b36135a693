"""The win probability after each move, pooled from each seat's estimate from its own view."""

from collections.abc import Iterator, Sequence
from math import exp, log
from random import Random
from statistics import fmean

from hayya.bots.protocol import Budget
from hayya.coach.protocol import Analyst
from hayya.games.cards import Move, team
from hayya.games.match import Match, new_sheet

# Only the end of a match is certain.
_MIN_PROBABILITY = 0.003


def win_probabilities(
    analyst: Analyst, played: Sequence[tuple[Match, Move, Match]], budget: Budget
) -> Iterator[float]:
    """Team 0's chance after each of a match's steps."""

    def move_equities(match: Match, number: int) -> dict[Move, float]:
        return analyst.move_equities(match.view(match.to_move), Random(number), budget)

    # Each seat's latest estimate in this deal, as log-odds. One seat's alone would jump every turn.
    beliefs: dict[int, float] = {}
    next_equities: dict[Move, float] = {}
    for number, (before, move, after) in enumerate(played):
        assert before.to_move is not None
        if after.to_move is None:
            yield float(after.winner == 0)
        elif new_sheet(before, after):
            beliefs, next_equities = {}, {}
            yield _clamped(analyst.equity_from_scores(after.view(None)))
        else:
            own = (next_equities or move_equities(before, number))[move]
            next_equities = move_equities(after, number + 1)
            beliefs[before.to_move] = _log_odds(own, before.to_move)
            beliefs[after.to_move] = _log_odds(max(next_equities.values()), after.to_move)
            yield _clamped(1 / (1 + exp(-analyst.log_odds_scale * fmean(beliefs.values()))))


def _clamped(chance: float) -> float:
    return min(1 - _MIN_PROBABILITY, max(_MIN_PROBABILITY, chance))


def _log_odds(chance: float, seat: int) -> float:
    """For team 0, from this seat's chance."""
    chance = _clamped(chance)
    return log(chance / (1 - chance)) * (-1 if team(seat) else 1)
