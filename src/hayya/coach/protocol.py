"""What hints and reviews need of a game."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import Any

from hayya.bots import warm
from hayya.bots.protocol import Budget
from hayya.games.cards import Move
from hayya.games.errors import Reason


@dataclass(frozen=True, slots=True)
class MoveValue:
    """A move's value for its player's team. Each error is that of the gap to the best move."""

    # The expected lead in points.
    points: float
    points_error: float
    # What the move is chosen by: the points or, where the end matters, the chance of winning,
    # with a whole win counted as so many points.
    value: float
    value_error: float


@dataclass(frozen=True, slots=True)
class Analyst:
    """Each function is given views of its own game, and never a match."""

    # Every legal move's value. Of equals, the first is recommended.
    evaluate: Callable[[Any, Random, Budget], dict[Move, MoveValue]]
    # True reasons for the first move over the second, the most important first. The two are the
    # same move if there is no alternative.
    explain: Callable[[Any, Move, Move], list[Reason]]
    # Those of the reasons in which the first move does better than the second.
    advantages: Callable[[Any, Move, Move], list[Reason]]
    # The mover's team's chance of the match after each legal move, as the mover sees it.
    move_equities: Callable[[Any, Random, Budget], dict[Move, float]]
    # Team 0's chance from the scores alone, for a spectator's view between deals or games.
    equity_from_scores: Callable[[Any], float]
    # A review's iterations for each decision, in a match of up to so many moves.
    iterations: int
    full_budget_moves: int
    # The factor on the mean of the seats' log-odds. Seats that see different cards know more
    # together than their mean shows. benchmarks/calibration.py checks the result.
    log_odds_scale: float
    # Whether a player might consider this move, so that a hint should compare with it.
    is_plausible: Callable[[Any, Move], bool] = lambda view, move: True
    # A warning against a move that is never right here. It explains no choice among the others.
    caution: Callable[[Any, Move], Reason | None] = lambda view, move: None


def analyst_for(game: str) -> Analyst:
    # Imported lazily, so that the server's own process does not load Numba.
    found: Analyst = import_module(f"hayya.coach.{game}.analyst").ANALYST
    # Otherwise the compiler would use up a hint's time.
    warm(game)
    return found


def best_move(values: dict[Move, MoveValue]) -> Move:
    return max(values, key=lambda move: values[move].value)
