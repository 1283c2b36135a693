"""What the end of a game is worth, and how likely each end is from a score."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from hayya.bots.kernel import Floats, compiled
from hayya.games.cards import Move, team
from hayya.games.stovkahra.notation import ADD, SUBTRACT
from hayya.games.stovkahra.view import StovkahraView

# A game's four ends, for one team.
WIN_TWO, WIN_ONE, LOSE_ONE, LOSE_TWO = range(4)
# In a single game the win is what counts, and the second matchstick is a small matter of pride.
_SINGLE_GAME = np.array([1.1, 1, 0, -0.1], np.float32)


@cache
def outlook() -> Floats:
    """[its points, the others' points, end]: the chances of the team that leads a new deal."""
    chances: Floats = np.load(Path(__file__).with_name("outlook.npy")).astype(np.float32)
    return chances


@compiled
def _settle_series(chances: NDArray[np.float64], doubles: float) -> None:
    """Improve the chances until they stand still. Both teams add or subtract as suits them."""
    goal, change = len(chances) - 2, 1.0
    while change > 1e-7:
        change = 0.0
        for ours in range(goal):
            for theirs in range(goal):
                mean = 0.0
                for earned in range(1, 3):
                    won, lost = chances[ours + earned, theirs], chances[ours, theirs + earned]
                    if theirs >= earned:
                        won = max(won, chances[ours, theirs - earned])
                    if ours >= earned:
                        lost = min(lost, chances[ours - earned, theirs])
                    mean += (won + lost) / 2 * (doubles if earned == 2 else 1 - doubles)
                change = max(change, abs(mean - chances[ours, theirs]))
                chances[ours, theirs] = mean


@cache
def series_chances(goal: int) -> NDArray[np.float64]:
    """[our matchsticks, theirs]: our chance of the series, against equals."""
    sticks = np.arange(goal + 2)
    chances = 0.5 + (sticks[:, None] - sticks) / (2 * goal + 2)
    chances[goal:, :], chances[:, goal:] = 1, 0
    _settle_series(chances, float(outlook()[0, 0, WIN_TWO] + outlook()[0, 0, LOSE_TWO]))
    return chances


def _choices(goal: int, ours: int, theirs: int, earned: int) -> dict[Move, float]:
    chances = series_chances(goal)
    choices = {ADD: float(chances[ours + earned, theirs])}
    if theirs >= earned:
        choices[SUBTRACT] = float(chances[ours, theirs - earned])
    return choices


def _matchsticks(view: StovkahraView) -> tuple[int, int]:
    assert view.seat is not None
    return view.matchsticks[team(view.seat)], view.matchsticks[1 - team(view.seat)]


def settlement(view: StovkahraView) -> Move:
    """Add or subtract, whichever is likelier to win the series."""
    assert view.last_sheet is not None
    assert view.last_sheet.outcome is not None
    choices = _choices(view.rules.matchsticks, *_matchsticks(view), view.last_sheet.outcome.earned)
    # Where it makes no difference, adding brings the end nearer.
    return SUBTRACT if choices.get(SUBTRACT, 0) > choices[ADD] + 1e-4 else ADD


def stakes(view: StovkahraView) -> Floats:
    """What each end is worth to this seat, with a plain win at 1 and a plain loss at 0."""
    goal, (ours, theirs) = view.rules.matchsticks, _matchsticks(view)
    if not goal:
        return _SINGLE_GAME
    won = [max(_choices(goal, ours, theirs, earned).values()) for earned in (2, 1)]
    lost = [1 - max(_choices(goal, theirs, ours, earned).values()) for earned in (1, 2)]
    ends = np.array(won + lost)
    worths: Floats = ((ends - ends[LOSE_ONE]) / (ends[WIN_ONE] - ends[LOSE_ONE])).astype(np.float32)
    return worths
