"""Stovkahra's move values and win probabilities: cards by Master's search, the rest by scores."""

from dataclasses import replace
from random import Random

import numpy as np

from hayya.bots.protocol import Budget
from hayya.bots.stovkahra.baselines import playable
from hayya.bots.stovkahra.master import DEFAULT, estimates
from hayya.bots.stovkahra.match_equity import (
    LOSE_ONE,
    LOSE_TWO,
    WIN_ONE,
    WIN_TWO,
    best_settlement,
    outcome_equities,
    outcome_values,
    pending_settlements,
)
from hayya.bots.stovkahra.rollouts import POINT_WEIGHT
from hayya.coach.protocol import Analyst, MoveValue
from hayya.coach.stovkahra.reasons import advantages, caution, explain
from hayya.coach.stovkahra.score_equity import equity_from_scores, expected, outcomes_from_scores
from hayya.games.cards import Move, team
from hayya.games.stovkahra.notation import ENOUGH, PASS, declare
from hayya.games.stovkahra.rules import HUNDRED, SEATS
from hayya.games.stovkahra.view import StovkahraView

# Winning a game instead of losing it counts as this many points. It is low, so that a move's loss
# is measured in real points unless the move decides the game.
_GAME_POINTS = 50.0
_BATCH = 256
# After this many batches, the search stops if the best card leads by so many standard errors.
_MIN_BATCHES, _STOP_ERRORS = 8, 6.0
# Passing up a true "enough" is never right, even where it happens to risk nothing.
_DELAY_PENALTY = 0.01
# From this score on, a hint warns against calling too soon.
_NEAR_HUNDRED = 85


def evaluate(view: StovkahraView, random: Random, budget: Budget) -> dict[Move, MoveValue]:
    assert view.seat is not None
    us = team(view.seat)
    if view.phase == "settle":
        return _evaluate_settlements(view, us)
    values: list[float] = (_GAME_POINTS * outcome_values(view)).tolist()
    call = values[_outcome_of_calling(view, us)]
    if view.scores[us] >= HUNDRED:
        return _evaluate_with_hundred(view, random, budget, call, values)
    if view.phase == "play":
        found = _evaluate_cards(view, random, budget)
    else:
        # The information that a declaration reveals is not counted against it.
        more = sum(each.points for each in view.combinations)
        now = expected(outcomes_from_scores(view, us), values)
        then = max(
            now + _GAME_POINTS * POINT_WEIGHT * more,
            expected(outcomes_from_scores(view, us, more), values),
        )
        found = {declare(each): MoveValue(more, 0, then, 0) for each in view.combinations}
        found[PASS] = MoveValue(0, 0, now, 0)
    # A false call has no points to compare, and is the worst move even in a lost game.
    worst = min(call, *(each.value - _DELAY_PENALTY for each in found.values()))
    return found | {ENOUGH: MoveValue(max(each.points for each in found.values()), 0, worst, 0)}


def _outcome_of_calling(view: StovkahraView, us: int) -> int:
    if view.scores[us] < HUNDRED:
        return LOSE_TWO
    return WIN_TWO if view.scores[1 - us] < HUNDRED // 2 else WIN_ONE


def _evaluate_settlements(view: StovkahraView, us: int) -> dict[Move, MoveValue]:
    chances, after = pending_settlements(view), outcome_equities(view, us)
    scale, chosen = _GAME_POINTS / (after[WIN_ONE] - after[LOSE_ONE]), best_settlement(view)
    # Master adds where the two are all but equal, and so does the coach.
    return {
        move: MoveValue(0, 0, scale * min(chance, chances[chosen]), 0)
        for move, chance in chances.items()
    }


def _evaluate_with_hundred(
    view: StovkahraView, random: Random, budget: Budget, call: float, values: list[float]
) -> dict[Move, MoveValue]:
    """With 100 points, only what may happen before the next call counts."""
    assert view.seat is not None
    waiting = dict.fromkeys(playable(view), MoveValue(0, 0, call - _DELAY_PENALTY, 0))
    if view.scores[1 - team(view.seat)] >= HUNDRED and len(view.trick) < SEATS - 1:
        # An opponent has the next turn, and can call.
        waiting = dict.fromkeys(waiting, MoveValue(0, 0, values[LOSE_ONE], 0))
    elif view.phase == "play":
        for card, each in _evaluate_cards(view, random, budget, to_best=False).items():
            value = each.value - _GAME_POINTS * POINT_WEIGHT * each.points
            waiting[card] = MoveValue(0, 0, min(value, call - _DELAY_PENALTY), each.value_error)
    # A declaration keeps the turn, so the call can still follow.
    calling = dict.fromkeys([ENOUGH, *map(declare, view.combinations)], MoveValue(0, 0, call, 0))
    return calling | {move: each for move, each in waiting.items() if move not in calling}


def _evaluate_cards(
    view: StovkahraView, random: Random, budget: Budget, to_best: bool = True
) -> dict[Move, MoveValue]:
    """All cards use the same samples, so a gap's error comes from its spread over batches."""
    rows = []
    for size in budget.batches(_BATCH, DEFAULT):
        found = estimates(view, random, Budget(iterations=size))
        rows.append([(each.points, _GAME_POINTS * each.value) for each in found.values()])
        batches = np.array(rows)
        means = batches.mean(axis=0)
        best = means[:, 1].argmax()
        gaps = batches - batches[:, best, None] if to_best else batches
        if len(rows) < _MIN_BATCHES:
            # Too few batches to measure a spread. Each card's own error is a conservative estimate.
            own = [(each.points_error, _GAME_POINTS * each.value_error) for each in found.values()]
            errors = np.array(own) * (size / (_BATCH * (len(rows) - 1) + size)) ** 0.5
            continue
        errors = gaps.std(axis=0, ddof=1) / len(rows) ** 0.5
        if all(means[best, 1] - means[:, 1] >= _STOP_ERRORS * errors[:, 1]):
            break
    return {
        card: MoveValue(mean[0], error[0], mean[1], error[1])
        for card, mean, error in zip(found, means.tolist(), errors.tolist(), strict=True)
    }


def move_equities(view: StovkahraView, random: Random, budget: Budget) -> dict[Move, float]:
    assert view.seat is not None
    us = team(view.seat)
    after = outcome_equities(view, us)
    call = {ENOUGH: after[_outcome_of_calling(view, us)]}
    if view.phase == "declare":
        # The search needs a card to play, so before the first lead only the scores are used.
        return dict.fromkeys(view.moves, expected(outcomes_from_scores(view, us), after)) | call
    # In a series to one matchstick, a card's value is simply the chance of winning the game.
    series = replace(view, rules=replace(view.rules, matchsticks=view.rules.matchsticks or 1))
    lost, won = after[LOSE_ONE], after[WIN_ONE]
    return call | {
        card: lost + (won - lost) * (each.value - POINT_WEIGHT * each.points)
        for card, each in estimates(series, random, budget).items()
    }


def is_plausible(view: StovkahraView, move: Move) -> bool:
    assert view.seat is not None
    return move != ENOUGH or view.scores[team(view.seat)] >= _NEAR_HUNDRED


ANALYST = Analyst(
    evaluate=evaluate,
    explain=explain,
    advantages=advantages,
    move_equities=move_equities,
    equity_from_scores=equity_from_scores,
    iterations=6144,
    full_budget_moves=120,
    log_odds_scale=1.15,
    is_plausible=is_plausible,
    caution=caution,
)
