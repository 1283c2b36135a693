"""The bitboards against the reference rules, move for move."""

from itertools import product
from random import Random

import numpy as np
import pytest

from hayya.bots.stovkahra import engine, position
from hayya.bots.stovkahra.benchmark import workloads
from hayya.bots.stovkahra.information_state import card_index, from_view, to_bitboard
from hayya.games.stovkahra.rules import CARDS, StovkahraRules
from hayya.games.stovkahra.state import StovkahraState

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("combinations", "when_void"), list(product(["club", "sumice"], engine.WHEN_VOID))
)
def test_deals_match_the_rules_move_for_move(combinations, when_void):
    random, bonuses = Random(1), set()
    rules = StovkahraRules(combinations=combinations, when_void=when_void)
    rule, table = engine.WHEN_VOID.index(when_void), engine.combination_points(combinations)
    for _ in range(300):
        deck = tuple(random.sample(CARDS, 32))
        state, board = StovkahraState(rules, dealer=3).deal(deck), position.new_position()
        position.deal(board, np.array([1 << CARDS.index(card) for card in deck]), rule, table)
        while state.phase == "declare":
            state = state.play(state.legal_moves()[0])
        assert sum(engine.declared_points(hand, table) for hand in board[:4]) == sum(state.scores)
        while state.phase == "play":
            cards = state.legal_moves()[:-1]
            assert board[position.TURN] == state.to_move
            assert position.playable(board) == to_bitboard(cards, deck[-1])
            for seat, hand in enumerate(state.hands):
                assert board[position.HAND + seat] == to_bitboard(hand, deck[-1])
                assert not to_bitboard(hand, deck[-1]) & ~board[position.POSSIBLE + seat]
            card = random.choice(cards)
            state = state.play(card)
            position.play(board, card_index(card, deck[-1]))
            assert tuple(board[position.SCORE : position.SCORE + 2]) == state.scores
            bonuses |= {trick.bonus for trick in state.done}
        bonuses.add(state.last_sheet.last_trick.bonus)
    assert bonuses == {0, 6, 10, 26, 52}


@pytest.mark.parametrize("dealer", range(4))
def test_a_view_is_read_from_the_first_player(dealer):
    random = Random(dealer)
    state = StovkahraState(StovkahraRules(), dealer).deal(tuple(random.sample(CARDS, 32)))
    while state.phase == "declare":
        state = state.play(state.legal_moves()[0])
    while state.phase == "play":
        info, cards = from_view(state.view(state.to_move)), state.legal_moves()[:-1]
        assert info.seat == info.current[position.TURN] == (state.turn - state.first) % 4
        assert position.playable(info.current) == to_bitboard(cards, state.trump_card)
        assert info.current[position.SCORE] == state.scores[state.first % 2]
        state = state.play(random.choice(cards))


def test_random_card_is_uniform():
    cards, rng = [0, 3, 7, 16, 23, 24, 31], np.array([1])
    hand = sum(1 << card for card in cards)
    drawn = [engine.random_card(hand, rng) for _ in range(7000)]
    assert set(drawn) == set(cards)
    assert all(880 < drawn.count(card) < 1120 for card in cards)


def test_timed_deals_score_as_random_deals_by_the_rules_do():
    random, totals = Random(1), []
    for _ in range(1000):
        state = StovkahraState(StovkahraRules(), 3).deal(tuple(random.sample(CARDS, 32)))
        while state.last_sheet is None:
            moves = state.legal_moves()[:-1]
            state = state.play(moves[0] if state.phase == "declare" else random.choice(moves))
        totals.append(sum(state.scores))
    error = np.std(totals) / len(totals) ** 0.5
    assert workloads.random_deals(100_000, 1) / 100_000 == pytest.approx(
        np.mean(totals), abs=3 * error
    )
    assert (
        workloads.random_deals(100, 1)
        == workloads.random_deals(100, 1)
        != workloads.random_deals(100, 2)
    )
