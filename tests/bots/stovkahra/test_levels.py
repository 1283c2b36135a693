"""The players that search: legal, repeatable, blind to hidden cards, and sensible."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

import hayya
from hayya.bots.protocol import Budget
from hayya.bots.stovkahra import master, match_equity, position
from hayya.bots.stovkahra.engine import PACK, combination_points
from hayya.bots.stovkahra.levels import STRATEGIES
from hayya.bots.stovkahra.network import policy_network
from tests.support.play import EVERY_RULE_SET, play, positions, stovkahra
from tests.support.twins import twin

pytestmark = pytest.mark.slow
everyone = pytest.mark.parametrize("name", STRATEGIES)


def choice(name, view, seed=0, iterations=50):
    return hayya.bot(name, seed=seed, iterations=iterations).choose(view)


@everyone
def test_matches_are_played_out_under_every_option_with_no_false_call(name):
    for seed, (game, options) in enumerate(EVERY_RULE_SET):
        if game != "stovkahra":
            continue
        match = hayya.new_match(game, seed=seed, **options)
        bot = hayya.bot(name, iterations=4, seed=0)
        while match.winner is None:
            view = match.view(match.to_move)
            move = bot.choose(view)
            if view.phase != "settle":
                assert (move == "enough") == (view.scores[view.seat % 2] >= 100)
            match = match.play(move)


@everyone
def test_other_hidden_cards_give_the_same_move_in_every_phase(name):
    random, phases = Random(0), set()
    for match in positions(hayya.new_match("stovkahra", seed=3, matchsticks=2)):
        if (seat := match.to_move) is not None:
            view = match.view(seat)
            assert choice(name, view) == choice(name, twin(match, seat, random).view(seat))
            phases.add(view.phase)
    assert phases == {"declare", "play", "settle"}


def first_lead(*hands, **options):
    return play(stovkahra(*hands, **options), "pass pass pass pass").view(0)


def test_the_last_deal_plays_no_part_in_an_estimate():
    views = (match.view(match.to_move) for match in positions(hayya.new_match("stovkahra", seed=1)))
    view = next(view for view in views if view.last_sheet and view.phase == "play")
    budget = Budget(iterations=50)
    forgotten = master.estimates(replace(view, last_sheet=None), Random(0), budget)
    assert master.estimates(view, Random(0), budget) == forgotten


def test_estimates_cover_the_legal_cards_and_their_errors_are_true():
    view = play(stovkahra("AC KD 8C 7H 9C 8D JS TH"), "pass pass pass pass AC").view(1)
    runs = [master.estimates(view, Random(seed), Budget(iterations=200)) for seed in range(60)]
    assert list(runs[0]) == view.legal_moves()[:-1]
    for card in runs[0]:
        spread = np.std([run[card].points for run in runs])
        assert np.mean([run[card].points_error for run in runs]) == pytest.approx(spread, rel=0.3)


@pytest.mark.parametrize("name", ["ismcts", "casual", "expert", "master"])
def test_the_first_trick_is_trumped_with_the_seven(name):
    hands = "AC KC QC 8D 9D TD JD QD", "JC TC 7D KD AD 7H 8H 9H", "9C 8C 7C TH JH QH KH AH"
    match = play(stovkahra(*hands, "7S 8S 9S TS JS QS KS AS"), "pass pass pass pass AC TC 7C")
    assert choice(name, match.view(3), iterations=500) == "7S"


def test_master_makes_sure_of_a_hundred():
    view = first_lead("AS 8S 7C 8C 9D TD 8H 9H", "", "", "KS")
    # Early in a game the ace of trumps can wait. Here its six points win.
    assert choice("master", view, iterations=2000) != "AS"
    assert choice("master", replace(view, scores=(94, 99))) == "AS"


def test_master_values_keeping_the_opponents_under_fifty():
    view = first_lead("AS 8S 7C 8C 9D TD 8H 9H", "", "", "KS")
    under, over = (
        master.estimates(replace(view, scores=(94, theirs)), Random(0), Budget(iterations=50))
        for theirs in (49, 50)
    )
    assert under["AS"].value == pytest.approx(over["AS"].value + 0.1, abs=1e-4)


@pytest.mark.parametrize(
    ("sticks", "move"), [((0, 9), "subtract"), ((8, 9), "add"), ((0, 1), "add")]
)
def test_master_settles_for_the_series(sticks, move):
    # A false call by seat 1 gives the first team two matchsticks.
    view = play(stovkahra(matchsticks=10), "pass enough").view(0)
    moves = ("add", "subtract") if sticks[1] >= 2 else ("add",)
    assert choice("master", replace(view, matchsticks=sticks, moves=moves)) == move


@pytest.mark.parametrize("goal", [1, 2, 10, 20])
def test_series_equity_is_symmetric_and_grows_with_matchsticks(goal):
    chances = match_equity.series_equity(goal)[:goal, :goal]
    assert chances + chances.T == pytest.approx(np.ones((goal, goal)), abs=1e-4)
    assert (np.diff(chances, axis=0) > 0).all()


def test_outcome_probabilities_sum_to_one_and_favour_the_team_ahead():
    table = match_equity.outcome_probabilities()
    assert table.sum(axis=2) == pytest.approx(np.ones((100, 100)), abs=0.002)
    assert table[90, 10, :2].sum() > 0.85 > 0.15 > table[10, 90, :2].sum()


def test_the_policy_sees_no_hidden_card_and_stays_within_its_rows():
    random, board = Random(0), position.new_position()
    assert len(policy_network.load_weights()) == policy_network.ROWS
    for deal in range(60):
        deck = 1 << np.array(random.sample(range(32), 32))
        position.deal(board, deck, deal % 3, combination_points("club"))
        while board[position.PLAYED] != PACK:
            blind = board.copy()
            blind[[seat for seat in range(4) if seat != board[position.TURN]]] = 0
            assert policy_network.observe(blind) == policy_network.observe(board)
            card = random.choice([c for c in range(32) if position.playable(board) >> c & 1])
            rows = policy_network.features(policy_network.observe(board), card)
            assert list(rows) == sorted(set(rows))
            assert 0 <= rows[0] < rows[-1] < policy_network.ROWS
            position.play(board, card)
