"""What a hand's points are worth: themselves, or near the target the chance of the match."""

from functools import cache, lru_cache

import numpy as np

from hayya.bots.chkobba.ending import LEADS, MOST
from hayya.bots.chkobba.instinct import learned
from hayya.bots.kernel import Floats, compiled, inlined
from hayya.games.cards import Pair
from hayya.games.chkobba.rules import ChkobbaRules

# Within this many points of the target, one hand or two may decide the match.
_NEAR = 10
# The table of chances runs from the longest match down to well past the target.
_LONGEST, _BEYOND = 101, 40
# A certain win or loss still leaves a reason to play well.
_PRIDE = 0.001


def is_near_end(rules: ChkobbaRules, scores: Pair) -> bool:
    return max(scores) >= rules.target - _NEAR


@cache
def _chances(players: int, margin: int) -> Floats:
    size = _LONGEST + _BEYOND + MOST + 1
    chances = np.full((size, size), 0.5, np.float32)
    _work_back(chances, learned(players)["outcomes"], margin)
    return chances


@compiled
def _work_back(chances: Floats, outcomes: Floats, margin: int) -> None:
    """The chance of the team that plays first in the next hand, by both scores, target _LONGEST."""
    size = len(chances)
    for total in range(2 * size - 2, -1, -1):
        for own in range(max(0, total - size + 1), min(total, size - 1) + 1):
            other = total - own
            if max(own, other) >= _LONGEST and abs(own - other) >= margin:
                chances[own, other] = own > other
            elif max(own, other) + MOST < size:
                lost = 0.0
                for won in range(MOST + 1):
                    for given in range(MOST + 1):
                        lost += outcomes[won, given] * chances[other + given, own + won]
                chances[own, other] = 1 - lost


def after_hand(rules: ChkobbaRules, scores: Pair) -> Floats:
    """The first player's team's chance of the match, by the points that each team makes now.

    `scores` has that team first.
    """
    # Only the distance to the target counts, and past it only the gap.
    shift = _LONGEST - rules.target - max(0, min(scores) - rules.target)
    own, other = scores[0] + shift, scores[1] + shift
    next_hand = _chances(rules.players, rules.margin)[
        other : other + MOST + 1, own : own + MOST + 1
    ]
    return np.ascontiguousarray(1 - next_hand.T, np.float32)


@lru_cache(maxsize=64)
def worths(rules: ChkobbaRules, scores: Pair, plays_left: int, for_match: bool) -> Floats:
    """What each pair of expected points is worth to the first player's team."""
    if not for_match:
        return LEADS
    own, other = np.indices(LEADS.shape, np.float32)
    chances = after_hand(rules, scores)
    if plays_left:
        # An expectation is not yet a result: blur the chances by what may still happen. The lead
        # is far less certain than the total. At 36 plays to go these are a whole hand's spreads.
        share = (plays_left / 36) ** 0.5
        lead, total = (own - other).ravel(), (own + other).ravel()
        distance = ((lead[:, None] - lead) / (3.0 * share)) ** 2
        distance += ((total[:, None] - total) / (1.1 * share)) ** 2
        blur = np.exp(-distance / 2)
        chances = (blur @ chances.ravel() / blur.sum(axis=1)).reshape(chances.shape)
    return np.asarray(chances + _PRIDE * LEADS, np.float32)


@inlined
def worth(table: Floats, own: float, other: float) -> float:
    """Read a table of worths between its whole numbers."""
    row, column = max(0, min(int(own), MOST - 1)), max(0, min(int(other), MOST - 1))
    down, across = own - row, other - column
    upper = table[row, column] * (1 - across) + table[row, column + 1] * across
    lower = table[row + 1, column] * (1 - across) + table[row + 1, column + 1] * across
    return upper * (1 - down) + lower * down  # type: ignore[no-any-return]
