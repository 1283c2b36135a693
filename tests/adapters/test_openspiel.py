import copy
import gc
import pickle
from collections import Counter
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import hayya
from hayya.adapters import action_of, move_of, observation_of
from hayya.adapters.openspiel import as_bot
from tests.support.play import EVERY_RULE_SET
from tests.support.spiel import load, states

SOME_RULES = [EVERY_RULE_SET[at] for at in (0, 7, 8, -2)]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["deal", "match"])
@pytest.mark.parametrize(("game", "options"), SOME_RULES)
def test_openspiels_own_test_passes(game, options, kind):
    spiel = load(game, episode=kind, **options)
    pyspiel.random_sim_test(spiel, num_sims=1, serialize=True, verbose=False)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "options"), SOME_RULES)
def test_chance_nodes_deal_a_match_that_the_rules_replay(game, options):
    *earlier, end = states(load(game, episode="match", **options), seed=3)
    decks = [each.deck for each in end.episode.decks]
    match = hayya.new_match(game, dealer=end.episode.first_dealer, decks=decks, **options)
    for state, action in zip(earlier, end.history(), strict=True):
        if state.is_player_node():
            assert state.current_player() == match.to_move
            legal = sorted(action_of(game, move) for move in match.legal_moves())
            assert state.legal_actions() == legal
            assert state.observation_tensor() == list(observation_of(match.view(match.to_move)))
            match = match.play(state.action_to_string(action))
    assert len(decks) > 1
    assert end.returns()[match.winner] == 1 == -end.returns()[1 - match.winner]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "options"), [("chkobba", {"cut_keep": True}), ("stovkahra", {"episode": "match"})]
)
def test_ismcts_plays_against_our_bots(game, options):
    spiel, rng = load(game, **options), np.random.RandomState(1)
    search = ismcts.ISMCTSBot(spiel, mcts.RandomRolloutEvaluator(1, rng), 2, 4, random_state=rng)
    sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    search.set_resampler(lambda state, seat: state.resample_from_infostate(seat, sampler))
    others = [as_bot(hayya.bot("greedy", seed=1))] * (spiel.num_players() - 1)
    state = spiel.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(rng.choice(state.legal_actions()))
        else:
            state.apply_action([search, *others][state.current_player()].step(state))
    assert state.returns()[0] == -state.returns()[1]


def test_our_bots_play_in_openspiels_own_loop():
    bots = [as_bot(hayya.bot(name, seed=1)) for name in ("greedy", "random")]
    games = [pyspiel.evaluate_bots(load("chkobba").new_initial_state(), bots, n) for n in range(8)]
    assert sum(first for first, _ in games) > 0


@pytest.mark.slow
@pytest.mark.parametrize(("game", "options"), SOME_RULES)
def test_information_states_have_perfect_recall(game, options):
    """States of one information state agree on all that the seat saw and did on the way there."""
    spiel = load(game, episode="match", **options)

    def path(history, seat):
        state, seen = spiel.new_initial_state(), []
        for action in history:
            if state.is_player_node():
                told = state.information_state_string(seat)
                seen.append((told, state.observation_string(seat), action))
            state.apply_action(action)
        return seen

    *_, end = states(spiel, seed=3)
    for seat in (0, 1):
        other = end.resample_from_infostate(seat, Random(seat).random)
        assert other.history() != end.history()
        seen = path(end.history(), seat)
        assert path(other.history(), seat) == seen
        assert len({told for told, _, _ in seen}) == len(seen)


def test_a_cut_card_that_was_thrown_in_is_remembered_by_the_seat_that_saw_it():
    def thrown_in(top):
        state = load("chkobba", cut_keep=True).new_initial_state()
        rest = [card for card in range(4, 40) if card != top]
        for action in [41, top, *rest[:5], 0, 1, 2, 3, *rest[5:], action_of("chkobba", "keep")]:
            state.apply_action(action)
        for action in range(40):
            state.apply_action(action)
        assert state.view(0).redeals == 1
        return state

    one, other = thrown_in(20), thrown_in(21)
    assert one.information_state_string(0) != other.information_state_string(0)
    assert one.information_state_string(1) == other.information_state_string(1)
    for seat in (0, 1):
        sample = one.resample_from_infostate(seat, Random(1).random)
        assert sample.information_state_string(seat) == one.information_state_string(seat)
    assert not one.get_game().get_type().provides_information_state_tensor


def test_chance_gathers_and_cuts_the_last_deals_tricks():
    walk = states(load("stovkahra", episode="match"), seed=3)
    state = next(each for each in walk if each.is_chance_node() and each.episode.decks)
    tricks, widths = state.episode.pack.tricks, []
    assert state.action_to_string(state.legal_actions()[0]) == "cut:1"
    while state.is_chance_node():
        assert len(Counter(chance for _, chance in state.chance_outcomes())) == 1
        widths.append(len(state.legal_actions()))
        state.apply_action(state.legal_actions()[0])
    assert widths == [31, *(each for left in range(32, 0, -4) for each in (left, 3, 2, 1))]
    *rest, top = state.episode.decks[-1].deck
    stack = [top, *rest]
    assert {frozenset(stack[at : at + 4]) for at in range(0, 32, 4)} == set(map(frozenset, tricks))


def test_games_and_states_survive_copying_and_outlive_their_game():
    spiel = pyspiel.load_game("hayya_chkobba(players=4,cut_keep=True)")
    state = next(each for each in states(spiel, seed=1) if each.is_player_node())
    assert pickle.loads(pickle.dumps(spiel)).new_initial_state().num_players() == 4
    copies = [state.clone(), copy.deepcopy(state), pickle.loads(pickle.dumps(state))]
    copies.append(spiel.deserialize_state(state.serialize()))
    before = str(state)
    del spiel
    gc.collect()
    for each in copies:
        assert (str(each), each.history()) == (before, state.history())
        each.apply_action(action_of("chkobba", "table"))
        sample = each.resample_from_infostate(1, Random(1).random)
        assert sample.observation_tensor(1) == each.observation_tensor(1)
    assert str(state) == before


def test_bad_input_is_named_and_changes_nothing():
    with pytest.raises(hayya.BadOption, match="when_void must be"):
        load("stovkahra", when_void="never")
    state = load("stovkahra").new_initial_state()
    with pytest.raises(hayya.IllegalMove, match="no outcome"):
        state.apply_action(0)
    with pytest.raises(hayya.IllegalMove, match="no seat's turn"):
        as_bot(hayya.bot("greedy")).step(state)
    state = next(each for each in states(load("stovkahra"), seed=1) if each.is_player_node())
    before = str(state), state.history()
    with pytest.raises(hayya.IllegalMove, match="Declare or pass first"):
        state.apply_action(0)
    with pytest.raises(hayya.BadOption, match="player must be"):
        state.resample_from_infostate(4, Random(1).random)
    assert (str(state), state.history()) == before
    assert move_of("stovkahra", state.legal_actions()[-1]) == "pass"
