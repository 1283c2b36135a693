"""Chkobba's moves and chances, by Master's search."""

from dataclasses import replace
from random import Random

from hayya.bots.chkobba import stakes
from hayya.bots.chkobba.search import estimate, first_team_first
from hayya.bots.protocol import Budget
from hayya.coach.chkobba.reasons import explain
from hayya.coach.protocol import Analyst, Worth
from hayya.games.cards import Move, team
from hayya.games.chkobba.view import ChkobbaView

# The points that the whole match counts as. It is low, so that a loss is the points themselves
# unless the match hangs on the move.
_MATCH = 4.0


def weigh(view: ChkobbaView, random: Random, budget: Budget) -> dict[Move, Worth]:
    if not stakes.is_near_end(view.rules, view.scores):
        points = estimate(view, random, budget, for_match=False)
        return {move: Worth(it.mean, it.error, it.mean, it.error) for move, it in points.items()}
    half = replace(budget, seconds=budget.seconds and budget.seconds / 2)
    points = estimate(view, random, half, for_match=False)
    return {
        move: Worth(points[move].mean, points[move].error, _MATCH * it.mean, _MATCH * it.error)
        for move, it in estimate(view, random, half, for_match=True).items()
    }


def foresee(view: ChkobbaView, random: Random, budget: Budget) -> dict[Move, float]:
    return {move: it.mean for move, it in estimate(view, random, budget, for_match=True).items()}


def standing(view: ChkobbaView) -> float:
    # As if the hand before had just ended with no points, when this dealer played first.
    first, second = first_team_first(view, view.scores)
    dealers = float(stakes.after_hand(view.rules, (second, first))[0, 0])
    return 1 - dealers if team(view.dealer) else dealers


ANALYST = Analyst(
    weigh=weigh,
    explain=explain,
    foresee=foresee,
    standing=standing,
    thresholds=(0.15, 0.4, 0.9),
    iterations=2048,
    usual_moves=300,
    boldness=1.0,
)
