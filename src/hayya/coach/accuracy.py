"""Losses as verdicts and as an accuracy. It needs no search, so the server itself can use it."""

from collections.abc import Iterable, Sequence
from math import exp2
from statistics import fmean

from hayya.coach.model import ERROR_VERDICTS, Counts, JudgedMove

# The least loss that is an inaccuracy, a mistake and a blunder.
THRESHOLDS = {"chkobba": (0.15, 0.4, 0.9), "stovkahra": (2.0, 6.0, 15.0)}


def accuracy(game: str, losses: Sequence[float]) -> float:
    """From 0 to 100, for one player's decisions. benchmarks/accuracy.py checks it.

    A loss counts up to a blunder's, so that one disaster does not hide the rest of a match.
    """
    inaccuracy, _, blunder = THRESHOLDS[game]
    mean = fmean(min(loss, blunder) for loss in losses) if losses else 0.0
    return round(100 * exp2(-mean / inaccuracy), 1)


def decisions_of(moves: Iterable[JudgedMove], seat: int) -> list[JudgedMove]:
    """The moves that this seat's player chose from among others."""
    return [each for each in moves if each.seat == seat and each.own and each.verdict != "forced"]


def counts(decisions: Sequence[JudgedMove]) -> Counts:
    verdicts = [each.verdict for each in decisions]
    return Counts(len(decisions), *map(verdicts.count, ERROR_VERDICTS))
