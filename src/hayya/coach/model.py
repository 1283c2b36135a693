"""Hints and reviews. Their field names are stored and sent, so they may not change."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from hayya.games.cards import Move
from hayya.games.errors import Reason

# "forced": there was no other move. "unclear": the gap to the best is within the search's noise.
# "copied": a second try took the move from another match, and it is not judged here.
Verdict: TypeAlias = Literal[
    "forced", "best", "unclear", "inaccuracy", "mistake", "blunder", "copied"
]
ERROR_VERDICTS: tuple[Verdict, ...] = ("inaccuracy", "mistake", "blunder")


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    # One to three, the most important first.
    reasons: tuple[Reason, ...]


@dataclass(frozen=True, slots=True)
class Option:
    """A legal move, judged as if it had been played."""

    move: Move
    loss: float
    verdict: Verdict
    # Whether it would do as an answer to "find a better move".
    sound: bool


@dataclass(frozen=True, slots=True)
class JudgedMove:
    """One move of a match, judged on what its player could know."""

    deal_number: int
    seat: int
    move: Move
    best: Move
    # Expected points given up, or winning chances counted as points, and the standard error.
    loss: float
    error: float
    verdict: Verdict
    # Why `best` is better. Only where there is a verdict against the move.
    reasons: tuple[Reason, ...]
    # Team 0's chance of winning the match after this move.
    chance: float
    # The part of `loss` that is real points.
    points_lost: float
    # Every legal move, the best first.
    options: tuple[Option, ...]
    # The kind of mistake. Only where there is a verdict against the move.
    theme: str | None = None
    # False if the seat's player did not choose it: a timeout, a stand-in or another match did.
    own: bool = True


@dataclass(frozen=True, slots=True)
class Counts:
    decisions: int
    inaccuracies: int
    mistakes: int
    blunders: int


@dataclass(frozen=True, slots=True)
class Review:
    moves: tuple[JudgedMove, ...]
    # Team 0's chance before the first move.
    first_chance: float
    # For each seat, the indexes in `moves` of up to three costliest decisions, the worst first.
    costliest: tuple[tuple[int, ...], ...]
    # Each team's losses, added up.
    losses: tuple[float, float]
    # Team 0's lead in points over the whole match is `by_play` plus `by_cards`.
    lead: int
    by_play: float
    by_cards: float
    # For each seat. A seat without a decision has 100.
    accuracy: tuple[float, ...]
    counts: tuple[Counts, ...]
