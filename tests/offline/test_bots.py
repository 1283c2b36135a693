"""The browser's computer players and hints, under Node, against the server's."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

import hayya
from hayya.bots.chkobba.information_state import from_view
from hayya.bots.chkobba.network.value_network import evaluate_moves, load_network
from hayya.bots.protocol import Budget
from hayya.bots.stovkahra import information_state
from hayya.bots.stovkahra.master import estimates
from hayya.bots.stovkahra.network.policy_network import load_weights, score_cards
from hayya.bots.stovkahra.position import playable
from hayya.coach.protocol import analyst_for
from hayya.coach.wording import reason
from tools.node_program import NodeProgram, bundle

pytestmark = pytest.mark.slow

LEVELS = ["beginner", "casual", "expert", "strongest"]
# Each is short, and between them they have every option.
MATCHES = [
    ("chkobba", {"target": 4, "cut_keep": True}),
    ("chkobba", {"players": 4, "target": 3, "margin": 2}),
    ("stovkahra", {"when_void": "free", "shuffle": "deal"}),
    ("stovkahra", {"when_void": "overtrump", "combinations": "sumice", "matchsticks": 3}),
]
FROM_THE_SEARCH = {"more_points", "likelier_win", "close_call", "only_move"}


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    program = NodeProgram(bundle("bot", tmp_path_factory.mktemp("bot")))
    yield program
    program.close()


def root_mean_square(errors):
    return np.sqrt(np.mean(np.square(errors)))


def views(game, rules, seed):
    """The mover's view at each turn of a match between greedy players."""
    match, greedy = hayya.new_match(game, seed=seed, **rules), hayya.bots.bot("greedy", seed=seed)
    while match.to_move is not None:
        view = match.view(match.to_move)
        yield view
        match = match.play(greedy.choose(view))


@pytest.mark.parametrize(("game", "rules"), MATCHES)
def test_all_levels_play_a_match_out_and_call_only_a_true_enough(browser, game, rules):
    match, random = hayya.new_match(game, seed=1, **rules), Random(1)
    while match.to_move is not None:
        view = match.view(match.to_move)
        move = browser.ask({"view": view, "level": random.choice(LEVELS), "seed": 1})
        assert move in view.moves
        assert (move == "enough") == ("enough" in view.moves and view.scores[view.seat % 2] >= 100)
        match = match.play(move)


def test_enough_is_not_called_where_the_arena_withholds_it(browser):
    view = next(each for each in views("stovkahra", {}, seed=1) if each.phase == "play")
    view = replace(view, scores=(100, 100), moves=view.moves[:-1])
    assert browser.ask({"view": view, "level": "casual", "seed": 1}) in view.moves


@pytest.mark.parametrize(("game", "rules"), MATCHES)
def test_a_hints_reasons_are_among_the_servers_and_name_a_rival(browser, game, rules):
    analyst, checked = analyst_for(game), 0
    for view in list(views(game, rules, seed=2))[-45:]:
        hint = browser.ask({"view": view})
        move, first = hint["move"], hint["reasons"][0]["data"]
        rival = first.pop("than", first.get("move"))
        choices = [each for each in view.moves if each != "enough"]
        if view.phase == "play" and len(choices) > 1 and move != "enough":
            assert rival in set(choices) - {move}
        true = [
            (each.code, each.data)
            for other in ([rival, "enough"] if rival and game == "stovkahra" else view.moves)
            if other != move and (game == "stovkahra" or rival in (None, other))
            for each in analyst.explain(view, move, other)
        ]
        assert 1 <= len(hint["reasons"]) <= 3
        for each in hint["reasons"]:
            assert reason(each["code"], **each["data"]).message
            if each["code"] not in FROM_THE_SEARCH:
                assert (each["code"], each["data"]) in true
                checked += 1
    assert checked >= 15


@pytest.mark.parametrize("players", [2, 4])
def test_the_small_value_network_is_close_to_the_servers(browser, players):
    """A feature that differs from the Python's would put it far off."""
    network, errors = load_network(players), []
    for view in views("chkobba", {"players": players}, seed=3):
        if len(view.moves) > 1 and len(view.plays) < 30:
            info = from_view(view)
            evaluate_moves(network, info.position, info.hand, info.belief, players)
            small = browser.ask({"view": view, "values": True})
            errors += [ours - its for ours, its in zip(small, network.values, strict=False)]
    assert len(errors) > 200
    assert root_mean_square(errors) < 0.16


@pytest.mark.parametrize("when_void", ["trump", "overtrump", "free"])
def test_stovkahras_network_and_search_agree_with_masters(browser, when_void):
    logit_errors, gap_errors, logits = [], [], np.zeros(32, np.float32)
    for view in list(views("stovkahra", {"when_void": when_void}, seed=4))[:36]:
        if view.phase == "play" and len(view.moves) > 2:
            position = information_state.from_view(view).current
            score_cards(position, playable(position), load_weights(), logits)
            masters = estimates(view, Random(0), Budget(iterations=1000))
            ours = browser.ask({"view": view, "values": True})
            for each in ours:
                index = information_state.card_index(each["move"], view.trump_card)
                logit_errors.append(each["logit"] - logits[index])
            errors = [each["points"] - masters[each["move"]].points for each in ours]
            # What all the cards share is the luck of the samples.
            gap_errors += list(errors - np.mean(errors))
    assert len(gap_errors) > 30
    # The weights are rounded, and the search is short.
    assert root_mean_square(logit_errors) < 0.25
    assert root_mean_square(gap_errors) < 1.2
