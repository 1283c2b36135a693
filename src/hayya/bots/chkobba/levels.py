"""Chkobba's levels, and the yardstick that needs compiled code."""

from functools import cache
from random import Random

from hayya.bots.chkobba import stakes
from hayya.bots.chkobba.baselines import routine
from hayya.bots.chkobba.ending import LAST_PACKET
from hayya.bots.chkobba.instinct import mind_for, weigh_moves
from hayya.bots.chkobba.ismcts import ismcts
from hayya.bots.chkobba.knowledge import know
from hayya.bots.chkobba.novices import beginner, casual
from hayya.bots.chkobba.search import estimate
from hayya.bots.protocol import Budget, Strategy, best_of
from hayya.games.cards import Move
from hayya.games.chkobba.view import ChkobbaView
from hayya.games.match import new_match

# How far Expert's glance can be off, in points.
_BLUR = 0.15


def expert(view: ChkobbaView, random: Random, budget: Budget) -> Move:
    """Counts the cards, and plays by the network's first glance without searching."""
    if move := routine(view):
        return move
    known, mind = know(view), mind_for(view.rules.players)
    weigh_moves(mind, known.at, known.hand, known.reading, known.players, False)
    worths = zip(view.moves, mind.worths.tolist(), strict=False)
    return best_of({move: random.gauss(worth, _BLUR) for move, worth in worths}, random)


def master(view: ChkobbaView, random: Random, budget: Budget) -> Move:
    if len(view.moves) == 1:
        return view.moves[0]
    # Otherwise the compiler would use up the first move's time.
    warm()
    estimates = estimate(view, random, budget, stakes.is_near_end(view.rules, view.scores))
    return best_of({move: each.mean for move, each in estimates.items()}, random)


@cache
def warm() -> None:
    """Compile every kernel, or load it from the cache."""
    for players in (2, 4):
        match = new_match("chkobba", seed=0, players=players, target=1, cut_keep=True)
        while match.winner is None:
            view = match.view(match.to_move)
            assert isinstance(view, ChkobbaView)
            # The cut card, the first play and the last packet each have kernels of their own.
            if len(view.plays) in (0, LAST_PACKET):
                once = Budget(iterations=1)
                ismcts(view, Random(0), once)
                expert(view, Random(0), once)
                estimate(view, Random(0), once, for_match=True)
            match = match.play(view.moves[0])


STRATEGIES: dict[str, Strategy] = {
    "ismcts": ismcts,
    "beginner": beginner,
    "casual": casual,
    "expert": expert,
    "master": master,
}
