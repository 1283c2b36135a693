"""Exact minimax over the last packet for two players, where the unseen cards are the other hand."""

import numpy as np

from hayya.bots.bits import lowest_bit
from hayya.bots.chkobba.engine import Position, capture, greedy_gain, move_count, play, points
from hayya.bots.kernel import Floats, compiled
from hayya.games.chkobba.rules import PACKET, PLAYS

LAST_PACKET = PLAYS - 2 * PACKET
# Points in one hand beyond this are treated as this many.
MAX_POINTS = 15
# A payoff table, indexed by the first player's points and the other's. This one is the lead.
LEADS: Floats = np.subtract(*np.indices((MAX_POINTS + 1, MAX_POINTS + 1), np.float32))


@compiled
def solve(position: Position, hand: int, other: int, greedy: int, payoffs: Floats) -> float:
    """The position's value to the first player.

    `hand` is that of the seat to move, and `greedy` has a bit for each seat that plays greedily.
    """
    if not hand:
        first, second = points(position)
        return float(payoffs[min(first, MAX_POINTS), min(second, MAX_POINTS)])
    seat = position.plays & 1
    is_greedy = greedy >> seat & 1
    side, best, total, equals, max_gain, cards = 1 - 2 * seat, -1e9, 0.0, 0, -1000, hand
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        for option in range(move_count(position, card)):
            takes = capture(position, card, option)
            # A greedy player picks at random among the moves with the highest immediate gain.
            gain = greedy_gain(position, card, takes) if is_greedy else 0
            if gain > max_gain:
                total, equals, max_gain = 0.0, 0, gain
            if gain == max_gain:
                value = solve(play(position, card, takes), other, hand ^ 1 << card, greedy, payoffs)
                best, total, equals = max(best, side * value), total + value, equals + 1
    return total / equals if is_greedy else side * best
