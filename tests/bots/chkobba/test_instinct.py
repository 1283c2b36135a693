"""The network's arithmetic, and what the search makes of it."""

from random import Random

import numpy as np
import pytest

import hayya
from hayya.bots.chkobba import engine, sampling, search
from hayya.bots.chkobba.ending import LEADS
from hayya.bots.chkobba.features import FEATURES, MOST_FEATURES
from hayya.bots.chkobba.foresight import foresight
from hayya.bots.chkobba.instinct import STAGES, WIDE, glance, mind_for
from hayya.bots.chkobba.knowledge import know, numbered
from hayya.bots.kernel import new_dice
from hayya.games.chkobba.rules import PLAYS

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("players", [2, 4])
def test_a_glance_is_the_plain_product_of_the_layers_and_stays_within_them(players):
    mind, random = mind_for(players), Random(1)
    assert mind.first.shape == (2 * FEATURES, WIDE)
    for seed in range(10):
        match = hayya.new_match("chkobba", seed=seed, players=players)
        for _ in range(35):
            view = match.view(match.to_move)
            # Laying whenever it can makes for the crowded tables that have most features.
            choice = min(view.choices, key=lambda each: (len(each.takes), random.random()))
            known, move, part = know(view), numbered(choice), random.randrange(2 * STAGES)
            at, hand = engine.after(known.at, move), known.hand ^ 1 << (move >> 40)
            lead, total, found, _ = glance(mind, at, hand, known.reading, players, part)
            assert found < MOST_FEATURES
            assert set(mind.rows[:found] // FEATURES) == {part // STAGES}
            wide = np.maximum(mind.scales[:found] @ mind.first[mind.rows[:found]], 0)
            narrow = np.maximum([*wide, 1] @ np.split(mind.second, 2 * STAGES)[part], 0)
            assert [lead, total] == pytest.approx(mind.third[part] @ [*narrow, 1], abs=1e-4)
            match = match.play(choice.move)


@pytest.mark.parametrize("plays", [24, 25])
def test_second_moves_are_learnt_across_trials_and_not_chosen_by_the_hidden_cards(plays):
    dice, pack = new_dice(Random(1)), np.zeros(40, np.int64)
    own, hands, worths = plays % 2, np.zeros(2, np.int64), np.zeros(3)
    for seed in range(30):
        match, bot = hayya.new_match("chkobba", seed=seed), hayya.bot("greedy", seed=seed)
        for _ in range(plays):
            match = match.play(bot.choose(match.view(match.to_move)))
        view = match.view(match.to_move)
        known, move = know(view), numbered(view.choices[0])
        sight = foresight(2, plays)[1]._replace(reckons_from=PLAYS)
        guesses, at = sampling.guess(known, sight), engine.after(known.at, move)
        stubborn, learning = search._new_plans(1e9), search._new_plans(8.0)
        for _ in range(300):
            reading = sampling.deal_likely(known, guesses, hands, pack, dice)
            hands[own] ^= 1 << (move >> 40)
            worths += [
                search._finish_packet(at, reading, hands.copy(), sight, LEADS, dice),
                *(
                    search._follow_up(at, reading, move, hands.copy(), plans, sight, LEADS, dice)
                    for plans in (stubborn, learning)
                ),
            ]
    by_glance, never_learning, learnt = worths * (-1 if own else 1) / 9000
    assert never_learning == pytest.approx(by_glance, abs=0.04)
    assert learnt > never_learning
