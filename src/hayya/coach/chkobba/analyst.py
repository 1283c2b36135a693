"""Chkobba's move values and win probabilities, from Master's search."""

from dataclasses import replace
from random import Random

from hayya.bots.chkobba.search import match_equity
from hayya.bots.chkobba.search.monte_carlo import estimate, first_team_first
from hayya.bots.protocol import Budget
from hayya.coach.chkobba.reasons import advantages, explain
from hayya.coach.protocol import Analyst, MoveValue
from hayya.games.cards import Move, team
from hayya.games.chkobba.view import ChkobbaView

# Winning the match counts as this many points. It is low, so that a move's loss is measured in real
# points unless the move decides the match.
_MATCH_POINTS = 4.0


def evaluate(view: ChkobbaView, random: Random, budget: Budget) -> dict[Move, MoveValue]:
    if not match_equity.is_near_end(view.rules, view.scores):
        points = estimate(view, random, budget, for_match=False)
        return {
            move: MoveValue(it.mean, it.error, it.mean, it.error) for move, it in points.items()
        }
    half = replace(budget, seconds=budget.seconds and budget.seconds / 2)
    points = estimate(view, random, half, for_match=False)
    return {
        move: MoveValue(
            points[move].mean, points[move].error, _MATCH_POINTS * it.mean, _MATCH_POINTS * it.error
        )
        for move, it in estimate(view, random, half, for_match=True).items()
    }


def move_equities(view: ChkobbaView, random: Random, budget: Budget) -> dict[Move, float]:
    return {move: it.mean for move, it in estimate(view, random, budget, for_match=True).items()}


def equity_from_scores(view: ChkobbaView) -> float:
    # As if the hand before had just ended with no points, when this dealer played first.
    first, second = first_team_first(view, view.scores)
    dealers = float(match_equity.equity_after_hand(view.rules, (second, first))[0, 0])
    return 1 - dealers if team(view.dealer) else dealers


ANALYST = Analyst(
    evaluate=evaluate,
    explain=explain,
    advantages=advantages,
    move_equities=move_equities,
    equity_from_scores=equity_from_scores,
    iterations=2048,
    full_budget_moves=300,
    log_odds_scale=1.0,
)
