"""The exact solver against plain minimax on the reference rules."""

from random import Random

import numpy as np
import pytest

from hayya.bots.stovkahra.benchmark.double_dummy import _KILLER_ROWS, new_table, solve
from hayya.bots.stovkahra.benchmark.workloads import open_deals, solve_deals
from hayya.bots.stovkahra.engine import WHEN_VOID
from hayya.bots.stovkahra.information_state import to_bitboard
from hayya.games.stovkahra.rules import CARDS
from hayya.games.stovkahra.tricks import finish, refusals

pytestmark = pytest.mark.slow
every_rule = pytest.mark.parametrize("when_void", WHEN_VOID)


def minimax(hands, when_void, leader=0, trick=()):
    """Spades are trumps. Nothing is pruned and nothing remembered."""
    if len(trick) == 4:
        done = finish(8 - len(hands[0]), leader, trick, "S")
        points = (done.card_points + done.bonus) * (-1 if done.winner % 2 else 1)
        return points + (minimax(hands, when_void, done.winner) if hands[0] else 0)
    seat = (leader + len(trick)) % 4
    values = []
    for card in hands[seat] - refusals(tuple(hands[seat]), trick, "S", when_void).keys():
        rest = [hand - {card} for hand in hands]
        values.append(minimax(rest, when_void, leader, (*trick, card)))
    return min(values) if seat % 2 else max(values)


def solved(hands, when_void, table):
    boards = np.array([to_bitboard(hand, "AS") for hand in hands])
    return solve(boards, WHEN_VOID.index(when_void), table)


@every_rule
@pytest.mark.parametrize(("tricks", "endings"), [(1, 50), (2, 200), (3, 150), (4, 12)])
def test_endings_have_their_minimax_value(when_void, tricks, endings):
    random, table = Random(tricks), new_table()
    # The pruning applies to low cards: equivalent cards are merged, and sevens earn bonuses.
    low = [card for card in CARDS if card[0] in "789TA"]
    for ending in range(endings):
        cards = random.sample(low if ending % 2 else CARDS, 4 * tricks)
        hands = [set(cards[seat::4]) for seat in range(4)]
        assert solved(hands, when_void, table) == minimax(hands, when_void)


@every_rule
@pytest.mark.parametrize("suits", ["CS", "CH", "CHS"])
def test_a_seven_is_kept_back_only_when_that_costs_nothing(when_void, suits):
    # With few suits a seven often has the next card beside it, and often can win.
    random, table = Random(suits), new_table()
    pack = [card for card in CARDS if card[1] in suits and card[0] in "789TJ"] + ["8D", "9D", "AD"]
    for _ in range(60):
        cards = random.sample(pack, 12)
        hands = [set(cards[seat::4]) for seat in range(4)]
        assert solved(hands, when_void, table) == minimax(hands, when_void)


def test_a_seven_that_nobody_has_to_trump_may_be_led():
    hands = [{"7C", "8C"}, {"8D", "9D"}, {"8S", "TD"}, {"QD", "KD"}]
    assert solved(hands, "free", new_table()) == minimax(hands, "free")


def test_killer_moves_change_no_value():
    table, random = new_table(), np.random.default_rng(0)
    for hands in open_deals(20, 2):
        table.fill(0)
        table[:_KILLER_ROWS] = 1 << random.integers(32, size=(_KILLER_ROWS, 2))
        assert solve(hands, 0, table) == solve(hands, 0, new_table())


def test_a_seven_that_takes_the_first_trick_is_counted():
    clubs, diamonds, hearts, spades = (0xFF << 8 * suit for suit in range(4))
    # The seven of trumps can take the first trick or the last, and the first is worth more.
    assert solve(np.array([clubs, spades, diamonds, hearts]), 0, new_table()) == -(72 + 6 + 52)
    assert solve(np.array([spades, clubs, diamonds, hearts]), 0, new_table()) == 72 + 6 + 52


def test_a_transposition_table_may_be_kept_from_deal_to_deal():
    table = new_table()
    assert sum(solve(hands, 0, table) for hands in open_deals(30, 1)) == solve_deals(30, 1)
