"""What `hayya bench` times."""

from random import Random

import numpy as np

from hayya.bots.kernel import Ints, compiled
from hayya.bots.rng import new_rng
from hayya.bots.stovkahra.benchmark.double_dummy import new_table, solve
from hayya.bots.stovkahra.engine import (
    NO_TRICK,
    TRUMP,
    best_place,
    combination_points,
    dealt_to,
    declared_points,
    legal,
    new_deck,
    random_card,
    shuffle,
    trick_points,
    with_card,
)


@compiled
def _deal(deck: Ints, hands: Ints, rng: Ints) -> None:
    shuffle(deck, rng)
    for seat in range(4):
        hands[seat] = dealt_to(deck, seat)


@compiled
def _random_deals(
    count: int, when_void: int, combinations: Ints, deck: Ints, hands: Ints, rng: Ints
) -> int:
    ours = theirs = 0
    for _ in range(count):
        _deal(deck, hands, rng)
        ours += declared_points(hands[0], combinations) + declared_points(hands[2], combinations)
        theirs += declared_points(hands[1], combinations) + declared_points(hands[3], combinations)
        leader = 0
        for tricks_left in range(7, -1, -1):
            trick = NO_TRICK
            for place in range(4):
                seat = (leader + place) & 3
                card = random_card(legal(hands[seat], trick, when_void), rng)
                hands[seat] ^= 1 << card
                trick = with_card(trick, card)
            leader = (leader + best_place(trick)) & 3
            points = trick_points(trick, tricks_left)
            ours += points * (1 - (leader & 1))
            theirs += points * (leader & 1)
    return ours + theirs


def random_deals(count: int, seed: int) -> int:
    """Shuffle, deal, declare, play at random and count. Returns both teams' points together."""
    hands, rng = np.zeros(4, np.int64), new_rng(Random(seed))
    return _random_deals(count, TRUMP, combination_points("club"), new_deck(), hands, rng)


def open_deals(count: int, seed: int) -> Ints:
    """Random deals, four hands to a row, the first player's first."""
    deals, deck, rng = np.zeros((count, 4), np.int64), new_deck(), new_rng(Random(seed))
    for hands in deals:
        _deal(deck, hands, rng)
    return deals


def solve_deals(count: int, seed: int) -> int:
    """Solve whole deals, each with an empty table. Returns the sum of their values."""
    table, total = new_table(), 0
    for hands in open_deals(count, seed):
        table.fill(0)
        total += solve(hands, TRUMP, table)
    return total
