"""Chkobba's levels, and the `ismcts` baseline."""

from functools import cache
from random import Random

from hayya.bots.chkobba.baselines import cut_decision
from hayya.bots.chkobba.exact_endgame import LAST_PACKET
from hayya.bots.chkobba.heuristics import beginner, casual
from hayya.bots.chkobba.information_state import from_view
from hayya.bots.chkobba.ismcts import ismcts
from hayya.bots.chkobba.network.value_network import evaluate_moves, load_network
from hayya.bots.chkobba.search import match_equity
from hayya.bots.chkobba.search.monte_carlo import estimate
from hayya.bots.protocol import Budget, Strategy, best_of
from hayya.games.cards import Move
from hayya.games.chkobba.view import ChkobbaView
from hayya.games.match import new_match

# The standard deviation of the noise added to Expert's evaluations, in points.
_EXPERT_NOISE = 0.15


def expert(view: ChkobbaView, random: Random, budget: Budget) -> Move:
    """Picks the move with the best value by the network, plus noise. It does not search."""
    if move := cut_decision(view):
        return move
    info, network = from_view(view), load_network(view.rules.players)
    evaluate_moves(network, info.position, info.hand, info.belief, info.players)
    values = zip(view.moves, network.values.tolist(), strict=False)
    return best_of({move: random.gauss(value, _EXPERT_NOISE) for move, value in values}, random)


def master(view: ChkobbaView, random: Random, budget: Budget) -> Move:
    if len(view.moves) == 1:
        return view.moves[0]
    # Otherwise the compiler would use up the first move's time.
    warm()
    estimates = estimate(view, random, budget, match_equity.is_near_end(view.rules, view.scores))
    return best_of({move: each.mean for move, each in estimates.items()}, random)


def expected_leads(view: ChkobbaView, random: Random, budget: Budget) -> dict[Move, float]:
    return {move: it.mean for move, it in estimate(view, random, budget, for_match=False).items()}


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
