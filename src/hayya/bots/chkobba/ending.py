"""The last packet for two players: the unseen cards are the other hand, so it is solved exactly."""

import numpy as np

from hayya.bots.chkobba.engine import Position, capture, options, plain_gain, play, points
from hayya.bots.kernel import Floats, compiled, lowest
from hayya.games.chkobba.rules import PACKET, PLAYS

LAST_PACKET = PLAYS - 2 * PACKET
# Points in one hand beyond this are treated as this many.
MOST = 15
# A table of worths, by the first player's points and the other's: here simply the lead.
LEADS: Floats = np.subtract(*np.indices((MOST + 1, MOST + 1), np.float32))


@compiled
def solve(at: Position, hand: int, other: int, plain: int, worths: Floats) -> float:
    """What the position is worth to the first player.

    `hand` is that of the seat to move, and `plain` has a bit for each seat that plays plainly.
    """
    if not hand:
        first, second = points(at)
        return float(worths[min(first, MOST), min(second, MOST)])
    seat = at.plays & 1
    plainly = plain >> seat & 1
    side, best, total, equals, most, cards = 1 - 2 * seat, -1e9, 0.0, 0, -1000, hand
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        for option in range(options(at, card)):
            takes = capture(at, card, option)
            # A plain player makes any of the moves that gain most at once.
            gain = plain_gain(at, card, takes) if plainly else 0
            if gain > most:
                total, equals, most = 0.0, 0, gain
            if gain == most:
                worth = solve(play(at, card, takes), other, hand ^ 1 << card, plain, worths)
                best, total, equals = max(best, side * worth), total + worth, equals + 1
    return total / equals if plainly else side * best
