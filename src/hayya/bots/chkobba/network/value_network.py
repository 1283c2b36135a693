"""The value network: it evaluates a position for the player who has just moved.

Its input is that player's information: the public position, their remaining cards, and their belief
about the others. Its outputs are the points still to come, as the lead of that player's team and as
the total of both teams. training/chkobba trains it.

A belief is one integer. Its low 40 bits are the card values that each seat could have captured with
and did not in this packet, using one of each value's four bits for each seat. Above them is a bit
for each seat that plays greedily: it takes the most that it can and lays its cheapest card.
"""

from functools import cache
from importlib.resources import files
from math import exp
from typing import NamedTuple

import numpy as np

from hayya.bots.bits import lowest_bit, wrapping_add
from hayya.bots.chkobba.engine import (
    ALL,
    CLUBS,
    MAX_MOVES,
    Position,
    apply_move,
    card_of,
    greedy_gain,
    list_moves,
    of_value,
    points,
    subset_count,
    unseen_by,
)
from hayya.bots.chkobba.exact_endgame import LAST_PACKET, LEADS, solve
from hayya.bots.chkobba.network.features import MAX_ACTIVE_FEATURES, encode
from hayya.bots.chkobba.network.sparse_layer import BLOCK, sparse_layer
from hayya.bots.kernel import Floats, Ints, aligned, compiled, inlined
from hayya.bots.rng import random_float
from hayya.games.chkobba.rules import PACKET, PLAYS

HIDDEN_1, HIDDEN_2 = 3 * BLOCK, BLOCK
# The second and third layers have a separate bucket of weights for each stage of a hand.
STAGES = 8
GREEDY = 1 << 40
# Converts a greedy player's move score to points.
_GREEDY_SCALE = 0.6


class Network(NamedTuple):
    """The weights, and scratch arrays for a forward pass."""

    first: Floats
    # Each bucket of these two ends with its bias.
    second: Floats
    third: Floats
    # The active features and the active units of the first hidden layer, each as rows and scales.
    rows: Ints
    scales: Floats
    active_rows: Ints
    active_scales: Floats
    hidden_1: Floats
    hidden_2: Floats
    moves: Ints
    values: Floats
    leads: Floats


def new_network(first: Floats, second: Floats, third: Floats) -> Network:
    def ints(size: int) -> Ints:
        return np.zeros(size, np.int64)

    def floats(size: int) -> Floats:
        return np.zeros(size, np.float32)

    scratch = (
        ints(MAX_ACTIVE_FEATURES),
        floats(MAX_ACTIVE_FEATURES),
        ints(HIDDEN_1 + 1),
        floats(HIDDEN_1 + 1),
    )
    units = floats(HIDDEN_1), floats(HIDDEN_2)
    return Network(
        first, second, third, *scratch, *units, ints(MAX_MOVES), floats(MAX_MOVES), LEADS
    )


@cache
def load_weights(players: int) -> dict[str, Floats]:
    """The three layers, and `outcomes`: how often a hand gives each pair of points."""
    with (
        (files(__package__) / f"value_network_{players}p.npz").open("rb") as file,
        np.load(file) as saved,
    ):
        return {name: aligned(saved[name]) for name in saved}


def load_network(players: int) -> Network:
    weights = load_weights(players)
    return new_network(weights["first"], weights["second"], weights["third"])


@inlined
def capturing_cards(position: Position) -> int:
    """Every card that would take something."""
    cards = 0
    for value in range(1, 11):
        cards |= of_value(value) if subset_count(position.sums, value) else 0
    return cards


@inlined
def update_belief(belief: int, position: Position, move: int, players: int) -> int:
    """A player who lays a card is believed not to hold a value that could have captured."""
    if (position.plays + 1) % (PACKET * players) == 0:
        return belief & ~ALL
    if move & ALL:
        return belief
    return belief | (capturing_cards(position) & CLUBS) << (position.plays & (players - 1))


@inlined
def stage_of(position: Position, players: int) -> int:
    """By the cards that the last mover still holds, the end of a packet, and the last 12 plays."""
    place = (position.plays - 1) % (PACKET * players)
    held = PACKET if place == PACKET * players - 1 else PACKET - 1 - place // players
    return held + 4 * (position.plays >= PLAYS - 12)


@compiled
def forward(
    network: Network, position: Position, hand: int, belief: int, players: int, bucket: int
) -> tuple[float, float, int, int]:
    """The lead and the total still to come, and the numbers of active features and units."""
    first, second, third, rows, scales, active_rows, active_scales, hidden_1, hidden_2 = network[:9]
    found, active = encode(position, hand, belief, players, rows, scales), 0
    for start in range(0, HIDDEN_1, BLOCK):
        units = sparse_layer(hidden_1, start, first, rows, scales, found)
        while units:
            unit = start + lowest_bit(units)
            active_rows[active], active_scales[active] = (
                bucket * (HIDDEN_1 + 1) + unit,
                hidden_1[unit],
            )
            active, units = active + 1, units & wrapping_add(units, -1)
    active_rows[active], active_scales[active] = bucket * (HIDDEN_1 + 1) + HIDDEN_1, 1
    sparse_layer(hidden_2, 0, second, active_rows, active_scales, active + 1)
    lead, total = third[bucket, 0, HIDDEN_2], third[bucket, 1, HIDDEN_2]
    for unit in range(HIDDEN_2):
        lead += third[bucket, 0, unit] * hidden_2[unit]
        total += third[bucket, 1, unit] * hidden_2[unit]
    return lead, total, found, active


@inlined
def evaluate(
    network: Network, position: Position, hand: int, belief: int, players: int
) -> tuple[float, float]:
    """The whole hand's expected lead, for the team that has just moved, and its total."""
    side = 1 if position.plays & 1 else -1
    if players == 2 and LAST_PACKET < position.plays < PLAYS:
        # The total is left out: a search never ends inside a packet.
        return side * solve(
            position, unseen_by(position, hand), hand, belief >> 40, network.leads
        ), 0.0
    if position.plays == PLAYS:
        first, other = points(position)
        return float(side * (first - other)), float(first + other)
    lead, total, _, _ = forward(
        network, position, hand, belief, players, stage_of(position, players)
    )
    return lead + side * (
        position.chkobbas - position.other_chkobbas
    ), total + position.chkobbas + position.other_chkobbas


@compiled
def evaluate_moves(
    network: Network, position: Position, hand: int, belief: int, players: int
) -> int:
    """Fill the network's moves and values, and return how many. A forced move gets 0."""
    found = list_moves(position, hand, network.moves)
    network.values[0] = 0
    for index in range(found if found > 1 else 0):
        move = network.moves[index]
        if belief & GREEDY << (position.plays & (players - 1)):
            network.values[index] = _GREEDY_SCALE * greedy_gain(position, card_of(move), move & ALL)
            continue
        rest = hand ^ 1 << card_of(move)
        next_belief = update_belief(belief, position, move, players)
        network.values[index] = evaluate(
            network, apply_move(position, move), rest, next_belief, players
        )[0]
    return found


@inlined
def softmax(values: Floats, found: int, temperature: float) -> None:
    """Turn the first `found` values into probabilities, in place."""
    best, total = values[0], 0.0
    for index in range(found):
        best = max(best, values[index])
    for index in range(found):
        values[index] = exp((values[index] - best) / temperature)
        total += values[index]
    for index in range(found):
        values[index] /= total


@inlined
def sample_index(probabilities: Floats, found: int, rng: Ints) -> int:
    left = random_float(rng)
    for index in range(found - 1):
        left -= probabilities[index]
        if left < 0:
            return index
    return found - 1
