"""The compiled engine against the reference rules, move for move."""

from itertools import combinations, product
from random import Random

import numba
import numpy as np
import pytest

import hayya
from hayya.bots.chkobba import engine
from hayya.bots.chkobba.benchmark import random_deals
from hayya.bots.chkobba.information_state import encode_move, from_view, to_bitboard
from hayya.bots.rng import new_rng
from hayya.games.chkobba.rules import CARDS, captures, must_redeal

pytestmark = pytest.mark.slow


def listed(position, hand):
    moves = np.zeros(engine.MAX_MOVES, np.int64)
    return moves[: engine.list_moves(position, hand, moves)].tolist()


@pytest.mark.parametrize(
    ("players", "cut_keep", "margin"), list(product((2, 4), (False, True), (1, 2)))
)
def test_moves_positions_and_counts_agree_with_the_rules(players, cut_keep, margin):
    random = Random(players + 10 * cut_keep + 100 * margin)
    for seed in range(40):
        match = hayya.new_match(
            "chkobba", seed=seed, players=players, cut_keep=cut_keep, margin=margin
        )
        while match.view(None).phase == "cut":
            match = match.play(random.choice(match.legal_moves()))
        first = match.to_move % 2
        position = engine.opening(to_bitboard(match.view(None).table))
        for _ in range(36):
            view = match.view(match.to_move)
            assert position == from_view(view).position
            assert position.table == to_bitboard(view.table)
            assert listed(position, to_bitboard(view.hand)) == [
                encode_move(each) for each in view.choices
            ]
            # Laying is favoured, to reach crowded tables.
            choice = min(
                view.choices, key=lambda each: random.random() + bool(each.takes) * (seed % 2)
            )
            match = match.play(choice.move)
            position = engine.apply_move(position, encode_move(choice))
        sheet = match.view(None).last_sheet
        assert engine.points(position) == (sheet.points[first], sheet.points[1 - first])


def test_the_fullest_table_does_not_overflow_the_counts():
    table = ("AC", "AD", "2C", "2D", "3C", "4C", "5C", "6C", "7C", "QC", "JC")
    assert [
        move & engine.ALL
        for move in listed(engine.opening(to_bitboard(table)), to_bitboard(["KS"]))
    ] == [to_bitboard(takes) for takes in captures("KS", table)]


def test_redeals_agree_with_the_rules():
    for table in combinations(CARDS[:16], 4):
        assert engine.must_redeal(to_bitboard(table)) == must_redeal(table)


def test_random_play_is_uniform_over_moves_and_not_over_cards():
    @numba.njit
    def rolls(position, hand, rng):
        return [engine.random_move(position, hand, rng) for _ in range(6000)]

    position = engine.opening(to_bitboard(["AC", "3C", "4C", "5C", "7C"]))
    hand = to_bitboard(["2H", "QH", "JH"])
    picks = [card << 40 | takes for card, takes in rolls(position, hand, new_rng(Random(1)))]
    assert set(picks) == set(listed(position, hand))
    assert all(900 < picks.count(move) < 1100 for move in set(picks))


def test_the_timed_hands_score_as_the_reference_rules_do():
    random, total = Random(1), 0
    for seed in range(400):
        match = hayya.new_match("chkobba", seed=seed)
        for _ in range(36):
            match = match.play(random.choice(match.legal_moves()))
        total += sum(match.scores)
    assert random_deals(20_000, seed=1) / 20_000 == pytest.approx(total / 400, abs=0.15)
