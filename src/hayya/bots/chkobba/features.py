"""What the network is told of a position: rows of its first layer, each with a scale.

All is from the side of the player who has just moved. See instinct.py for what a reading is.
"""

from math import comb

import numpy as np

from hayya.bots.chkobba.engine import (
    ALL,
    CLUBS,
    DIAMONDS,
    HAYYA,
    SEVENS,
    SIXES,
    Position,
    capture,
    of_value,
    options,
    plain_gain,
    ways,
)
from hayya.bots.kernel import Floats, Ints, count, inlined
from hayya.games.chkobba.rules import PACKET

MOST_FEATURES = 64
# Kinds of move: laying, then captures by their cards, diamonds, and best card.
_KINDS = 1 + 3 * 3 * 4

# Where each group of features starts among the first layer's rows.
_SIZES = [72, 22, 22, 21, 49, 25, 25, 10, 96, 150, 20, 1200, 600, 50, 7, 2]
_SIZES += [8 * _KINDS, 12 * _KINDS]
(
    _TURN,
    _OWN_CARDS,
    _THEIR_CARDS,
    _CARD_LEAD,
    _DIAMONDS,
    _SEVENS,
    _SIXES,
    _HAYYA,
    _PLAIN,
    _TABLE,
    _SWEEP,
    _VALUES,
    _HELD,
    _PASSED,
    _RISKS,
    _CORNERED,
    _REPLIES,
    _THREATS,
    FEATURES,
) = (sum(_SIZES[:group]) for group in range(len(_SIZES) + 1))

# The chance that a hand of [size], out of [pool] cards, holds one of [wanted] of them.
_HOLDS = np.array(
    [
        [
            [
                1 - comb(max(0, pool - wanted), size) / max(1, comb(pool, size))
                for wanted in range(41)
            ]
            for pool in range(41)
        ]
        for size in range(PACKET + 1)
    ],
    np.float32,
)


@inlined
def _place(card: int, table: int, hand: int, unseen: int) -> int:
    return int(card & table != 0) + 2 * (card & hand != 0) + 3 * (card & unseen != 0)


@inlined
def _sweepers(total: int) -> int:
    """The cards that would sweep a table of this sum."""
    return of_value(total) if 0 < total <= 10 else 0


@inlined
def _richest_capture(at: Position, card: int) -> int:
    best, most = 0, 0
    for option in range(options(at, card)):
        takes = capture(at, card, option)
        gain = plain_gain(at, card, takes)
        if gain > most:
            best, most = takes, gain
    return best


@inlined
def _kind(takes: int, cards: int) -> int:
    """The kind of a capture by one of these cards, which are of one value."""
    won = takes | cards
    best = 3 if won & HAYYA else 2 if won & SEVENS else int(won & SIXES != 0)
    return 1 + 12 * (min(3, count(takes)) - 1) + 4 * min(2, count(won & DIAMONDS)) + best


@inlined
def describe(
    at: Position, hand: int, reading: int, players: int, rows: Ints, scales: Floats
) -> int:
    """Fill the rows and scales, and say how many there are."""
    table, team = at.table, (at.plays - 1) & 1
    own, theirs = (at.other_pile, at.pile) if team else (at.pile, at.other_pile)
    unseen = ALL & ~(table | own | theirs | hand)
    unlikely = ((reading >> (at.plays & (players - 1))) & CLUBS) * 15
    # The next player's hand: its size, and the cards that it seems to come from.
    size = PACKET - (at.plays >> (players >> 1)) % PACKET
    pool = unseen & ~unlikely if count(unseen & ~unlikely) >= size else unseen
    holds = _HOLDS[size, count(pool)]
    total = 0
    for value in range(1, 11):
        total += value * count(table & of_value(value))
    for place in range(MOST_FEATURES):
        scales[place] = 1

    rows[0] = _TURN + 2 * at.plays + int(at.last_capturer == team)
    rows[1] = _OWN_CARDS + min(21, count(own))
    rows[2] = _THEIR_CARDS + min(21, count(theirs))
    rows[3] = _CARD_LEAD + 10 + max(-10, min(10, count(own) - count(theirs)))
    rows[4] = _DIAMONDS + 7 * min(6, count(own & DIAMONDS)) + min(6, count(theirs & DIAMONDS))
    rows[5] = _SEVENS + 5 * count(own & SEVENS) + count(theirs & SEVENS)
    rows[6] = _SIXES + 5 * count(own & SIXES) + count(theirs & SIXES)
    rows[7] = _HAYYA + 2 * _place(HAYYA, table, hand, unseen) + count(own & HAYYA)
    rows[8] = _TABLE + 25 * min(5, count(table)) + min(24, total)
    # Who plays plainly, counting seats from the one that has just moved.
    plain = (reading >> 40) * (1 + (1 << players)) >> ((at.plays - 1) & (players - 1))
    rows[9] = _PLAIN + 16 * (at.plays // 6) + (plain & ((1 << players) - 1))
    # From here on a row may be written and then not counted, which is quicker than a branch.
    sweepers = _sweepers(total)
    flags = 10 * (hand & sweepers != 0) + 5 * (unlikely & sweepers != 0)
    rows[10] = _SWEEP + flags + count(unseen & sweepers)
    found = 10 + int(sweepers != 0)

    # The next player's cards that would take anything, a diamond, a seven, the 7D; and those that
    # would leave a table that this hand can sweep, or that some hidden card can.
    taking = diamonds = sevens = hayya = gifts = exposing = 0
    for index in range(10):
        value, cards = index + 1, 15 << (4 * index)
        lying, hidden, held = count(table & cards), count(unseen & cards), count(hand & cards)
        summed = int(ways(at.sums, value) > lying)
        diamond = _place(cards & DIAMONDS, table, hand, unseen)
        rows[found] = _VALUES + 120 * index + 40 * lying + 8 * hidden + 2 * diamond + summed
        found += 1
        rows[found] = _PASSED + 5 * index + hidden
        found += int(unlikely & cards != 0)
        takes = table & cards
        if summed and not lying and hidden + held:
            takes = _richest_capture(at, 4 * index)
        left = total - value if lying + summed else total + value
        # Who could sweep what this value would leave: hidden cards, and this hand.
        lurking, gift = count(unseen & _sweepers(left)), int(hand & _sweepers(left) != 0)
        if held:
            reach = 2 if lying else summed
            pair = 30 * (held > 1) + 15 * (diamond == 2)
            rows[found] = _HELD + 60 * index + pair + 3 * hidden + reach
            rows[found + 1] = _THREATS + 12 * (_kind(takes, hand & cards) if takes else 0)
            rows[found + 1] += 4 * min(2, count(pool & cards)) + (min(2, lurking) if left else 3)
            found += 2
        lurking = max(0, min(3, lurking - (left == value)))
        likely = 2 * holds[count(pool & cards)]
        kind = _kind(takes, pool & cards) if takes else 0
        leaves = 4 + min(2, lurking) if gift else lurking if left else 7
        rows[found], scales[found] = _REPLIES + 8 * kind + leaves, likely
        found += int((likely > 0) & ((takes != 0) | (gift + lurking > 0)))
        scales[found] = 1
        capturing = cards if takes else 0
        taking |= capturing
        diamonds |= capturing if takes & DIAMONDS else capturing & DIAMONDS
        sevens |= capturing if takes & SEVENS else capturing & SEVENS
        hayya |= capturing if takes & HAYYA else capturing & HAYYA
        gifts |= cards if gift else 0
        exposing |= cards if gift + lurking else 0

    safe_takers = taking & ~exposing
    for risk, cards in enumerate(
        (sweepers, hayya, sevens, diamonds, taking, safe_takers, gifts & taking)
    ):
        rows[found], scales[found] = _RISKS + risk, 2 * holds[count(pool & cards)]
        found += int(pool & cards != 0)
    # The chances that the next player has nothing but such cards.
    for risk, cards in enumerate((gifts, exposing)):
        rows[found], scales[found] = _CORNERED + risk, 3 * (1 - holds[count(pool & ~cards)])
        found += int(count(pool & cards) >= size)
    return found
