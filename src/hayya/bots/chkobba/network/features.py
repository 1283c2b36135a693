"""The value network's sparse input: indexes of rows of its first layer, each with a scale.

Features are from the side of the player who has just moved. value_network.py defines the belief.
"""

from math import comb

import numpy as np

from hayya.bots.bits import popcount
from hayya.bots.chkobba.engine import (
    ALL,
    CLUBS,
    DIAMONDS,
    HAYYA,
    SEVENS,
    SIXES,
    Position,
    capture,
    greedy_gain,
    move_count,
    of_value,
    subset_count,
)
from hayya.bots.kernel import Floats, Ints, inlined
from hayya.games.chkobba.rules import PACKET

MAX_ACTIVE_FEATURES = 64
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
    _GREEDY,
    _TABLE,
    _SWEEP,
    _VALUES,
    _HELD,
    _PASSED,
    _RISKS,
    _FORCED,
    _REPLIES,
    _THREATS,
    FEATURES,
) = (sum(_SIZES[:group]) for group in range(len(_SIZES) + 1))

# The chance that a hand of [size], out of [pool] cards, holds one of [wanted] of them.
_HOLD_PROBABILITY = np.array(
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
def _location(card: int, table: int, hand: int, unseen: int) -> int:
    return int(card & table != 0) + 2 * (card & hand != 0) + 3 * (card & unseen != 0)


@inlined
def _sweepers(total: int) -> int:
    """The cards that would sweep a table of this sum."""
    return of_value(total) if 0 < total <= 10 else 0


@inlined
def _best_capture(position: Position, card: int) -> int:
    best, most = 0, 0
    for option in range(move_count(position, card)):
        takes = capture(position, card, option)
        gain = greedy_gain(position, card, takes)
        if gain > most:
            best, most = takes, gain
    return best


@inlined
def _kind(takes: int, cards: int) -> int:
    """The kind of a capture by one of these cards, which are of one value."""
    won = takes | cards
    best = 3 if won & HAYYA else 2 if won & SEVENS else int(won & SIXES != 0)
    return 1 + 12 * (min(3, popcount(takes)) - 1) + 4 * min(2, popcount(won & DIAMONDS)) + best


@inlined
def encode(
    position: Position, hand: int, belief: int, players: int, rows: Ints, scales: Floats
) -> int:
    """Fill the rows and scales, and return how many there are."""
    table, team = position.table, (position.plays - 1) & 1
    own, theirs = (
        (position.other_pile, position.pile) if team else (position.pile, position.other_pile)
    )
    unseen = ALL & ~(table | own | theirs | hand)
    unlikely = ((belief >> (position.plays & (players - 1))) & CLUBS) * 15
    # The next player's hand: its size, and the cards that it is believed to come from.
    size = PACKET - (position.plays >> (players >> 1)) % PACKET
    pool = unseen & ~unlikely if popcount(unseen & ~unlikely) >= size else unseen
    holds = _HOLD_PROBABILITY[size, popcount(pool)]
    total = 0
    for value in range(1, 11):
        total += value * popcount(table & of_value(value))
    for place in range(MAX_ACTIVE_FEATURES):
        scales[place] = 1

    rows[0] = _TURN + 2 * position.plays + int(position.last_capturer == team)
    rows[1] = _OWN_CARDS + min(21, popcount(own))
    rows[2] = _THEIR_CARDS + min(21, popcount(theirs))
    rows[3] = _CARD_LEAD + 10 + max(-10, min(10, popcount(own) - popcount(theirs)))
    rows[4] = _DIAMONDS + 7 * min(6, popcount(own & DIAMONDS)) + min(6, popcount(theirs & DIAMONDS))
    rows[5] = _SEVENS + 5 * popcount(own & SEVENS) + popcount(theirs & SEVENS)
    rows[6] = _SIXES + 5 * popcount(own & SIXES) + popcount(theirs & SIXES)
    rows[7] = _HAYYA + 2 * _location(HAYYA, table, hand, unseen) + popcount(own & HAYYA)
    rows[8] = _TABLE + 25 * min(5, popcount(table)) + min(24, total)
    # The greedy seats, counted from the one that has just moved.
    greedy = (belief >> 40) * (1 + (1 << players)) >> ((position.plays - 1) & (players - 1))
    rows[9] = _GREEDY + 16 * (position.plays // 6) + (greedy & ((1 << players) - 1))
    # From here on a row may be written and then not counted, which is quicker than a branch.
    sweepers = _sweepers(total)
    flags = 10 * (hand & sweepers != 0) + 5 * (unlikely & sweepers != 0)
    rows[10] = _SWEEP + flags + popcount(unseen & sweepers)
    found = 10 + int(sweepers != 0)

    # The next player's cards that would take anything, a diamond, a seven, the 7D; and those that
    # would leave a table that this hand can sweep, or that some hidden card can.
    taking = diamonds = sevens = hayya = own_sweeps = exposing = 0
    for index in range(10):
        value, cards = index + 1, 15 << (4 * index)
        lying = popcount(table & cards)
        hidden = popcount(unseen & cards)
        held = popcount(hand & cards)
        summed = int(subset_count(position.sums, value) > lying)
        diamond = _location(cards & DIAMONDS, table, hand, unseen)
        rows[found] = _VALUES + 120 * index + 40 * lying + 8 * hidden + 2 * diamond + summed
        found += 1
        rows[found] = _PASSED + 5 * index + hidden
        found += int(unlikely & cards != 0)
        takes = table & cards
        if summed and not lying and hidden + held:
            takes = _best_capture(position, 4 * index)
        left = total - value if lying + summed else total + value
        # Who could sweep what this value would leave: hidden cards, and this hand.
        hidden_sweepers = popcount(unseen & _sweepers(left))
        own_sweep = int(hand & _sweepers(left) != 0)
        if held:
            reach = 2 if lying else summed
            pair = 30 * (held > 1) + 15 * (diamond == 2)
            rows[found] = _HELD + 60 * index + pair + 3 * hidden + reach
            rows[found + 1] = _THREATS + 12 * (_kind(takes, hand & cards) if takes else 0)
            rows[found + 1] += 4 * min(2, popcount(pool & cards)) + (
                min(2, hidden_sweepers) if left else 3
            )
            found += 2
        hidden_sweepers = max(0, min(3, hidden_sweepers - (left == value)))
        likely = 2 * holds[popcount(pool & cards)]
        kind = _kind(takes, pool & cards) if takes else 0
        leaves = 4 + min(2, hidden_sweepers) if own_sweep else hidden_sweepers if left else 7
        rows[found], scales[found] = _REPLIES + 8 * kind + leaves, likely
        found += int((likely > 0) & ((takes != 0) | (own_sweep + hidden_sweepers > 0)))
        scales[found] = 1
        capturing = cards if takes else 0
        taking |= capturing
        diamonds |= capturing if takes & DIAMONDS else capturing & DIAMONDS
        sevens |= capturing if takes & SEVENS else capturing & SEVENS
        hayya |= capturing if takes & HAYYA else capturing & HAYYA
        own_sweeps |= cards if own_sweep else 0
        exposing |= cards if own_sweep + hidden_sweepers else 0

    safe_takers = taking & ~exposing
    for risk, cards in enumerate(
        (sweepers, hayya, sevens, diamonds, taking, safe_takers, own_sweeps & taking)
    ):
        rows[found], scales[found] = _RISKS + risk, 2 * holds[popcount(pool & cards)]
        found += int(pool & cards != 0)
    # The chances that the next player has nothing but such cards.
    for risk, cards in enumerate((own_sweeps, exposing)):
        rows[found], scales[found] = _FORCED + risk, 3 * (1 - holds[popcount(pool & ~cards)])
        found += int(popcount(pool & cards) >= size)
    return found
