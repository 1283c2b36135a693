"""Stovkahra's moves and chances: cards by Master's search, and the rest by the scores."""

from dataclasses import replace
from random import Random

import numpy as np

from hayya.bots.protocol import Budget
from hayya.bots.stovkahra.baselines import playable
from hayya.bots.stovkahra.master import DEFAULT, estimates
from hayya.bots.stovkahra.playouts import PRIDE
from hayya.bots.stovkahra.stakes import (
    LOSE_ONE,
    LOSE_TWO,
    WIN_ONE,
    WIN_TWO,
    settlement,
    stakes,
)
from hayya.coach.protocol import Analyst, Worth
from hayya.coach.stovkahra.reasons import explain
from hayya.coach.stovkahra.series import by_scores, ends, expected, standing, to_settle
from hayya.games.cards import Move, team
from hayya.games.stovkahra.notation import ENOUGH, PASS, declare
from hayya.games.stovkahra.rules import HUNDRED, SEATS
from hayya.games.stovkahra.view import StovkahraView

# The points that winning a game, and not losing it, counts as. It is low, so that a loss is the
# points themselves unless the game hangs on the move.
_GAME = 50.0
_BATCH = 256
# After this many batches, the search stops if the best card leads by so many standard errors.
_FEWEST_BATCHES, _CLEAR = 8, 6.0
# Passing up a true "enough" is never right, even where it happens to risk nothing.
_DELAY = 0.01
# From this score on, a hint warns against calling too soon.
_NEARLY = 85


def weigh(view: StovkahraView, random: Random, budget: Budget) -> dict[Move, Worth]:
    assert view.seat is not None
    us = team(view.seat)
    if view.phase == "settle":
        return _weigh_settlements(view, us)
    worths: list[float] = (_GAME * stakes(view)).tolist()
    call = worths[_end_by_calling(view, us)]
    if view.scores[us] >= HUNDRED:
        return _weigh_waiting(view, random, budget, call, worths)
    if view.phase == "play":
        found = _weigh_cards(view, random, budget)
    else:
        # What a declaration tells the others is not counted against it.
        more = sum(each.points for each in view.combinations)
        now = expected(by_scores(view, us), worths)
        then = max(now + _GAME * PRIDE * more, expected(by_scores(view, us, more), worths))
        found = {declare(each): Worth(more, 0, then, 0) for each in view.combinations}
        found[PASS] = Worth(0, 0, now, 0)
    # A false call has no points to compare, and is the worst move even in a lost game.
    worst = min(call, *(each.value - _DELAY for each in found.values()))
    return found | {ENOUGH: Worth(max(each.points for each in found.values()), 0, worst, 0)}


def _end_by_calling(view: StovkahraView, us: int) -> int:
    if view.scores[us] < HUNDRED:
        return LOSE_TWO
    return WIN_TWO if view.scores[1 - us] < HUNDRED // 2 else WIN_ONE


def _weigh_settlements(view: StovkahraView, us: int) -> dict[Move, Worth]:
    chances, after = to_settle(view), ends(view, us)
    scale, chosen = _GAME / (after[WIN_ONE] - after[LOSE_ONE]), settlement(view)
    # Master adds where the two are all but equal, and so does the coach.
    return {
        move: Worth(0, 0, scale * min(chance, chances[chosen]), 0)
        for move, chance in chances.items()
    }


def _weigh_waiting(
    view: StovkahraView, random: Random, budget: Budget, call: float, worths: list[float]
) -> dict[Move, Worth]:
    """With 100 in hand, points no longer count: only what may happen before the next call."""
    assert view.seat is not None
    waiting = dict.fromkeys(playable(view), Worth(0, 0, call - _DELAY, 0))
    if view.scores[1 - team(view.seat)] >= HUNDRED and len(view.trick) < SEATS - 1:
        # An opponent has the next turn, and can call.
        waiting = dict.fromkeys(waiting, Worth(0, 0, worths[LOSE_ONE], 0))
    elif view.phase == "play":
        for card, each in _weigh_cards(view, random, budget, to_best=False).items():
            value = each.value - _GAME * PRIDE * each.points
            waiting[card] = Worth(0, 0, min(value, call - _DELAY), each.value_error)
    # A declaration keeps the turn, so the call can still follow.
    calling = dict.fromkeys([ENOUGH, *map(declare, view.combinations)], Worth(0, 0, call, 0))
    return calling | {move: each for move, each in waiting.items() if move not in calling}


def _weigh_cards(
    view: StovkahraView, random: Random, budget: Budget, to_best: bool = True
) -> dict[Move, Worth]:
    """All cards meet the same deals, so a gap's error comes from its spread between batches."""
    rows = []
    for size in budget.batches(_BATCH, DEFAULT):
        found = estimates(view, random, Budget(iterations=size))
        rows.append([(each.points, _GAME * each.worth) for each in found.values()])
        batches = np.array(rows)
        means = batches.mean(axis=0)
        best = means[:, 1].argmax()
        gaps = batches - batches[:, best, None] if to_best else batches
        if len(rows) < _FEWEST_BATCHES:
            # Too few to show a spread. Each card's own error is the safe guess.
            own = [(each.points_error, _GAME * each.worth_error) for each in found.values()]
            errors = np.array(own) * (size / (_BATCH * (len(rows) - 1) + size)) ** 0.5
            continue
        errors = gaps.std(axis=0, ddof=1) / len(rows) ** 0.5
        if all(means[best, 1] - means[:, 1] >= _CLEAR * errors[:, 1]):
            break
    return {
        card: Worth(mean[0], error[0], mean[1], error[1])
        for card, mean, error in zip(found, means.tolist(), errors.tolist(), strict=True)
    }


def foresee(view: StovkahraView, random: Random, budget: Budget) -> dict[Move, float]:
    assert view.seat is not None
    us = team(view.seat)
    after = ends(view, us)
    call = {ENOUGH: after[_end_by_calling(view, us)]}
    if view.phase == "declare":
        # The search needs a card to play, so until the first lead the scores must do.
        return dict.fromkeys(view.moves, expected(by_scores(view, us), after)) | call
    # In a series to one matchstick, a card's worth is simply the chance of the game.
    plain = replace(view, rules=replace(view.rules, matchsticks=view.rules.matchsticks or 1))
    lost, won = after[LOSE_ONE], after[WIN_ONE]
    return call | {
        card: lost + (won - lost) * (each.worth - PRIDE * each.points)
        for card, each in estimates(plain, random, budget).items()
    }


def tempts(view: StovkahraView, move: Move) -> bool:
    assert view.seat is not None
    return move != ENOUGH or view.scores[team(view.seat)] >= _NEARLY


ANALYST = Analyst(
    weigh=weigh,
    explain=explain,
    foresee=foresee,
    standing=standing,
    thresholds=(2.0, 6.0, 15.0),
    iterations=6144,
    usual_moves=120,
    boldness=1.15,
    tempts=tempts,
)
