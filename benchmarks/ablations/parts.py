"""Master without one of its parts."""

from random import Random
from unittest.mock import patch

import numpy as np

from hayya.bots.chkobba import levels
from hayya.bots.chkobba.information_state import InformationState
from hayya.bots.chkobba.network.value_network import GREEDY
from hayya.bots.chkobba.search import match_equity, monte_carlo
from hayya.bots.chkobba.search.determinization import HandPosterior, infer_hands
from hayya.bots.chkobba.search.rollout_policy import RolloutPolicy
from hayya.bots.protocol import Budget, Strategy
from hayya.bots.stovkahra.master import master
from hayya.games.cards import Move
from hayya.games.chkobba.rules import PLAYS
from hayya.games.chkobba.view import ChkobbaView
from hayya.games.stovkahra.view import StovkahraView


def _infer_skilled_hands(info: InformationState, policy: RolloutPolicy) -> HandPosterior:
    posterior = infer_hands(info, policy)
    weights = np.diff(posterior.weights, prepend=0) * (posterior.hands < GREEDY)
    return posterior._replace(weights=weights.cumsum(axis=1))


def without_greedy_model(view: ChkobbaView, random: Random, budget: Budget) -> Move:
    with patch.object(monte_carlo, "infer_hands", _infer_skilled_hands):
        return levels.master(view, random, budget)


def without_match_play(view: ChkobbaView, random: Random, budget: Budget) -> Move:
    with patch.object(match_equity, "is_near_end", return_value=False):
        return levels.master(view, random, budget)


def from_play(first: int, strategy: Strategy) -> Strategy:
    """Expert plays until then, which leaves less chance between a choice and its result."""

    def choose(view: ChkobbaView, random: Random, budget: Budget) -> Move:
        player = strategy if len(view.plays) >= first else levels.expert
        return player(view, random, budget)

    return choose


def expert_with_cut_search(view: ChkobbaView, random: Random, budget: Budget) -> Move:
    """Expert's plays are quick, and a decision made once in a hand needs many hands."""
    return (levels.master if view.phase == "cut" else levels.expert)(view, random, budget)


def without_weighting(view: StovkahraView, random: Random, budget: Budget) -> Move:
    return master(view, random, budget, infers_from_play=False)


_MATCH_PLAY: list[Strategy] = [levels.master, without_match_play]
# For each part, a player with it and one without it.
PARTS: dict[str, dict[str, list[Strategy]]] = {
    "chkobba": {
        "greedy-model": [levels.master, without_greedy_model],
        "match-play": _MATCH_PLAY,
        "match-play-last-12": [from_play(PLAYS - 12, each) for each in _MATCH_PLAY],
        "match-play-last-6": [from_play(PLAYS - 6, each) for each in _MATCH_PLAY],
        "cut": [expert_with_cut_search, levels.expert],
    },
    "stovkahra": {"weighting": [master, without_weighting]},
}
