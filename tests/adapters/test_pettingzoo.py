import copy
import json
import pickle
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import hayya
from hayya.adapters import action_of, bot_action, episode, move_of
from hayya.adapters.pettingzoo import env
from tests.support.decks import chkobba_deck, stovkahra_deck
from tests.support.play import EVERY_RULE_SET, random_move


def masked(table, game, agent):
    return sorted(
        move_of(game, each) for each in np.flatnonzero(table.observe(agent)["action_mask"])
    )


@pytest.mark.slow
# An agent that has finished has no legal action, and PettingZoo remarks on that.
@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("kind", ["deal", "match"])
@pytest.mark.parametrize(("game", "options"), [EVERY_RULE_SET[at] for at in (0, 7, 8, -1)])
def test_pettingzoos_own_tests_pass(game, options, kind):
    api_test(env(game, episode=kind, **options), num_cycles=60)
    seed_test(lambda: env(game, episode=kind, **options), num_cycles=20)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["deal", "match"])
def test_under_all_rules_an_episode_is_the_match_of_its_seed(kind):
    for seed, (game, options) in enumerate(EVERY_RULE_SET):
        table, random = env(game, episode=kind, **options), Random(seed)
        table.reset(seed=seed)
        match = hayya.new_match(game, seed=seed, **options)
        while match.winner is None and (kind == "match" or match.deal_number == 1):
            assert not any([*table.terminations.values(), *table.rewards.values()])
            assert table.agent_selection == f"player_{match.to_move}"
            legal = [move for move in match.legal_moves() if kind == "match" or move != "enough"]
            assert masked(table, game, table.agent_selection) == sorted(legal)
            assert masked(table, game, f"player_{match.to_move ^ 1}") == []
            move = random_move(match, random) if kind == "match" else random.choice(legal)
            match = match.play(move)
            table.step(action_of(game, move))
        points = match.view(None).last_sheet.points
        lead = points[0] - points[1] if kind == "deal" else 1 - 2 * match.winner
        rewards = {}
        for agent in table.agent_iter():
            _, rewards[agent], terminated, truncated, _ = table.last()
            assert (terminated, truncated) == (True, False)
            table.step(None)
        assert rewards == {f"player_{n}": lead * (-1) ** n for n in range(match.rules.players)}


@pytest.mark.parametrize("game", ["chkobba", "stovkahra"])
def test_a_seed_fixes_its_episode_and_the_later_ones(game):
    def deals(table, seed):
        seen = []
        for each in (seed, None, None):
            table.reset(seed=each)
            seen.append(table.last()[0]["observation"].tobytes())
            table.step(bot_action(hayya.bot("random"), table.view(table.agent_selection)))
        return seen

    table = env(game)
    unseeded = deals(table, None) + deals(env(game), None)
    first, other = deals(table, 0), deals(table, 1)
    assert first == deals(table, np.int64(0)) == deals(env(game), 0)
    assert len({*unseeded, *first, *other}) == 12


def test_a_refused_action_or_reset_names_its_fault_and_changes_nothing():
    table = env("chkobba")
    deck = chkobba_deck("7D 5C KS", "AC AD AH", "2S 5H QC QD")
    table.reset(seed=1, options={"dealer": 1, "decks": [deck]})
    before = table.render()
    assert before.endswith("Table: 2S 5H QC QD\nHand: 5C 7D KS")
    for move, code in [("7D", "choose_capture"), ("AC", "not_in_hand"), ("keep", "no_cut_card")]:
        with pytest.raises(hayya.IllegalMove) as caught:
            table.step(action_of("chkobba", move))
        assert caught.value.code == code
    for arguments in ({"seed": "a"}, {"options": {"dealer": 2}}, {"options": {"decks": [["7D"]]}}):
        with pytest.raises(hayya.BadOption):
            table.reset(**arguments)
    with pytest.raises(hayya.BadOption, match="agent must be"):
        table.observe("player_2")
    for twin in (copy.deepcopy(table), pickle.loads(pickle.dumps(table))):
        twin.step(action_of("chkobba", "7D:2S+5H"))
        assert twin.render() != table.render() == before


@pytest.mark.parametrize("bad", [{"episode": "game"}, {"players": 3}, {"render_mode": "rgb_array"}])
def test_a_bad_option_is_named(bad):
    with pytest.raises(hayya.BadOption, match=f"{next(iter(bad))} must be"):
        env("chkobba", **bad)


def test_one_deal_is_played_out_even_past_a_hundred(capsys):
    table, bot = env("stovkahra", render_mode="human"), hayya.bot("greedy", seed=1)
    hands = ["AC AD AH AS TC TD TH TS", "8C 8D 8H 8S 9C 9D 9H 9S", "KC KD KH KS QC QD QH QS"]
    table.reset(options={"dealer": 3, "decks": [stovkahra_deck(*hands)]})
    with pytest.raises(hayya.IllegalMove, match='only with episode="match"'):
        table.step(action_of("stovkahra", "enough"))
    while view := table.view(table.agent_selection):
        last = view
        assert "enough" not in json.dumps(view.to_dict())
        table.step(bot_action(bot, view))
    assert last.scores[0] > 100
    assert len(last.tricks) == 7
    assert "Game to seat 0 and seat 2" in capsys.readouterr().out


def test_an_endless_episode_is_cut_short_as_a_draw(monkeypatch):
    monkeypatch.setitem(episode._MAX_LENGTH, "match", 2)
    table = env("chkobba", episode="match")
    table.reset(seed=1)
    table.step(np.flatnonzero(table.last()[0]["action_mask"])[0])
    assert table.last()[1:4] == (0, False, True)


@pytest.mark.parametrize("game", ["chkobba", "stovkahra"])
def test_the_state_is_every_seats_observation(game):
    table = env(game)
    table.reset(seed=1)
    seen = [table.observe(agent)["observation"] for agent in table.possible_agents]
    assert table.state_space.contains(table.state())
    assert table.state().reshape(len(seen), -1).tolist() == [each.tolist() for each in seen]
