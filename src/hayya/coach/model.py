"""Hints and reviews. Their field names are stored and sent, so they may not change."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from hayya.games.cards import Move
from hayya.games.errors import Reason

# "forced": there was no other move. "unclear": the gap to the best is within the search's noise.
Verdict: TypeAlias = Literal["forced", "best", "unclear", "inaccuracy", "mistake", "blunder"]


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    # One to three, the most important first.
    reasons: tuple[Reason, ...]


@dataclass(frozen=True, slots=True)
class Judged:
    """One move of a match, judged on what its player could know."""

    deal_number: int
    seat: int
    move: Move
    best: Move
    # Expected points given up, 0 or more, and the standard error of that.
    loss: float
    error: float
    verdict: Verdict
    # Why `best` is better. Only where there is a verdict against the move.
    reasons: tuple[Reason, ...]
    # Team 0's chance of winning the match after this move.
    chance: float


@dataclass(frozen=True, slots=True)
class Review:
    moves: tuple[Judged, ...]
    # Team 0's chance before the first move.
    first_chance: float
    # For each seat, the indexes in `moves` of up to three costliest decisions, the worst first.
    costliest: tuple[tuple[int, ...], ...]
    # Expected points that each team gave up.
    losses: tuple[float, float]
    # Team 0's lead in points over the whole match is `by_play` plus `by_cards`.
    lead: int
    by_play: float
    by_cards: float
