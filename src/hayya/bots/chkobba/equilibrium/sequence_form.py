"""The last two packets for two players as a zero-sum game in sequence form (von Stengel, 1996).

Between packets nobody holds a card, so both seats know the position. The last packet is open
information, and is solved by alpha-beta for each way to deal it. Clubs, hearts and spades are
equivalent, so hands and moves that differ only in those suits are merged.

A *sequence* is a move in an information set. Sequence 0 is the empty one, before a seat's first
choice. Values are the lead of seat 0, the first player, in the whole hand.
"""

from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hayya.bots.bits import logical_shift, lowest_bit, popcount
from hayya.bots.chkobba.engine import (
    ALL,
    DIAMONDS,
    HAYYA,
    MAX_MOVES,
    SEVENS,
    SIXES,
    Position,
    apply_move,
    card_of,
    list_moves,
    of_value,
    unseen_by,
    value_of,
)
from hayya.bots.chkobba.search.sampled_endgame import next_hand, open_packet_lead
from hayya.bots.chkobba.search.transposition_table import canonical, hash_combine
from hayya.bots.kernel import Floats, Ints, compiled, inlined
from hayya.games.chkobba.rules import PACKET

# The columns of an information set: the seat's sequence that leads to it, its own first sequence,
# how many it has, its hash, and the plays since the deal. Then one deal and line that reach it.
PARENT, FIRST, SIZE, _KEY, DEPTH, HANDS, LINE = 0, 1, 2, 3, 4, 5, 7
_COLUMNS = LINE + 2 * PACKET
# What `counts` counts. The first two have a place for each seat.
_INFOSETS, _SEQUENCES, _LEAVES, _POSITIONS = 0, 2, 4, 5
# Information sets to make room for at first. Few positions need more.
_ROOM = 1 << 17


class SequenceForm(NamedTuple):
    # For each seat, its information sets that offer a choice. A parent comes before its children.
    infosets: tuple[Ints, Ints]
    # For each seat, the canonical move of each sequence.
    moves: tuple[Ints, Ints]
    # Each way to play the packet: both seats' sequences, and its value times its deal's chance.
    leaves: NDArray[np.int32]
    payoffs: Floats


class _Builder(NamedTuple):
    infosets: Ints
    moves: Ints
    leaves: NDArray[np.int32]
    payoffs: Floats
    counts: Ints
    # A hash table with linear probing, of information sets and of the last packet's values.
    keys: Ints
    entries: Floats
    # The present deal and line, and the legal moves at each depth.
    path: Ints
    legal: Ints


def build(position: Position, hand_size: int = PACKET) -> SequenceForm:
    """The game from this position, before the deal. The unseen cards left over are dealt last."""
    room = _ROOM
    while True:
        builder = _Builder(
            np.empty((2, room, _COLUMNS), np.int64),
            np.empty((2, 4 * room + MAX_MOVES), np.int64),
            np.empty((16 * room, 2), np.int32),
            np.empty(16 * room, np.float32),
            np.array([0, 0, 1, 1, 0, 0]),
            np.zeros(4 * room, np.int64),
            np.empty(4 * room, np.float32),
            np.zeros(_COLUMNS, np.int64),
            np.empty((2 * PACKET, MAX_MOVES), np.int64),
        )
        deals = _add_deals(builder, position, hand_size)
        if deals:
            break
        room *= 4
    infosets, moves, leaves, payoffs, counts = builder[:5]
    return SequenceForm(
        (infosets[0, : counts[_INFOSETS]], infosets[1, : counts[_INFOSETS + 1]]),
        (moves[0, : counts[_SEQUENCES]], moves[1, : counts[_SEQUENCES + 1]]),
        leaves[: counts[_LEAVES]],
        payoffs[: counts[_LEAVES]] / np.float32(deals),
    )


@compiled
def canonical_move(move: int) -> int:
    """Equal for moves that differ only in clubs, hearts and spades."""
    card = card_of(move)
    return ((card | 3) - (DIAMONDS >> card & 1)) << 42 | canonical(move & ALL)


def sequences_at(game: SequenceForm, hand: int, line: Ints) -> range:
    """The sequences of the seat that holds `hand` after these moves. Empty if it has no choice."""
    infosets = game.infosets[len(line) & 1]
    for row in infosets[infosets[:, _KEY] == _infoset_key(hand, line)]:
        return range(row[FIRST], row[FIRST] + row[SIZE])
    return range(0)


@inlined
def _extend(line: int, move: int) -> int:
    return hash_combine(hash_combine(line, 1), move)


@compiled
def _infoset_key(hand: int, moves: Ints) -> int:
    line = 0
    for move in moves:
        line = _extend(line, canonical_move(move))
    return hash_combine(line, canonical(hand))


_BINOMIAL = np.array([[comb(of, taken) for taken in range(4)] for of in range(4)])


@inlined
def _equivalent_hands(hand: int, cards: int) -> int:
    """How many hands from these cards are equivalent to this one, or 0 unless it is their first."""
    ways, plain = 1, hand & ~DIAMONDS
    while plain:
        alike = cards & of_value(value_of(lowest_bit(plain))) & ~DIAMONDS
        held, rest = plain & alike, alike & ~plain
        if rest and rest & -rest < held:
            return 0
        ways *= _BINOMIAL[popcount(alike), popcount(held)]
        plain ^= held
    return ways


@inlined
def _slot(builder: _Builder, key: int) -> int:
    last = len(builder.keys) - 1
    slot = logical_shift(key, 8) & last
    while builder.keys[slot] and builder.keys[slot] != key:
        slot = (slot + 1) & last
    return slot


@inlined
def _standing(position: Position, cards: int, tie: int) -> int:
    """The first player's count of these cards, with all sure wins alike, and all sure losses."""
    if popcount(position.other_pile & cards) > tie:
        return tie + 2
    return min(tie + 1, popcount(position.pile & cards))


@compiled
def _mean_lead(position: Position, unseen: int) -> float:
    """Over the deals of the last packet."""
    total, deals, size = 0.0, 0, popcount(unseen) >> 1
    hand = next_hand(0, unseen, size)
    while hand or not deals:
        ways = _equivalent_hands(hand, unseen)
        if ways:
            total += ways * open_packet_lead(position, hand, unseen ^ hand)
        hand, deals = next_hand(hand, unseen, size), deals + ways
    return total / deals


@inlined
def _last_packet_value(builder: _Builder, position: Position) -> float:
    unseen, chkobbas = unseen_by(position, 0), position.chkobbas - position.other_chkobbas
    sevens = _standing(position, SEVENS, 2)
    key = (_standing(position, ALL, 20) * 8 + _standing(position, DIAMONDS, 5)) * 8 + sevens
    key = key * 8 + (_standing(position, SIXES, 2) if sevens <= 2 else 0)
    key = key * 4 + 2 * popcount(position.pile & HAYYA) + position.last_capturer
    key = hash_combine(
        hash_combine(hash_combine(1, key), canonical(unseen)), canonical(position.table)
    )
    slot = _slot(builder, key)
    if not builder.keys[slot]:
        builder.keys[slot], builder.entries[slot] = key, _mean_lead(position, unseen) - chkobbas
        builder.counts[_POSITIONS] += 1
    return float(builder.entries[slot] + chkobbas)


@inlined
def _distinct_moves(position: Position, hand: int, legal: Ints) -> int:
    distinct = 0
    for index in range(list_moves(position, hand, legal)):
        is_new = True
        for earlier in range(distinct):
            is_new &= canonical_move(legal[earlier]) != canonical_move(legal[index])
        legal[distinct] = legal[index]
        distinct += is_new
    return distinct


@inlined
def _first_sequence(builder: _Builder, key: int, depth: int, parent: int, size: int) -> int:
    """Of this information set, which is added if it is new."""
    slot, seat, counts = _slot(builder, key), depth & 1, builder.counts
    if not builder.keys[slot]:
        row, first = builder.infosets[seat, counts[_INFOSETS + seat]], counts[_SEQUENCES + seat]
        for column in range(HANDS, _COLUMNS):
            row[column] = builder.path[column]
        row[PARENT], row[FIRST], row[SIZE], row[_KEY], row[DEPTH] = parent, first, size, key, depth
        for index in range(size):
            builder.moves[seat, first + index] = canonical_move(builder.legal[depth, index])
        builder.keys[slot], builder.entries[slot] = key, first
        counts[_INFOSETS + seat] += 1
        counts[_SEQUENCES + seat] += size
    return int(builder.entries[slot])


@inlined
def _is_full(builder: _Builder) -> bool:
    counts, room = builder.counts, builder.infosets.shape[1]
    return bool(
        counts[_INFOSETS] + counts[_INFOSETS + 1] >= room
        or counts[_SEQUENCES] + counts[_SEQUENCES + 1] >= 4 * room
        or counts[_POSITIONS] >= 2 * room
        or counts[_LEAVES] >= len(builder.leaves)
    )


@compiled
def _add_lines(
    builder: _Builder,
    position: Position,
    hands: tuple[int, int],
    sequences: tuple[int, int],
    line: int,
    depth: int,
    ways: int,
) -> None:
    """`hands` and `sequences` begin with those of the seat to move."""
    hand, seat, counts = hands[0], depth & 1, builder.counts
    if _is_full(builder):
        return
    if not hand:
        leaf = counts[_LEAVES]
        builder.leaves[leaf, 0], builder.leaves[leaf, 1] = sequences
        builder.payoffs[leaf] = ways * _last_packet_value(builder, position)
        counts[_LEAVES] += 1
        return
    size, first = _distinct_moves(position, hand, builder.legal[depth]), 0
    if size > 1:
        key = hash_combine(line, canonical(hand))
        first = _first_sequence(builder, key, depth, sequences[0], size)
    for index in range(size):
        move = builder.path[LINE + depth] = builder.legal[depth, index]
        alike, sequence = canonical_move(move), first if first else sequences[0]
        while first and builder.moves[seat, sequence] != alike:
            sequence += 1
        _add_lines(
            builder,
            apply_move(position, move),
            (hands[1], hand ^ 1 << card_of(move)),
            (sequences[1], sequence),
            _extend(line, alike),
            depth + 1,
            ways,
        )


@compiled
def _add_deals(builder: _Builder, position: Position, size: int) -> int:
    """Returns the number of deals, or 0 if the builder ran out of room."""
    # Typed, so that `_add_lines` is not compiled again for a literal.
    unseen, deals, zero = unseen_by(position, 0), 0, size * 0
    first = next_hand(0, unseen, size)
    while first:
        first_ways, rest = _equivalent_hands(first, unseen), unseen ^ first
        second = next_hand(0, rest, size) if first_ways else 0
        while second:
            ways = first_ways * _equivalent_hands(second, rest)
            if ways:
                builder.path[HANDS], builder.path[HANDS + 1] = first, second
                _add_lines(builder, position, (first, second), (zero, zero), zero, zero, ways)
                deals += ways
            second = next_hand(second, rest, size)
        first = next_hand(first, unseen, size)
    return 0 if _is_full(builder) else deals
