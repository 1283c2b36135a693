"""The value network's arithmetic, and the search's use of it."""

from random import Random

import numpy as np
import pytest

import hayya
from hayya.bots.chkobba import engine
from hayya.bots.chkobba.exact_endgame import LEADS
from hayya.bots.chkobba.information_state import encode_move, from_view
from hayya.bots.chkobba.network.features import FEATURES, MAX_ACTIVE_FEATURES
from hayya.bots.chkobba.network.value_network import HIDDEN_1, STAGES, forward, load_network
from hayya.bots.chkobba.search import determinization, monte_carlo
from hayya.bots.chkobba.search.rollout_policy import new_policies
from hayya.bots.rng import new_rng
from hayya.games.chkobba.rules import PLAYS

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("players", [2, 4])
def test_a_forward_pass_is_the_product_of_the_layers_and_stays_in_bounds(players):
    network, random = load_network(players), Random(1)
    assert network.first.shape == (FEATURES, HIDDEN_1)
    for seed in range(10):
        match = hayya.new_match("chkobba", seed=seed, players=players)
        for _ in range(35):
            view = match.view(match.to_move)
            # Laying whenever it can makes for the crowded tables that have most features.
            choice = min(view.choices, key=lambda each: (len(each.takes), random.random()))
            info, move, bucket = from_view(view), encode_move(choice), random.randrange(STAGES)
            position, hand = engine.apply_move(info.position, move), info.hand ^ 1 << (move >> 40)
            lead, total, found, _ = forward(network, position, hand, info.belief, players, bucket)
            assert found < MAX_ACTIVE_FEATURES
            hidden_1 = np.maximum(network.scales[:found] @ network.first[network.rows[:found]], 0)
            hidden_2 = np.maximum([*hidden_1, 1] @ np.split(network.second, STAGES)[bucket], 0)
            assert [lead, total] == pytest.approx(network.third[bucket] @ [*hidden_2, 1], abs=1e-4)
            match = match.play(choice.move)


@pytest.mark.parametrize("plays", [24, 25])
def test_second_moves_are_learnt_across_rollouts_and_not_chosen_by_the_hidden_cards(plays):
    rng, pack = new_rng(Random(1)), np.zeros(40, np.int64)
    own, hands, values = plays % 2, np.zeros(2, np.int64), np.zeros(3)
    for seed in range(30):
        match, bot = hayya.new_match("chkobba", seed=seed), hayya.bot("greedy", seed=seed)
        for _ in range(plays):
            match = match.play(bot.choose(match.view(match.to_move)))
        view = match.view(match.to_move)
        info, move = from_view(view), encode_move(view.choices[0])
        policy = new_policies(2, plays)[1]._replace(endgame_from=PLAYS)
        posterior = determinization.infer_hands(info, policy)
        position = engine.apply_move(info.position, move)
        frozen = monte_carlo._new_second_move_stats(1e9)
        learning = monte_carlo._new_second_move_stats(8.0)
        for _ in range(300):
            belief = determinization.determinize_weighted(info, posterior, hands, pack, rng)
            hands[own] ^= 1 << (move >> 40)
            values += [
                monte_carlo.finish_packet(position, belief, hands.copy(), policy, LEADS, rng),
                *(
                    monte_carlo._rollout_second_moves(
                        position, belief, move, hands.copy(), second_moves, policy, LEADS, rng
                    )
                    for second_moves in (frozen, learning)
                ),
            ]
    by_network, never_learning, learnt = values * (-1 if own else 1) / 9000
    assert never_learning == pytest.approx(by_network, abs=0.04)
    assert learnt > never_learning
