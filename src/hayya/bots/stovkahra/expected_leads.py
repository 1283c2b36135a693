"""Every legal move's value in points, for programs. Master itself plays for the game."""

from random import Random

import numpy as np

from hayya.bots.kernel import Floats, Ints, compiled
from hayya.bots.protocol import Budget
from hayya.bots.rng import new_rng
from hayya.bots.stovkahra.determinization import DealSampler, determinize, new_sampler, set_hands
from hayya.bots.stovkahra.engine import PACK, combination_points, declared_points
from hayya.bots.stovkahra.information_state import from_view
from hayya.bots.stovkahra.master import DEFAULT, UNDECLARED_WEIGHT, estimates
from hayya.bots.stovkahra.network.policy_network import best_scored_card, load_weights
from hayya.bots.stovkahra.position import PLAYED, SCORE, lead_of, new_position, play
from hayya.games.cards import Move, team
from hayya.games.stovkahra.notation import ENOUGH, PASS, declare
from hayya.games.stovkahra.rules import HUNDRED, MAX_LEAD, SEATS
from hayya.games.stovkahra.view import StovkahraView

_BATCH = 256


def expected_leads(view: StovkahraView, random: Random, budget: Budget) -> dict[Move, float]:
    assert view.seat is not None
    us = team(view.seat)
    made = [now - before for now, before in zip(view.scores, view.earlier_scores, strict=True)]
    if view.phase == "play":
        to_come = {card: each.points for card, each in estimates(view, random, budget).items()}
    elif view.phase == "declare":
        passing = _lead_after_passing(view, random, budget)
        declaring = passing + sum(each.points for each in view.combinations)
        to_come = {PASS: passing} | dict.fromkeys(map(declare, view.combinations), declaring)
    else:
        to_come = dict.fromkeys(view.moves, 0.0)
    lead = float(made[us] - made[1 - us])
    # A false call loses the game, so it must be worth less than any way of playing on.
    call = lead if view.scores[us] >= HUNDRED else -float(MAX_LEAD)
    return {move: lead + points for move, points in to_come.items()} | {ENOUGH: call}


def _lead_after_passing(view: StovkahraView, random: Random, budget: Budget) -> float:
    info, rng = from_view(view), new_rng(random)
    sampler, start = new_sampler(info, UNDECLARED_WEIGHT), info.start
    combinations, weights = combination_points(view.rules.combinations), load_weights()
    scratch = new_position(), np.zeros(SEATS, np.int64), np.zeros(32, np.float32)
    total = deals = 0
    for size in budget.batches(_BATCH, DEFAULT):
        total += _play_deals(size, sampler, start, combinations, weights, *scratch, rng)
        deals += size
    return total / deals


@compiled
def _play_deals(
    deals: int,
    sampler: DealSampler,
    start: Ints,
    combinations: Ints,
    weights: Floats,
    position: Ints,
    hands: Ints,
    logits: Floats,
    rng: Ints,
) -> int:
    """The summed leads, when the later seats declare all that they hold and all play by policy."""
    total = 0
    for _ in range(deals):
        determinize(sampler, hands, rng)
        set_hands(position, start, hands)
        for seat in range(sampler.seat + 1, SEATS):
            position[SCORE + (seat & 1)] += declared_points(hands[seat], combinations)
        while position[PLAYED] != PACK:
            play(position, best_scored_card(position, weights, logits))
        total += lead_of(position, sampler.seat)
    return total
