"""The `ismcts` baseline: single-observer information set Monte Carlo tree search.

Cowling, Powley and Whitehouse, "Information Set Monte Carlo Tree Search" (2012).
"""

from math import log, sqrt
from random import Random

import numpy as np

from hayya.bots.chkobba.baselines import cut_decision
from hayya.bots.chkobba.engine import (
    MAX_MOVES,
    apply_move,
    card_of,
    deal_packet,
    list_moves,
    points,
    random_rollout,
)
from hayya.bots.chkobba.information_state import InformationState, encode_move, from_view
from hayya.bots.chkobba.search.determinization import determinize_uniform
from hayya.bots.kernel import Ints, compiled
from hayya.bots.protocol import Budget, best_of
from hayya.bots.rng import new_rng, random_below
from hayya.games.cards import Move
from hayya.games.chkobba.rules import PLAYS
from hayya.games.chkobba.view import ChkobbaView

# The best in benchmarks/chkobba_exploration.py; from 3 to 7 there is little between them.
EXPLORATION = 4.5
DEFAULT = Budget(iterations=10_000)
_BATCH = 1000

# A node's columns. REWARD adds up the leads of the team that made its move. Node 0 is the root,
# whose MOVE counts the nodes.
MOVE, CHILD, SIBLING, VISITS, AVAILABLE, REWARD = range(6)


def ismcts(
    view: ChkobbaView, random: Random, budget: Budget, exploration: float = EXPLORATION
) -> Move:
    if move := cut_decision(view):
        return move
    if len(view.moves) == 1:
        return view.moves[0]
    info, rng = from_view(view), new_rng(random)
    tree = np.zeros((16 * _BATCH, 6), np.int64)
    hands, pack = np.zeros(info.players, np.int64), np.zeros(40, np.int64)
    scratch = np.zeros((2, MAX_MOVES), np.int64)
    for size in budget.batches(_BATCH, DEFAULT):
        if tree[0, MOVE] + size >= len(tree):
            tree = np.concatenate([tree, np.zeros_like(tree)])
        _run_iterations(tree, info, size, exploration, hands, pack, scratch, rng)
    visits, child = {}, tree[0, CHILD]
    while child:
        visits[tree[child, MOVE]], child = tree[child, VISITS], tree[child, SIBLING]
    return best_of({each.move: visits.get(encode_move(each), 0) for each in view.choices}, random)


@compiled
def _run_iterations(
    tree: Ints,
    info: InformationState,
    iterations: int,
    exploration: float,
    hands: Ints,
    pack: Ints,
    scratch: Ints,
    rng: Ints,
) -> None:
    moves, path = scratch[0], scratch[1]
    for _ in range(iterations):
        left = determinize_uniform(info, hands, pack, rng)
        position, node, depth, untried = info.position, 0, 0, 0
        while position.plays < PLAYS and not untried:
            seat = position.plays % info.players
            if not hands[seat]:
                left = deal_packet(hands, pack, left, rng)
            best, best_bound = 0, -1e9
            for index in range(list_moves(position, hands[seat], moves)):
                child = tree[node, CHILD]
                while child and tree[child, MOVE] != moves[index]:
                    child = tree[child, SIBLING]
                if not child:
                    moves[untried] = moves[index]
                    untried += 1
                    continue
                tree[child, AVAILABLE] += 1
                visits = tree[child, VISITS]
                exploration_bonus = exploration * sqrt(log(tree[child, AVAILABLE]) / visits)
                if tree[child, REWARD] / visits + exploration_bonus > best_bound:
                    best, best_bound = child, tree[child, REWARD] / visits + exploration_bonus
            if untried:
                best = tree[0, MOVE] = tree[0, MOVE] + 1
                tree[best, MOVE], tree[best, AVAILABLE] = moves[random_below(rng, untried)], 1
                tree[best, SIBLING], tree[node, CHILD] = tree[node, CHILD], best
            node = path[depth] = best
            depth += 1
            hands[seat] ^= 1 << card_of(tree[node, MOVE])
            position = apply_move(position, tree[node, MOVE])
        first, other = points(random_rollout(position, hands, pack, left, rng))
        for step in range(depth):
            tree[path[step], VISITS] += 1
            tree[path[step], REWARD] += (
                other - first if (info.position.plays + step) & 1 else first - other
            )
