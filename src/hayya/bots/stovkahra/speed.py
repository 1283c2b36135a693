"""Work to time the kernels by."""

from random import Random

import numpy as np

from hayya.bots.kernel import Ints, compiled, new_dice
from hayya.bots.stovkahra.engine import (
    NO_TRICK,
    TRUMP,
    any_card,
    best_place,
    combination_points,
    dealt_to,
    declared_points,
    legal,
    new_deck,
    shuffle,
    trick_points,
    with_card,
)
from hayya.bots.stovkahra.solver import new_cache, solve


@compiled
def _deal(deck: Ints, hands: Ints, dice: Ints) -> None:
    shuffle(deck, dice)
    for seat in range(4):
        hands[seat] = dealt_to(deck, seat)


@compiled
def _random_deals(
    count: int, when_void: int, combinations: Ints, deck: Ints, hands: Ints, dice: Ints
) -> int:
    ours = theirs = 0
    for _ in range(count):
        _deal(deck, hands, dice)
        ours += declared_points(hands[0], combinations) + declared_points(hands[2], combinations)
        theirs += declared_points(hands[1], combinations) + declared_points(hands[3], combinations)
        leader = 0
        for tricks_left in range(7, -1, -1):
            trick = NO_TRICK
            for place in range(4):
                seat = (leader + place) & 3
                card = any_card(legal(hands[seat], trick, when_void), dice)
                hands[seat] ^= 1 << card
                trick = with_card(trick, card)
            leader = (leader + best_place(trick)) & 3
            points = trick_points(trick, tricks_left)
            ours += points * (1 - (leader & 1))
            theirs += points * (leader & 1)
    return ours + theirs


def random_deals(count: int, seed: int) -> int:
    """Shuffle, deal, declare, play at random and count. Returns both teams' points together."""
    hands, dice = np.zeros(4, np.int64), new_dice(Random(seed))
    return _random_deals(count, TRUMP, combination_points("club"), new_deck(), hands, dice)


def open_deals(count: int, seed: int) -> Ints:
    """Random deals, four hands to a row, the first player's first."""
    deals, deck, dice = np.zeros((count, 4), np.int64), new_deck(), new_dice(Random(seed))
    for hands in deals:
        _deal(deck, hands, dice)
    return deals


def solve_deals(count: int, seed: int) -> int:
    """Solve whole deals, each with an empty cache. Returns the sum of their values."""
    cache, total = new_cache(), 0
    for hands in open_deals(count, seed):
        cache.fill(0)
        total += solve(hands, TRUMP, cache)
    return total
