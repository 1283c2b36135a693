"""A small network that judges a position at a glance, for the player who has just moved.

It sees only what that player could: the public position, their own remaining cards, and their
reading of the others. It answers with the points still to come, as the lead of that
player's team and as the total of both teams. training/chkobba teaches it by self-play.

It has two opinions. Its *judgement* is its best. Its *habit* foretells an opponent's choice, as
that of a good player who reads nothing into passes, and sees clearly for only one round.

A reading is one number. Its low 40 bits are the values that each seat has passed up in this packet,
one of each value's four bits for each seat. Above them is a bit for each seat that plays plainly:
it takes the most that it can and lays its cheapest card, as `greedy` and many people do.
"""

from functools import cache
from importlib.resources import files
from math import exp
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hayya.bots.chkobba.ending import LAST_PACKET, LEADS, solve
from hayya.bots.chkobba.engine import (
    ALL,
    CLUBS,
    MOST_MOVES,
    Position,
    after,
    card_of,
    list_moves,
    of_value,
    plain_gain,
    points,
    unseen_by,
    ways,
)
from hayya.bots.chkobba.features import FEATURES, MOST_FEATURES, describe
from hayya.bots.chkobba.vectors import BLOCK, fire
from hayya.bots.kernel import Floats, Ints, chance, compiled, inlined, lowest, plus
from hayya.games.chkobba.rules import PACKET, PLAYS

WIDE, NARROW = 3 * BLOCK, BLOCK
# Each layer has judgement's half, then habit's. In the later layers a half has a part for each of
# these stages of a hand.
STAGES = 8
# For `by_habit`. Numba would compile a kernel once more for a caller that wrote False.
BY_JUDGEMENT: bool = np.False_  # type: ignore[assignment]
PLAIN = 1 << 40
# Puts what a plain player counts on the scale of points.
_PLAIN_SCALE = 0.6


class Mind(NamedTuple):
    """The network's weights, and room for its working."""

    first: Floats
    # Each part of these two ends with its bias.
    second: Floats
    third: Floats
    # The features, and the wide units that they light, as rows of the next layer with their scales.
    rows: Ints
    scales: Floats
    lit_rows: Ints
    lit_scales: Floats
    wide: Floats
    narrow: Floats
    moves: Ints
    worths: Floats
    leads: Floats


def new_mind(first: Floats, second: Floats, third: Floats) -> Mind:
    def ints(size: int) -> Ints:
        return np.zeros(size, np.int64)

    def floats(size: int) -> Floats:
        return np.zeros(size, np.float32)

    working = ints(MOST_FEATURES), floats(MOST_FEATURES), ints(WIDE + 1), floats(WIDE + 1)
    units = floats(WIDE), floats(NARROW)
    return Mind(first, second, third, *working, *units, ints(MOST_MOVES), floats(MOST_MOVES), LEADS)


def aligned(weights: NDArray[Any]) -> Floats:
    """A copy that starts on a cache line, so that no vector is read across two."""
    room = np.zeros(weights.size + 16, np.float32)
    start = -room.ctypes.data % 64 // 4
    copy = room[start : start + weights.size].reshape(weights.shape)
    copy[...] = weights
    return copy


@cache
def learned(players: int) -> dict[str, Floats]:
    """The three layers, and `outcomes`: how often a hand gives each pair of points."""
    with (files(__package__) / f"instinct{players}.npz").open("rb") as file, np.load(file) as saved:
        return {name: aligned(saved[name]) for name in saved}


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
def stage_of(at: Position, players: int) -> int:
    """By the cards that the last mover still holds, the end of a packet, and the last 12 plays."""
    place = (at.plays - 1) % (PACKET * players)
    held = PACKET if place == PACKET * players - 1 else PACKET - 1 - place // players
    return held + 4 * (at.plays >= PLAYS - 12)


@compiled
def glance(
    mind: Mind, at: Position, hand: int, reading: int, players: int, part: int
) -> tuple[float, float, int, int]:
    """The lead and the total still to come; and how many features and wide units were used."""
    first, second, third, rows, scales, lit_rows, lit_scales, wide, narrow = mind[:9]
    found, lit = describe(at, hand, reading, players, rows, scales), 0
    for feature in range(found if part >= STAGES else 0):
        rows[feature] += FEATURES
    for start in range(0, WIDE, BLOCK):
        units = fire(wide, start, first, rows, scales, found)
        while units:
            unit = start + lowest(units)
            lit_rows[lit], lit_scales[lit] = part * (WIDE + 1) + unit, wide[unit]
            lit, units = lit + 1, units & plus(units, -1)
    lit_rows[lit], lit_scales[lit] = part * (WIDE + 1) + WIDE, 1
    fire(narrow, 0, second, lit_rows, lit_scales, lit + 1)
    lead, total = third[part, 0, NARROW], third[part, 1, NARROW]
    for unit in range(NARROW):
        lead += third[part, 0, unit] * narrow[unit]
        total += third[part, 1, unit] * narrow[unit]
    return lead, total, found, lit


@inlined
def outlook(
    mind: Mind, at: Position, hand: int, reading: int, players: int, by_habit: bool
) -> tuple[float, float]:
    """The whole hand's expected lead, for the team that has just moved, and its total."""
    side = 1 if at.plays & 1 else -1
    if players == 2 and LAST_PACKET < at.plays < PLAYS:
        # The total is left out: a search never ends inside a packet.
        return side * solve(at, unseen_by(at, hand), hand, reading >> 40, mind.leads), 0.0
    if at.plays == PLAYS:
        first, other = points(at)
        return float(side * (first - other)), float(first + other)
    part = stage_of(at, players) + STAGES * by_habit
    lead, total, _, _ = glance(mind, at, hand, 0 if by_habit else reading, players, part)
    return lead + side * (at.chkobbas - at.other_chkobbas), total + at.chkobbas + at.other_chkobbas


@compiled
def weigh_moves(
    mind: Mind, at: Position, hand: int, reading: int, players: int, by_habit: bool
) -> int:
    """Fill the mind's moves and worths, and say how many. A lone move is not weighed."""
    found = list_moves(at, hand, mind.moves)
    mind.worths[0] = 0
    for index in range(found if found > 1 else 0):
        move = mind.moves[index]
        if reading & PLAIN << (at.plays & (players - 1)):
            mind.worths[index] = _PLAIN_SCALE * plain_gain(at, card_of(move), move & ALL)
            continue
        rest, noted = hand ^ 1 << card_of(move), read_on(reading, at, move, players)
        mind.worths[index] = outlook(mind, after(at, move), rest, noted, players, by_habit)[0]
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
