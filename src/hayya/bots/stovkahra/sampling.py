"""Deals that fit all that a seat knows.

They are counted rank by rank, and a draw follows the counts. So it is exactly uniform, and no
slower when only one deal fits.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hayya.bots.kernel import Ints, chance, compiled, count, inlined
from hayya.bots.stovkahra.engine import PACK, SEVENS
from hayya.bots.stovkahra.knowledge import Knowledge
from hayya.bots.stovkahra.position import HAND, PLAYED, copy

# Four cards can go to three seats in this many ways.
_WAYS = 81
_EIGHT, _NINE = 1, 2


class Deals(NamedTuple):
    seat: int
    # [height, way]: that rank's cards for the seat on the left, and for the partner.
    shares: Ints
    # [height]: how many of those ways there are.
    ways: Ints
    # [height, left, partner, way]: the weight of all deals of the ranks up to this one that give
    # those two seats so many cards, as a running total over this rank's ways.
    totals: NDArray[np.float64]
    # The seat's own cards, and those of the other three together.
    own: int
    others: int


def fitting(knowledge: Knowledge, silence: float = 1.0) -> Deals:
    """`silence` weighs a deal for each combination in it that was not declared. 1 is uniform."""
    own = int(knowledge.candidates[knowledge.seat])
    shares, ways = np.empty((8, _WAYS, 2), np.int64), np.zeros(8, np.int64)
    deals = Deals(knowledge.seat, shares, ways, np.empty((8, 9, 9, _WAYS)), own, PACK & ~own)
    _count(deals, knowledge.candidates, knowledge.declared, knowledge.passed, silence)
    return deals


@compiled
def _count(deals: Deals, candidates: Ints, declared: Ints, passed: Ints, silence: float) -> None:
    for height in range(8):
        cards = SEVENS << height & deals.others
        left = cards
        # Every subset for the left, and every subset of the rest for the partner.
        for _ in range(1 << count(cards)):
            partner = cards & ~left
            for _ in range(1 << count(partner)):
                weight = 1.0
                for step, share in enumerate((left, partner, cards & ~left & ~partner)):
                    seat = (deals.seat + step + 1) & 3
                    said = declared[seat, height]
                    if share & ~candidates[seat] or (said > 0 and said != count(share)):
                        weight = 0.0
                    elif said < 3 <= count(share) and height != _EIGHT and height != _NINE:
                        weight *= silence if passed[seat] else 1.0
                if weight > 0:
                    _add_way(deals, height, left, partner, weight)
                partner = (partner - 1) & cards & ~left
            left = (left - 1) & cards


@inlined
def _add_way(deals: Deals, height: int, left: int, partner: int, weight: float) -> None:
    way, totals = deals.ways[height], deals.totals
    deals.ways[height] += 1
    deals.shares[height, way, 0], deals.shares[height, way, 1] = left, partner
    for to_left in range(9):
        for to_partner in range(9):
            one, two = to_left - count(left), to_partner - count(partner)
            below = 1.0 if one == 0 and two == 0 else 0.0
            if height > 0 and one >= 0 and two >= 0:
                below = totals[height - 1, one, two, deals.ways[height - 1] - 1]
            earlier = totals[height, to_left, to_partner, way - 1] if way > 0 else 0.0
            totals[height, to_left, to_partner, way] = earlier + weight * below


@compiled
def draw(deals: Deals, hands: Ints, dice: Ints) -> None:
    """Write four hands, as they were dealt."""
    left = partner = 0
    for height in range(7, -1, -1):
        totals = deals.totals[height, 8 - count(left), 8 - count(partner)]
        ways = deals.ways[height]
        mark, way = chance(dice) * totals[ways - 1], 0
        for each in range(ways - 1):
            way += totals[each] <= mark
        left |= deals.shares[height, way, 0]
        partner |= deals.shares[height, way, 1]
    hands[deals.seat] = deals.own
    hands[(deals.seat + 1) & 3] = left
    hands[(deals.seat + 2) & 3] = partner
    hands[(deals.seat + 3) & 3] = deals.others & ~left & ~partner


@inlined
def set_up(position: Ints, public: Ints, hands: Ints) -> None:
    """The public position, with what is left in it of these dealt hands."""
    copy(public, position)
    for seat in range(4):
        position[HAND + seat] = hands[seat] & ~public[PLAYED]
