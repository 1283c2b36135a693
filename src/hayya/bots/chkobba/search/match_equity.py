"""Payoffs for a hand's points: the lead or, near the target, the chance of winning the match."""

from functools import cache, lru_cache

import numpy as np

from hayya.bots.chkobba.exact_endgame import LEADS, MAX_POINTS
from hayya.bots.chkobba.network.value_network import load_weights
from hayya.bots.kernel import Floats, compiled, inlined
from hayya.games.cards import Pair
from hayya.games.chkobba.rules import ChkobbaRules

# Within this many points of the target, one hand or two may decide the match.
_NEAR_TARGET = 10
# The equity table covers the highest target, and scores this far past it.
_MAX_TARGET, _OVERSHOOT = 101, 40
# A small weight on points, so that play stays sensible when the match is decided.
_POINT_WEIGHT = 0.001


def is_near_end(rules: ChkobbaRules, scores: Pair) -> bool:
    return max(scores) >= rules.target - _NEAR_TARGET


@cache
def _equity_table(players: int, margin: int) -> Floats:
    size = _MAX_TARGET + _OVERSHOOT + MAX_POINTS + 1
    equity = np.full((size, size), 0.5, np.float32)
    _backward_induction(equity, load_weights(players)["outcomes"], margin)
    return equity


@compiled
def _backward_induction(equity: Floats, outcomes: Floats, margin: int) -> None:
    """Fill in the equity of the team that plays first next, by both scores, for _MAX_TARGET."""
    size = len(equity)
    for total in range(2 * size - 2, -1, -1):
        for own in range(max(0, total - size + 1), min(total, size - 1) + 1):
            other = total - own
            if max(own, other) >= _MAX_TARGET and abs(own - other) >= margin:
                equity[own, other] = own > other
            elif max(own, other) + MAX_POINTS < size:
                lost = 0.0
                for won in range(MAX_POINTS + 1):
                    for given in range(MAX_POINTS + 1):
                        lost += outcomes[won, given] * equity[other + given, own + won]
                equity[own, other] = 1 - lost


def equity_after_hand(rules: ChkobbaRules, scores: Pair) -> Floats:
    """The first player's team's equity, indexed by the points that each team makes in this hand.

    `scores` has that team first.
    """
    # Only the distance to the target counts, and past it only the gap.
    shift = _MAX_TARGET - rules.target - max(0, min(scores) - rules.target)
    own, other = scores[0] + shift, scores[1] + shift
    next_hand = _equity_table(rules.players, rules.margin)[
        other : other + MAX_POINTS + 1, own : own + MAX_POINTS + 1
    ]
    return np.ascontiguousarray(1 - next_hand.T, np.float32)


@lru_cache(maxsize=64)
def payoff_table(rules: ChkobbaRules, scores: Pair, plays_left: int, for_match: bool) -> Floats:
    """The payoff of each pair of expected points, for the first player's team."""
    if not for_match:
        return LEADS
    own, other = np.indices(LEADS.shape, np.float32)
    equity = equity_after_hand(rules, scores)
    if plays_left:
        # The points are only expectations, so smooth the equity with a Gaussian. The constants are
        # the standard deviations of a whole hand's lead and total.
        share = (plays_left / 36) ** 0.5
        lead, total = (own - other).ravel(), (own + other).ravel()
        distance = ((lead[:, None] - lead) / (3.0 * share)) ** 2
        distance += ((total[:, None] - total) / (1.1 * share)) ** 2
        weights = np.exp(-distance / 2)
        equity = (weights @ equity.ravel() / weights.sum(axis=1)).reshape(equity.shape)
    return np.asarray(equity + _POINT_WEIGHT * LEADS, np.float32)


@inlined
def interpolate(payoffs: Floats, own: float, other: float) -> float:
    """Bilinear interpolation in a payoff table."""
    row, column = max(0, min(int(own), MAX_POINTS - 1)), max(0, min(int(other), MAX_POINTS - 1))
    down, across = own - row, other - column
    upper = payoffs[row, column] * (1 - across) + payoffs[row, column + 1] * across
    lower = payoffs[row + 1, column] * (1 - across) + payoffs[row + 1, column + 1] * across
    return upper * (1 - down) + lower * down  # type: ignore[no-any-return]
