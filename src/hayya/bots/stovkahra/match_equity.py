"""Match equity: the value of each outcome of a game, and its probability from each score."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from hayya.bots.kernel import Floats, compiled
from hayya.games.cards import Move, team
from hayya.games.stovkahra.notation import ADD, SUBTRACT
from hayya.games.stovkahra.view import StovkahraView

# A game's four outcomes, for one team.
WIN_TWO, WIN_ONE, LOSE_ONE, LOSE_TWO = range(4)
# In a single game the win is what counts, and the second matchstick has a small weight.
_SINGLE_GAME = np.array([1.1, 1, 0, -0.1], np.float32)


@cache
def outcome_probabilities() -> Floats:
    """[its points, the others' points, outcome], for the team that leads a new deal."""
    equity: Floats = np.load(Path(__file__).with_name("outcome_probabilities.npy")).astype(
        np.float32
    )
    return equity


@compiled
def _value_iteration(equity: NDArray[np.float64], doubles: float) -> None:
    """Iterate until the equities converge. Both teams add or subtract optimally."""
    goal, change = len(equity) - 2, 1.0
    while change > 1e-7:
        change = 0.0
        for ours in range(goal):
            for theirs in range(goal):
                mean = 0.0
                for earned in range(1, 3):
                    won, lost = equity[ours + earned, theirs], equity[ours, theirs + earned]
                    if theirs >= earned:
                        won = max(won, equity[ours, theirs - earned])
                    if ours >= earned:
                        lost = min(lost, equity[ours - earned, theirs])
                    mean += (won + lost) / 2 * (doubles if earned == 2 else 1 - doubles)
                change = max(change, abs(mean - equity[ours, theirs]))
                equity[ours, theirs] = mean


@cache
def series_equity(goal: int) -> NDArray[np.float64]:
    """[our matchsticks, theirs]: our chance of the series, against equals."""
    sticks = np.arange(goal + 2)
    equity = 0.5 + (sticks[:, None] - sticks) / (2 * goal + 2)
    equity[goal:, :], equity[:, goal:] = 1, 0
    _value_iteration(
        equity,
        float(outcome_probabilities()[0, 0, WIN_TWO] + outcome_probabilities()[0, 0, LOSE_TWO]),
    )
    return equity


def settlements(view: StovkahraView, winner: int, earned: int) -> dict[Move, float]:
    """The winners' match equity after each way to settle the matchsticks that they earned."""
    if not view.rules.matchsticks:
        return {ADD: 1.0}
    equity = series_equity(view.rules.matchsticks)
    ours, theirs = view.matchsticks[winner], view.matchsticks[1 - winner]
    found = {ADD: float(equity[ours + earned, theirs])}
    if theirs >= earned:
        found[SUBTRACT] = float(equity[ours, theirs - earned])
    return found


def pending_settlements(view: StovkahraView) -> dict[Move, float]:
    """`settlements` for the game that has just ended."""
    assert view.last_sheet is not None
    outcome = view.last_sheet.outcome
    assert outcome is not None
    return settlements(view, outcome.winner, outcome.earned)


def best_settlement(view: StovkahraView) -> Move:
    """Add or subtract, whichever is likelier to win the series."""
    choices = pending_settlements(view)
    # Where it makes no difference, adding brings the end nearer.
    return SUBTRACT if choices.get(SUBTRACT, 0) > choices[ADD] + 1e-4 else ADD


def outcome_equities(view: StovkahraView, us: int) -> list[float]:
    """A team's match equity if it wins two matchsticks, wins one, loses one, loses two."""
    won = [max(settlements(view, us, earned).values()) for earned in (2, 1)]
    return won + [1 - max(settlements(view, 1 - us, earned).values()) for earned in (1, 2)]


def outcome_values(view: StovkahraView) -> Floats:
    """The value of each outcome to this seat: 1 for a single win, and 0 for a single loss."""
    if not view.rules.matchsticks:
        return _SINGLE_GAME
    assert view.seat is not None
    equities = np.array(outcome_equities(view, team(view.seat)))
    scaled = (equities - equities[LOSE_ONE]) / (equities[WIN_ONE] - equities[LOSE_ONE])
    return np.asarray(scaled, np.float32)
