"""Determinization: sampling deals that are consistent with a seat's information state.

Dynamic programming counts the deals rank by rank, and a sample follows the counts. So it is exactly
uniform, and no slower when only one deal is consistent.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hayya.bots.bits import popcount
from hayya.bots.kernel import Ints, compiled, inlined
from hayya.bots.rng import random_float
from hayya.bots.stovkahra.engine import PACK, SEVENS
from hayya.bots.stovkahra.information_state import InformationState
from hayya.bots.stovkahra.position import HAND, PLAYED, copy

# A "way" is one split of a rank's unseen cards among the three other seats. At most 3 ** 4.
_WAYS = 81
_EIGHT, _NINE = 1, 2


class DealSampler(NamedTuple):
    seat: int
    # [rank, way]: that rank's cards for the seat on the left, and for the partner.
    shares: Ints
    # [rank]: how many of those ways there are.
    ways: Ints
    # [rank, left, partner, way]: the weight of all deals of the ranks up to this one that give
    # those two seats so many cards, as a cumulative sum over this rank's ways.
    totals: NDArray[np.float64]
    # The seat's own cards, and those of the other three together.
    own: int
    others: int


def new_sampler(info: InformationState, undeclared_weight: float = 1.0) -> DealSampler:
    """A deal is weighted by `undeclared_weight` for each undeclared combination in it."""
    own = int(info.candidates[info.seat])
    shares, ways = np.empty((8, _WAYS, 2), np.int64), np.zeros(8, np.int64)
    sampler = DealSampler(info.seat, shares, ways, np.empty((8, 9, 9, _WAYS)), own, PACK & ~own)
    _count_deals(sampler, info.candidates, info.declared, info.passed, undeclared_weight)
    return sampler


@compiled
def _count_deals(
    sampler: DealSampler, candidates: Ints, declared: Ints, passed: Ints, undeclared_weight: float
) -> None:
    for rank_index in range(8):
        cards = SEVENS << rank_index & sampler.others
        left = cards
        # Every subset for the left, and every subset of the rest for the partner.
        for _ in range(1 << popcount(cards)):
            partner = cards & ~left
            for _ in range(1 << popcount(partner)):
                weight = 1.0
                for step, share in enumerate((left, partner, cards & ~left & ~partner)):
                    seat = (sampler.seat + step + 1) & 3
                    said = declared[seat, rank_index]
                    if share & ~candidates[seat] or (said > 0 and said != popcount(share)):
                        weight = 0.0
                    elif (
                        said < 3 <= popcount(share) and rank_index != _EIGHT and rank_index != _NINE
                    ):
                        weight *= undeclared_weight if passed[seat] else 1.0
                if weight > 0:
                    _add_way(sampler, rank_index, left, partner, weight)
                partner = (partner - 1) & cards & ~left
            left = (left - 1) & cards


@inlined
def _add_way(sampler: DealSampler, rank_index: int, left: int, partner: int, weight: float) -> None:
    way, totals = sampler.ways[rank_index], sampler.totals
    sampler.ways[rank_index] += 1
    sampler.shares[rank_index, way, 0], sampler.shares[rank_index, way, 1] = left, partner
    for to_left in range(9):
        for to_partner in range(9):
            one, two = to_left - popcount(left), to_partner - popcount(partner)
            below = 1.0 if one == 0 and two == 0 else 0.0
            if rank_index > 0 and one >= 0 and two >= 0:
                below = totals[rank_index - 1, one, two, sampler.ways[rank_index - 1] - 1]
            earlier = totals[rank_index, to_left, to_partner, way - 1] if way > 0 else 0.0
            totals[rank_index, to_left, to_partner, way] = earlier + weight * below


@compiled
def determinize(sampler: DealSampler, hands: Ints, rng: Ints) -> None:
    """Write four hands, as they were dealt."""
    left = partner = 0
    for rank_index in range(7, -1, -1):
        totals = sampler.totals[rank_index, 8 - popcount(left), 8 - popcount(partner)]
        ways = sampler.ways[rank_index]
        mark, way = random_float(rng) * totals[ways - 1], 0
        for each in range(ways - 1):
            way += totals[each] <= mark
        left |= sampler.shares[rank_index, way, 0]
        partner |= sampler.shares[rank_index, way, 1]
    hands[sampler.seat] = sampler.own
    hands[(sampler.seat + 1) & 3] = left
    hands[(sampler.seat + 2) & 3] = partner
    hands[(sampler.seat + 3) & 3] = sampler.others & ~left & ~partner


@inlined
def set_hands(position: Ints, public: Ints, hands: Ints) -> None:
    """The public position, with what is left in it of these dealt hands."""
    copy(public, position)
    for seat in range(4):
        position[HAND + seat] = hands[seat] & ~public[PLAYED]
