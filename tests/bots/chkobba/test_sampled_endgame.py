"""The endgame search against the reference rules, and the transposition table."""

from itertools import combinations
from math import comb
from random import Random
from statistics import fmean

import numpy as np
import pytest

import hayya
from hayya.bots.chkobba import engine
from hayya.bots.chkobba.information_state import encode_move, from_view, to_bitboard
from hayya.bots.chkobba.network.value_network import evaluate_moves, load_network
from hayya.bots.chkobba.search import determinization
from hayya.bots.chkobba.search.rollout_policy import move_probabilities, new_policies
from hayya.bots.chkobba.search.sampled_endgame import endgame_value
from hayya.bots.chkobba.search.transposition_table import (
    ENDGAME_VALUE,
    NETWORK_VALUE,
    new_transposition_table,
    position_key,
)
from hayya.games.chkobba.rules import PLAYS
from hayya.games.match import deals_of

pytestmark = pytest.mark.slow


def after_random(plays, seed, players):
    match, random = hayya.new_match("chkobba", seed=seed, players=players), Random(seed)
    for _ in range(plays):
        match = match.play(random.choice(match.view(match.to_move).moves))
    return match


def every_deal(match, seat):
    """The matches that this seat cannot tell apart, one for each way that the hands may lie."""
    deck, players = deals_of(match)[0].deck, match.rules.players
    hands = [match.view(other).hand for other in range(players) if other != seat]
    hidden = [card for hand in hands for card in hand]
    orders = [[]]
    for hand in hands:
        orders = [
            [*order, *cards]
            for order in orders
            for cards in combinations([card for card in hidden if card not in order], len(hand))
        ]
    for order in orders:
        swapped = dict(zip(hidden, order, strict=True))
        decks = [[swapped.get(card, card) for card in deck]]
        twin = hayya.new_match("chkobba", dealer=match.first_dealer, decks=decks, players=players)
        for move in match.moves:
            twin = twin.play(move)
        yield twin


def minimax(match, team):
    if len(match.moves) == PLAYS:
        return match.scores[team] - match.scores[1 - team]
    choose = max if match.to_move % 2 == team else min
    return choose(minimax(match.play(move), team) for move in match.view(match.to_move).moves)


def endgame_value_after(match, move):
    view = match.view(match.to_move)
    info, number = from_view(view), encode_move(view.choices[view.moves.index(move)])
    position, hand = engine.apply_move(info.position, number), info.hand ^ 1 << (number >> 40)
    return endgame_value(
        position, hand, info.players, load_network(info.players), new_transposition_table()
    )


@pytest.mark.parametrize("plays", range(27, PLAYS))
def test_the_endgame_value_for_four_is_the_mean_of_minimax_over_every_deal(plays):
    for seed in range(1 if plays < 29 else 6):
        match = after_random(plays, seed, 4)
        seat, move = match.to_move, match.view(match.to_move).moves[-1]
        leads = [minimax(twin.play(move), seat % 2) for twin in every_deal(match, seat)]
        assert endgame_value_after(match, move) == pytest.approx(fmean(leads))


@pytest.mark.parametrize("plays", [26, 27, 28, 29])
def test_the_endgame_value_for_two_predicts_best_play_without_bias(plays):
    leads, predicted = [], []
    for seed in range(40):
        match = after_random(plays, seed, 2)
        seat, move = match.to_move, match.view(match.to_move).moves[0]
        predicted.append(endgame_value_after(match, move))
        match, expert = match.play(move), hayya.bot("expert", seed=seed)
        while len(match.moves) < 30:
            match = match.play(expert.choose(match.view(match.to_move)))
        leads.append(minimax(match, seat))
    misses = np.subtract(leads, predicted)
    assert abs(misses.mean()) < 0.5
    assert misses.std() < 0.6 * np.std(leads)


def test_a_key_tells_apart_all_that_counts_and_nothing_else():
    def key(table="2C 7H", hand="5C", pile="AC 3D", kind=NETWORK_VALUE, belief=0, **changes):
        piles = {"pile": to_bitboard(pile.split()), "other_pile": to_bitboard(["KC", "QC"])}
        position = engine.opening(to_bitboard(table.split()))._replace(**piles | changes)
        return position_key(position, to_bitboard(hand.split()), belief, kind)

    assert key() == key(table="2S 7C") == key(hand="5H") == key(pile="AH 3D")
    others = [
        key(),
        key(table="2D 7H"),
        key(hand="5D"),
        key(hand="4C"),
        key(pile="AC 3C"),
        key(pile="AC KC", other_pile=to_bitboard(["3D", "QC"])),
        key(chkobbas=1),
        key(other_chkobbas=1),
        key(last_capturer=1),
        key(belief=1),
        key(kind=ENDGAME_VALUE),
    ]
    assert len(set(others)) == len(others)


@pytest.mark.parametrize("players", [2, 4])
def test_a_transposition_table_shared_by_many_positions_changes_no_choice(players):
    network = load_network(players)
    policies = [new_policies(players, seat)[1] for seat in range(players)]
    for seed in range(60):
        match = after_random(seed % 24, seed, players)
        info = from_view(match.view(match.to_move))
        found = evaluate_moves(network, info.position, info.hand, info.belief, players)
        values, policy = network.values[:found], policies[info.position.plays % players]
        for _ in range(2):
            assert move_probabilities(policy, info.position, info.hand, info.belief) == found
            assert values[policy.network.values[:found].argmax()] == pytest.approx(values.max())


def test_inference_stops_using_the_endgame_search_at_its_limit_of_stores():
    match = after_random(25, 0, 2)
    info, stores = from_view(match.view(match.to_move)), []
    for most in (200, 10**9):
        inference_policy = new_policies(2, 25)[0]._replace(max_stores=most)
        posterior = determinization.infer_hands(info, inference_policy)
        assert posterior.sizes[0] == 2 * comb(8, 2)
        stores.append(inference_policy.transpositions.stores[0])
    assert 200 <= stores[0] < stores[1] / 2
