"""The solver of the last two packets, against OpenSpiel on small endings built from the rules."""

import json
from collections import Counter
from dataclasses import replace
from itertools import combinations, count
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms.get_all_states import get_all_states
from typer.testing import CliRunner

import hayya
from hayya.bots.arena import exploitability
from hayya.bots.chkobba.equilibrium import cfr, sequence_form
from hayya.bots.chkobba.equilibrium.sequence_form import build, canonical_move, sequences_at
from hayya.bots.chkobba.information_state import encode_move, from_view
from hayya.cli import app
from hayya.games.cards import without
from hayya.games.chkobba.rules import CARDS, PLAYS, ChkobbaRules
from hayya.games.chkobba.state import ChkobbaState

pytestmark = pytest.mark.slow


def ending(seed, left):
    """A random hand with this many cards to play, and those cards."""
    random, state = Random(seed), ChkobbaState(ChkobbaRules(), dealer=1)
    while state.pack:
        state = state.deal(tuple(random.sample(CARDS, 40)))
    while len(state.plays) < PLAYS - left:
        state = state.play(random.choice(state.legal_moves()))
    return replace(state, hands=((), ()), stock=()), (
        *state.hands[0],
        *state.hands[1],
        *state.stock,
    )


def in_openspiel(root, cards, size):
    """The ending as an extensive-form game, with no suits merged. Also each decision's view."""
    lines, views, outcomes, chances = [], ({}, {}), count(1), count(1)

    def add(state, undealt, size):
        if state.last_sheet:
            lead = state.scores[0] - state.scores[1]
            lines.append(f't "" {next(outcomes)} "" {{ {lead} {-lead} }}')
        elif not any(state.hands):
            deals = [
                (first, second)
                for first in combinations(undealt, size)
                for second in combinations(without(undealt, first), size)
            ]
            odds = " ".join(f'"d{at}" 1/{len(deals)}' for at in range(len(deals)))
            lines.append(f'c "" {next(chances)} "" {{ {odds} }} 0')
            for hands in deals:
                rest = without(undealt, hands[0] + hands[1])
                add(replace(state, hands=hands), rest, len(rest) // 2)
        else:
            view = state.view(state.to_move)
            known = views[view.seat]
            number = known.setdefault((view.hand, view.plays), (len(known) + 1, view))[0]
            moves = " ".join(f'"{move}"' for move in view.moves)
            lines.append(f'p "" {view.seat + 1} {number} "{number}" {{ {moves} }} 0')
            for move in view.moves:
                add(state.play(move), undealt, size)

    add(root, cards, size)
    text = "\n".join(['EFG 2 R "" { "0" "1" } ""', *lines])
    return pyspiel.load_efg_game(text), [dict(known.values()) for known in views]


def as_policy(spiel, views, game, plans, plays):
    """Our plans in OpenSpiel's terms. In the last packet a seat plays its best move."""
    table = {}
    states = get_all_states(spiel, include_terminals=False, to_string=pyspiel.State.history_str)
    for key, state in {each.information_state_string(): each for each in states.values()}.items():
        view = views[state.current_player()][int(key.rsplit("-", 1)[1])]
        info, seat = from_view(view), view.seat
        if len(view.plays) >= PLAYS - plays[1]:
            leads = dict(exploitability._exact_leads(view))
            weights = {max(leads, key=leads.get): 1}
        else:
            sequences = sequences_at(game, info.hand, info.moves[PLAYS - plays[0] :])
            shares = {game.moves[seat][each]: plans[seat][each] + 1e-30 for each in sequences}
            alike = {each.move: canonical_move(encode_move(each)) for each in view.choices}
            # Equivalent moves share evenly, or the choice of suit would be a signal.
            ways = Counter(alike.values())
            weights = {move: shares.get(each, 1) / ways[each] for move, each in alike.items()}
        named = {action: state.action_to_string(action) for action in state.legal_actions()}
        total = sum(weights.values())
        table[key] = [(action, weights.get(move, 0) / total) for action, move in named.items()]
    return table


# Two packets of two cards and one, or a single packet of three.
@pytest.mark.parametrize(("seed", "left", "size"), [(0, 6, 2), (1, 6, 2), (2, 6, 3)])
def test_values_and_best_responses_are_those_of_openspiel(seed, left, size):
    root, cards = ending(seed, left)
    spiel, views = in_openspiel(root, cards, size)
    game = build(from_view(root.view(0)).position, size)
    for iterations in (1, 3, 200):
        plans = cfr.solve(game, iterations)
        policy = as_policy(spiel, views, game, plans, (left, left - 2 * size))
        gap = -sum(cfr.guaranteed_lead(game, seat, plans[seat]) for seat in (0, 1))
        assert pyspiel.nash_conv(spiel, policy) == pytest.approx(gap, abs=1e-5)
        assert gap > 0.01 if iterations == 1 else gap >= -1e-6
    assert gap < 1e-4
    solver = pyspiel.CFRPlusSolver(spiel)
    for _ in range(100):
        solver.evaluate_and_update_policy()
    theirs = pyspiel.expected_returns(spiel.new_initial_state(), solver.average_policy(), -1, True)
    assert cfr.expected_lead(game, 0, *plans) == pytest.approx(theirs[0], abs=2e-3)


def test_a_game_that_outgrows_its_arrays_is_built_again(monkeypatch):
    position = from_view(ending(0, 8)[0].view(0)).position
    whole = build(position)
    monkeypatch.setattr(sequence_form, "_ROOM", 2)
    assert np.array_equal(build(position).payoffs, whole.payoffs)


class Perfect:
    def __init__(self, solved):
        self.solved, self.random = solved, Random(0)

    def choose(self, view):
        if len(view.plays) >= 30:
            return max(exploitability._exact_leads(view), key=lambda pair: pair[1])[0]
        plan = self.solved.plans[view.seat]
        return exploitability.equilibrium_move(self.solved.game, plan, view, self.random)


def test_the_equilibrium_gives_up_nothing_and_greedy_much():
    solved = exploitability.new_ending(0, 0)
    assert solved.error < 1e-4
    perfect = exploitability.measure(solved, Perfect(solved), 0, 1, Random(0))
    assert abs(perfect.to_equilibrium) < 1e-3
    assert perfect.in_last_packet == 0
    greedy = exploitability.measure(solved, hayya.bot("greedy", seed=0), 0, 1, Random(0))
    assert 0.02 < greedy.to_equilibrium < greedy.to_best_response < greedy.to_best_response_at_most
    assert greedy.in_last_packet > 0
    # Expert's choices are noisy, so a response to one sample of them is a poor one.
    expert = exploitability.measure(solved, hayya.bot("expert", seed=0), 0, 1, Random(0))
    assert 0 < expert.to_equilibrium <= expert.to_best_response < expert.to_best_response_at_most


def test_the_command_measures_a_bot_of_your_own(tmp_path):
    (tmp_path / "mine.py").write_text(
        "class First:\n def choose(self, view): print('thinking'); return view.moves[0]\n"
        "class Wrong:\n def choose(self, view): return 'pass'\n"
    )

    def run(name):
        words = ["exploitability", name, "--positions=1", "--seat=0", "--json"]
        return CliRunner().invoke(app, words)

    [row] = json.loads(run(f"{tmp_path}/mine.py:First").stdout)["endings"]
    # A bot that always chooses alike gives the same two samples.
    assert row["to_best_response"] == pytest.approx(row["to_best_response_at_most"])
    assert row["to_best_response"] > row["to_equilibrium"] > 0
    for name, words in [
        (f"{tmp_path}/mine.py:Wrong", "illegal move"),
        (f"{tmp_path}/mine.py:Other", "no class Other"),
        ("master+greedy", "no partner"),
    ]:
        assert words in run(name).stderr
