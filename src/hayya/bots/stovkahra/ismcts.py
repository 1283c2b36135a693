"""The `ismcts` baseline: single-observer information set Monte Carlo tree search.

Cowling, Powley and Whitehouse, "Information Set Monte Carlo Tree Search" (2012). It uses uniform
determinizations, one new node an iteration, random rollouts, the deal's point difference as the
reward, and the most visited card as the move. Its play may not change.
"""

import math
from random import Random

import numpy as np
from numpy.typing import NDArray

from hayya.bots.bits import lowest_bit
from hayya.bots.kernel import Ints, compiled
from hayya.bots.protocol import Budget, best_of
from hayya.bots.rng import new_rng
from hayya.bots.stovkahra import baselines
from hayya.bots.stovkahra.determinization import DealSampler, determinize, new_sampler, set_hands
from hayya.bots.stovkahra.engine import PACK, random_card
from hayya.bots.stovkahra.information_state import card_index, from_view
from hayya.bots.stovkahra.position import (
    PLAYED,
    TURN,
    lead_of,
    new_position,
    play,
    playable,
    random_rollout,
)
from hayya.games.cards import Move
from hayya.games.stovkahra.view import StovkahraView

# In points. benchmarks/stovkahra_exploration.py is the sweep that chose it.
EXPLORATION = 70.0
DEFAULT = Budget(iterations=10_000)
# A full tree stops growing, and the search goes on within it.
_MAX_NODES = 200_000
_VISITS, _AVAILABLE, _REWARD, _TRIED, _MOVER, _PARENT = range(6)


@compiled
def _run_iterations(
    iterations: int,
    exploration: float,
    sampler: DealSampler,
    current: Ints,
    nodes: Ints,
    children: NDArray[np.int32],
    used: int,
    position: Ints,
    hands: Ints,
    rng: Ints,
) -> int:
    """Returns how many nodes are in use. The root is node 0."""
    for _ in range(iterations):
        determinize(sampler, hands, rng)
        set_hands(position, current, hands)
        node = untried = 0
        while position[PLAYED] != PACK and not untried:
            cards = playable(position)
            untried, tried = cards & ~nodes[node, _TRIED], cards & nodes[node, _TRIED]
            chosen, most = 0, -math.inf
            while tried:
                card, tried = lowest_bit(tried), tried & (tried - 1)
                child = children[node, card]
                nodes[child, _AVAILABLE] += 1
                visits = nodes[child, _VISITS]
                exploration_bonus = math.sqrt(math.log(nodes[child, _AVAILABLE]) / visits)
                bound = nodes[child, _REWARD] / visits + exploration * exploration_bonus
                if bound > most:
                    chosen, most = card, bound
            if untried:
                if used == len(nodes):
                    break
                chosen = random_card(untried, rng)
                nodes[node, _TRIED] |= 1 << chosen
                nodes[used, _MOVER], nodes[used, _PARENT] = position[TURN], node
                nodes[used, _AVAILABLE] = 1
                children[node, chosen] = used
                used += 1
            node = children[node, chosen]
            play(position, chosen)
        random_rollout(position, rng)
        while node:
            nodes[node, _VISITS] += 1
            nodes[node, _REWARD] += lead_of(position, nodes[node, _MOVER])
            node = nodes[node, _PARENT]
    return used


def ismcts(
    view: StovkahraView, random: Random, budget: Budget, exploration: float = EXPLORATION
) -> Move:
    if move := baselines.non_card_move(view):
        return move
    cards = baselines.playable(view)
    if len(cards) == 1:
        return cards[0]
    info = from_view(view)
    sampler, rng = new_sampler(info), new_rng(random)
    most = (DEFAULT if budget == Budget() else budget).iterations or _MAX_NODES
    room = min(most, _MAX_NODES) + 1
    nodes, children = np.zeros((room, 6), np.int64), np.zeros((room, 32), np.int32)
    position, hands, used = new_position(), np.zeros(4, np.int64), 1
    for batch in budget.batches(500, DEFAULT):
        used = _run_iterations(
            batch, exploration, sampler, info.current, nodes, children, used, position, hands, rng
        )
    visits = {
        card: nodes[children[0, card_index(card, view.trump_card)], _VISITS] for card in cards
    }
    return best_of(visits, random)
