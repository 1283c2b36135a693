"""What one search has worked out so far. Its trials meet the same positions again and again."""

from typing import NamedTuple

import numpy as np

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
from hayya.bots.kernel import Floats, Ints, count, inlined, plus, shift_down, times

_ROOM = 1 << 15
# What can be asked of a position: a move's worth at a glance or by reckoning too, the worth of a
# packet's end to the searcher, and the lead before the last packet for two.
GLANCED, RECKONED, PACKET_END, LAST_PACKET_LEAD = range(4)


class Notes(NamedTuple):
    keys: Ints
    worths: Floats
    # How many have been written, as a measure of the work done.
    written: Ints


def new_notes() -> Notes:
    return Notes(np.zeros(_ROOM, np.int64), np.zeros(_ROOM, np.float32), np.zeros(1, np.int64))


@inlined
def _kinds(cards: int) -> int:
    """For each value, its diamond and how many others: the other suits are all alike."""
    return (cards & CLUBS) + (cards >> 2 & CLUBS) + (cards >> 3 & CLUBS) + 2 * (cards & DIAMONDS)


@inlined
def stir(key: int, number: int) -> int:
    key = times(plus(key, number), 0x2545F4914F6CDD1D)
    return key ^ shift_down(key, 29)


@inlined
def key_of(at: Position, hand: int, reading: int, question: int) -> int:
    """A number that is the same for positions that differ by nothing that counts."""
    key = (32 * at.chkobbas + at.other_chkobbas) * 2 + at.last_capturer
    for cards in (ALL, DIAMONDS, SEVENS, SIXES, HAYYA):
        key = 64 * key + count(at.pile & cards)
    key = stir(stir(1, key), 4 * reading + question)
    for cards in (at.table, hand, unseen_by(at, hand)):
        key = stir(key, _kinds(cards))
    return key


@inlined
def is_noted(notes: Notes, key: int) -> bool:
    return notes.keys[key & (_ROOM - 1)] == key  # type: ignore[no-any-return]


@inlined
def noted(notes: Notes, key: int) -> float:
    return notes.worths[key & (_ROOM - 1)]  # type: ignore[no-any-return]


@inlined
def note(notes: Notes, key: int, worth: float) -> None:
    notes.keys[key & (_ROOM - 1)], notes.worths[key & (_ROOM - 1)] = key, worth
    notes.written[0] += 1
