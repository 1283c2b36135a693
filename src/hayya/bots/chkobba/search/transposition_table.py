"""The transposition table of one search, whose rollouts reach the same positions many times."""

from typing import NamedTuple

import numpy as np

from hayya.bots.bits import logical_shift, popcount, wrapping_add, wrapping_mul
from hayya.bots.chkobba.engine import (
    ALL,
    CLUBS,
    DIAMONDS,
    HAYYA,
    SEVENS,
    SIXES,
    Position,
    unseen_by,
)
from hayya.bots.kernel import Floats, Ints, inlined

_SIZE = 1 << 15
# Kinds of entry: a move's value by the network alone or with the endgame search, the searcher's
# value at the end of a packet, and the lead before the last packet for two.
NETWORK_VALUE, ENDGAME_VALUE, PACKET_END, LAST_PACKET_LEAD = range(4)


class TranspositionTable(NamedTuple):
    keys: Ints
    values: Floats
    # The number of stores, as a measure of the work done.
    stores: Ints


def new_transposition_table() -> TranspositionTable:
    return TranspositionTable(
        np.zeros(_SIZE, np.int64), np.zeros(_SIZE, np.float32), np.zeros(1, np.int64)
    )


@inlined
def canonical(cards: int) -> int:
    """For each value, its diamond and the number of other cards. Those suits are equivalent."""
    return (cards & CLUBS) + (cards >> 2 & CLUBS) + (cards >> 3 & CLUBS) + 2 * (cards & DIAMONDS)


@inlined
def hash_combine(key: int, number: int) -> int:
    key = wrapping_mul(wrapping_add(key, number), 0x2545F4914F6CDD1D)
    return key ^ logical_shift(key, 29)


@inlined
def position_key(position: Position, hand: int, belief: int, kind: int) -> int:
    """A hash that is equal for positions that are equivalent for play and scoring."""
    key = (32 * position.chkobbas + position.other_chkobbas) * 2 + position.last_capturer
    for cards in (ALL, DIAMONDS, SEVENS, SIXES, HAYYA):
        key = 64 * key + popcount(position.pile & cards)
    key = hash_combine(hash_combine(1, key), 4 * belief + kind)
    for cards in (position.table, hand, unseen_by(position, hand)):
        key = hash_combine(key, canonical(cards))
    return key


@inlined
def contains(transpositions: TranspositionTable, key: int) -> bool:
    return transpositions.keys[key & (_SIZE - 1)] == key  # type: ignore[no-any-return]


@inlined
def probe(transpositions: TranspositionTable, key: int) -> float:
    return transpositions.values[key & (_SIZE - 1)]  # type: ignore[no-any-return]


@inlined
def store(transpositions: TranspositionTable, key: int, value: float) -> None:
    transpositions.keys[key & (_SIZE - 1)], transpositions.values[key & (_SIZE - 1)] = key, value
    transpositions.stores[0] += 1
