"""A small network that judges a position at a glance, for the player who has just moved.

It sees only what that player could: the public position, their own remaining cards, and their
reading of the others. It answers with the points still to come, as the lead of that
player's team and as the total of both teams. training/chkobba.py teaches it by self-play.

A reading is one number. Its low 40 bits are the values that each seat has passed up in this packet,
one of each value's four bits for each seat. Above them is a bit for each seat that plays plainly:
it takes the most that it can and lays its cheapest card, as `greedy` and many people do.
"""

from functools import cache
from importlib.resources import files
from math import comb, exp
from typing import NamedTuple

import numpy as np

from hayya.bots.chkobba.ending import LAST_PACKET, LEADS, solve
from hayya.bots.chkobba.engine import (
    ALL,
    CLUBS,
    DIAMONDS,
    HAYYA,
    MOST_MOVES,
    SEVENS,
    SIXES,
    Position,
    after,
    card_of,
    list_moves,
    of_value,
    plain_gain,
    points,
    sums_without,
    ways,
)
from hayya.bots.kernel import Floats, Ints, chance, compiled, count, inlined, lowest
from hayya.games.chkobba.rules import PACKET, PLAYS

WIDE, NARROW = 128, 32
MOST_FEATURES = 48
PLAIN = 1 << 40
# Puts what a plain player counts on the scale of points.
_PLAIN_SCALE = 0.3

# Where each group of features starts among the first layer's rows.
_SIZES = [72, 22, 22, 21, 49, 25, 25, 10, 10, 20, 5, 1200, 600, 50, 96]
(
    _TURN,
    _OWN_CARDS,
    _THEIR_CARDS,
    _CARD_LEAD,
    _DIAMONDS,
    _SEVENS,
    _SIXES,
    _HAYYA,
    _TABLE_SIZE,
    _SWEEP,
    _RISKS,
    _VALUES,
    _HELD,
    _PASSED,
    _PLAIN,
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


class Mind(NamedTuple):
    """The network's weights, and room for its working."""

    first: Floats
    # The last column of these two is the bias.
    second: Floats
    third: Floats
    rows: Ints
    scales: Floats
    wide: Floats
    narrow: Floats
    moves: Ints
    worths: Floats
    leads: Floats


def new_mind(first: Floats, second: Floats, third: Floats) -> Mind:
    def floats(size: int) -> Floats:
        return np.zeros(size, np.float32)

    rows, moves = np.zeros(MOST_FEATURES, np.int64), np.zeros(MOST_MOVES, np.int64)
    working = floats(MOST_FEATURES), floats(WIDE), floats(NARROW)
    return Mind(first, second, third, rows, *working, moves, floats(MOST_MOVES), LEADS)


@cache
def learned(players: int) -> dict[str, Floats]:
    """The three layers, and `outcomes`: how often a hand gives each pair of points."""
    with (files(__package__) / f"instinct{players}.npz").open("rb") as file, np.load(file) as saved:
        return {name: saved[name].astype(np.float32) for name in saved}


def mind_for(players: int) -> Mind:
    weights = learned(players)
    return new_mind(weights["first"], weights["second"], weights["third"])


@inlined
def takers(at: Position) -> int:
    """Every card that would take something."""
    cards = 0
    for value in range(1, 11):
        cards |= of_value(value) if ways(at.sums, value) else 0
    return cards


@inlined
def read_on(reading: int, at: Position, move: int, players: int) -> int:
    """A player who lays a card seems not to hold a value that would have taken."""
    if (at.plays + 1) % (PACKET * players) == 0:
        return reading & ~ALL
    if move & ALL:
        return reading
    return reading | (takers(at) & CLUBS) << (at.plays & (players - 1))


@inlined
def _takers_of_seven(at: Position) -> int:
    if not at.table & SEVENS:
        return 0
    cards, others = SEVENS, sums_without(at.sums, lowest(SEVENS))
    for value in range(8, 11):
        if ways(others, value - 7) and not at.table & of_value(value):
            cards |= of_value(value)
    return cards


@inlined
def _place(card: int, table: int, hand: int, unseen: int) -> int:
    return 1 if card & table else 2 if card & hand else 3 if card & unseen else 0


@inlined
def _describe(mind: Mind, at: Position, hand: int, reading: int, players: int) -> int:
    """Fill the mind's rows and scales with this position's features, and say how many."""
    rows, scales, table = mind.rows, mind.scales, at.table
    team = (at.plays - 1) & 1
    own, theirs = (at.other_pile, at.pile) if team else (at.pile, at.other_pile)
    unseen = ALL & ~(table | own | theirs | hand)
    unlikely = ((reading >> (at.plays & (players - 1))) & CLUBS) * 15
    rows[0] = _TURN + 2 * at.plays + int(at.last_capturer == team)
    rows[1] = _OWN_CARDS + min(21, count(own))
    rows[2] = _THEIR_CARDS + min(21, count(theirs))
    rows[3] = _CARD_LEAD + 10 + max(-10, min(10, count(own) - count(theirs)))
    rows[4] = _DIAMONDS + 7 * min(6, count(own & DIAMONDS)) + min(6, count(theirs & DIAMONDS))
    rows[5] = _SEVENS + 5 * count(own & SEVENS) + count(theirs & SEVENS)
    rows[6] = _SIXES + 5 * count(own & SIXES) + count(theirs & SIXES)
    rows[7] = _HAYYA + 2 * _place(HAYYA, table, hand, unseen) + count(own & HAYYA)
    rows[8] = _TABLE_SIZE + min(9, count(table))
    # Who plays plainly, counting seats from the one that has just moved.
    plain = (reading >> 40) * (1 + (1 << players)) >> ((at.plays - 1) & (players - 1))
    rows[9] = _PLAIN + 16 * (at.plays // 6) + (plain & ((1 << players) - 1))
    found, total, taking, near_diamonds = 10, 0, 0, 0
    for index in range(10):
        cards = 15 << (4 * index)
        lying, hidden, held = count(table & cards), count(unseen & cards), count(hand & cards)
        summed = int(ways(at.sums, index + 1) > lying)
        diamond = _place(cards & DIAMONDS, table, hand, unseen)
        rows[found] = _VALUES + 120 * index + 40 * lying + 8 * hidden + 2 * diamond + summed
        found += 1
        # These two rows are written either way, and count only if they apply.
        reach = 2 if lying else summed
        rows[found] = (
            _HELD + 60 * index + 30 * (held > 1) + 15 * (diamond == 2) + 3 * hidden + reach
        )
        found += int(held > 0)
        rows[found] = _PASSED + 5 * index + hidden
        found += int(unlikely & cards != 0)
        total += lying * (index + 1)
        taking |= cards if reach else 0
        near_diamonds |= cards if diamond == 1 else 0
    sweepers = of_value(total) if 0 < total <= 10 else 0
    flags = 10 * (hand & sweepers != 0) + 5 * (unlikely & sweepers != 0)
    rows[found] = _SWEEP + flags + count(unseen & sweepers)
    found += int(sweepers != 0)
    for place in range(found):
        scales[place] = 1

    # The chances that the next player can sweep, or take the 7D, a seven, a diamond, anything.
    size = PACKET - at.plays // players % PACKET
    pool = unseen & ~unlikely if count(unseen & ~unlikely) >= size else unseen
    sevens = _takers_of_seven(at)
    hayya = sevens if table & HAYYA else taking & HAYYA
    diamonds = near_diamonds | taking & DIAMONDS
    for risk, cards in enumerate((sweepers, hayya, sevens | taking & SEVENS, diamonds, taking)):
        rows[found] = _RISKS + risk
        scales[found] = 2 * _HOLDS[size, count(pool), count(pool & cards)]
        found += int(pool & cards != 0)
    return found


@compiled
def glance(
    mind: Mind, at: Position, hand: int, reading: int, players: int
) -> tuple[float, float, int]:
    """The lead and the total still to come, and how many features were used."""
    first, second, third, rows, scales, wide, narrow = mind[:7]
    found = _describe(mind, at, hand, reading, players)
    for unit in range(WIDE):
        wide[unit] = 0
    for feature in range(found):
        row, scale = first[rows[feature]], scales[feature]
        for unit in range(WIDE):
            wide[unit] += scale * row[unit]
    for unit in range(WIDE):
        wide[unit] = max(wide[unit], np.float32(0))
    lead, total = third[0, NARROW], third[1, NARROW]
    for unit in range(NARROW):
        row = second[unit]
        heard = row[WIDE]
        for source in range(WIDE):
            heard += row[source] * wide[source]
        heard = narrow[unit] = max(heard, np.float32(0))
        lead += third[0, unit] * heard
        total += third[1, unit] * heard
    return lead, total, found


@inlined
def outlook(mind: Mind, at: Position, hand: int, reading: int, players: int) -> tuple[float, float]:
    """The whole hand's expected lead, for the team that has just moved, and its total."""
    side = 1 if at.plays & 1 else -1
    if players == 2 and LAST_PACKET < at.plays < PLAYS:
        # The total is left out: a search never ends inside a packet.
        unseen = ALL & ~(at.table | at.pile | at.other_pile | hand)
        return side * solve(at, unseen, hand, reading >> 40, mind.leads), 0.0
    if at.plays == PLAYS:
        first, other = points(at)
        return float(side * (first - other)), float(first + other)
    lead, total, _ = glance(mind, at, hand, reading, players)
    return lead + side * (at.chkobbas - at.other_chkobbas), total + at.chkobbas + at.other_chkobbas


@compiled
def weigh_moves(mind: Mind, at: Position, hand: int, reading: int, players: int) -> int:
    """Fill the mind's moves and worths, and say how many. A lone move is not weighed."""
    found = list_moves(at, hand, mind.moves)
    mind.worths[0] = 0
    for index in range(found if found > 1 else 0):
        move = mind.moves[index]
        if reading & PLAIN << (at.plays & (players - 1)):
            mind.worths[index] = _PLAIN_SCALE * plain_gain(at, card_of(move), move & ALL)
            continue
        rest, noted = hand ^ 1 << card_of(move), read_on(reading, at, move, players)
        mind.worths[index] = outlook(mind, after(at, move), rest, noted, players)[0]
    return found


@inlined
def soften(worths: Floats, found: int, slack: float) -> None:
    """Turn worths into chances: a move that is `slack` points worse is e times less likely."""
    best, total = worths[0], 0.0
    for index in range(found):
        best = max(best, worths[index])
    for index in range(found):
        worths[index] = exp((worths[index] - best) / slack)
        total += worths[index]
    for index in range(found):
        worths[index] /= total


@inlined
def pick(chances: Floats, found: int, dice: Ints) -> int:
    left = chance(dice)
    for index in range(found - 1):
        left -= chances[index]
        if left < 0:
            return index
    return found - 1
