"""The `ismcts` yardstick: single-observer information-set Monte Carlo tree search, by the book."""

from math import log, sqrt
from random import Random

import numpy as np

from hayya.bots.chkobba.baselines import routine
from hayya.bots.chkobba.engine import (
    MOST_MOVES,
    after,
    card_of,
    deal_packet,
    list_moves,
    play_out,
    points,
)
from hayya.bots.chkobba.knowledge import Knowledge, know, numbered
from hayya.bots.chkobba.sampling import deal_evenly
from hayya.bots.kernel import Ints, compiled, new_dice, roll
from hayya.bots.protocol import Budget, best_of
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
    if move := routine(view):
        return move
    if len(view.moves) == 1:
        return view.moves[0]
    known, dice = know(view), new_dice(random)
    tree = np.zeros((16 * _BATCH, 6), np.int64)
    hands, pack = np.zeros(known.players, np.int64), np.zeros(40, np.int64)
    working = np.zeros((2, MOST_MOVES), np.int64)
    for size in budget.batches(_BATCH, DEFAULT):
        if tree[0, MOVE] + size >= len(tree):
            tree = np.concatenate([tree, np.zeros_like(tree)])
        _grow(tree, known, size, exploration, hands, pack, working, dice)
    visits, child = {}, tree[0, CHILD]
    while child:
        visits[tree[child, MOVE]], child = tree[child, VISITS], tree[child, SIBLING]
    return best_of({each.move: visits.get(numbered(each), 0) for each in view.choices}, random)


@compiled
def _grow(
    tree: Ints,
    known: Knowledge,
    iterations: int,
    exploration: float,
    hands: Ints,
    pack: Ints,
    working: Ints,
    dice: Ints,
) -> None:
    moves, path = working[0], working[1]
    for _ in range(iterations):
        left = deal_evenly(known, hands, pack, dice)
        at, node, depth, untried = known.at, 0, 0, 0
        while at.plays < PLAYS and not untried:
            seat = at.plays % known.players
            if not hands[seat]:
                left = deal_packet(hands, pack, left, dice)
            best, best_bound = 0, -1e9
            for index in range(list_moves(at, hands[seat], moves)):
                child = tree[node, CHILD]
                while child and tree[child, MOVE] != moves[index]:
                    child = tree[child, SIBLING]
                if not child:
                    moves[untried] = moves[index]
                    untried += 1
                    continue
                tree[child, AVAILABLE] += 1
                visits = tree[child, VISITS]
                doubt = exploration * sqrt(log(tree[child, AVAILABLE]) / visits)
                if tree[child, REWARD] / visits + doubt > best_bound:
                    best, best_bound = child, tree[child, REWARD] / visits + doubt
            if untried:
                best = tree[0, MOVE] = tree[0, MOVE] + 1
                tree[best, MOVE], tree[best, AVAILABLE] = moves[roll(dice, untried)], 1
                tree[best, SIBLING], tree[node, CHILD] = tree[node, CHILD], best
            node = path[depth] = best
            depth += 1
            hands[seat] ^= 1 << card_of(tree[node, MOVE])
            at = after(at, tree[node, MOVE])
        first, other = points(play_out(at, hands, pack, left, dice))
        for step in range(depth):
            tree[path[step], VISITS] += 1
            tree[path[step], REWARD] += (
                other - first if (known.at.plays + step) & 1 else first - other
            )
