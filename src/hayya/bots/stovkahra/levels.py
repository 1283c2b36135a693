"""Stovkahra's players that run on the compiled engine."""

from dataclasses import replace
from functools import cache
from random import Random

from hayya.bots.protocol import Budget, Strategy
from hayya.bots.stovkahra.beginner import beginner
from hayya.bots.stovkahra.expected_leads import expected_leads
from hayya.bots.stovkahra.ismcts import ismcts
from hayya.bots.stovkahra.master import estimates, master
from hayya.games.cards import Move
from hayya.games.stovkahra.notation import PASS
from hayya.games.stovkahra.rules import CARDS, SEATS, StovkahraRules
from hayya.games.stovkahra.state import StovkahraState
from hayya.games.stovkahra.view import StovkahraView

__all__ = ["STRATEGIES", "expected_leads", "warm"]

_CASUAL_DEALS = 4
_EXPERT_DEALS = 40


def casual(view: StovkahraView, random: Random, budget: Budget) -> Move:
    """Master's search with very few determinizations, and no inference from plays."""
    return master(view, random, replace(budget, iterations=_CASUAL_DEALS), infers_from_play=False)


def expert(view: StovkahraView, random: Random, budget: Budget) -> Move:
    """The same with more determinizations."""
    return master(view, random, replace(budget, iterations=_EXPERT_DEALS), infers_from_play=False)


@cache
def warm() -> None:
    """Compile or load every kernel that the players use."""
    state = StovkahraState(StovkahraRules(matchsticks=10), dealer=SEATS - 1).deal(CARDS)
    for _ in range(SEATS):
        state = state.play(PASS)
    for search in (beginner, estimates, ismcts):
        search(state.view(0), Random(0), Budget(iterations=1))


def _warmed(strategy: Strategy) -> Strategy:
    def choose(view: StovkahraView, random: Random, budget: Budget) -> Move:
        # Otherwise the compiler would use up the first move's time.
        warm()
        return strategy(view, random, budget)

    return choose


STRATEGIES: dict[str, Strategy] = {
    strategy.__name__: _warmed(strategy) for strategy in (ismcts, beginner, casual, expert, master)
}
