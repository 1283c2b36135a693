from dataclasses import replace
from itertools import islice

import pytest

import hayya
from hayya.bots.protocol import Budget
from hayya.coach.hints import hint
from tests.support.play import EVERY_RULE_SET, chkobba, play, positions, stovkahra

pytestmark = pytest.mark.slow
BUDGET = Budget(iterations=256)


def move_and_codes(view):
    found = hint(view, BUDGET)
    return found.move, [each.code for each in found.reasons]


@pytest.mark.parametrize(("game", "options"), EVERY_RULE_SET[::5])
def test_every_decision_gets_a_legal_move_and_one_to_three_reasons(game, options):
    for match in islice(positions(hayya.new_match(game, seed=3, **options)), 80):
        if match.to_move is not None:
            found = hint(match.view(match.to_move), Budget(iterations=16))
            assert found.move in match.legal_moves()
            assert 1 <= len(found.reasons) <= 3


def test_there_is_no_hint_off_turn():
    with pytest.raises(hayya.IllegalMove, match="turn"):
        hint(chkobba().view(1), BUDGET)


def test_a_sweep_with_the_hayya_is_named_as_both():
    move, codes = move_and_codes(chkobba("7D KC 5H", "KD KH QS", "AC AH 2S 3C").view(0))
    assert (move, codes[:2]) == ("7D:AC+AH+2S+3C", ["wins_hayya", "chkobba"])


def test_declare_then_pass_and_call_only_with_a_hundred():
    match = stovkahra("AC AD AH 8C 9C 8D 9D TH")
    view = match.view(0)
    assert move_and_codes(view) == ("declare:3A", ["declare"])
    assert move_and_codes(replace(view, scores=(75, 0))) == (
        "declare:3A",
        ["declare", "declare_hundred"],
    )
    view = play(match, "declare:3A").view(0)
    assert move_and_codes(view) == ("pass", ["nothing_to_declare"])
    assert move_and_codes(replace(view, scores=(99, 0))) == (
        "pass",
        ["not_enough", "nothing_to_declare"],
    )
    assert move_and_codes(replace(view, scores=(100, 49))) == (
        "enough",
        ["enough_wins", "enough_double"],
    )
    assert move_and_codes(replace(view, scores=(100, 50))) == ("enough", ["enough_wins"])


def test_matchsticks_go_where_they_help_the_series():
    view = replace(play(stovkahra(matchsticks=10), "enough").view(1), moves=("add", "subtract"))
    assert move_and_codes(replace(view, matchsticks=(9, 8))) == ("add", ["add_wins"])
    assert move_and_codes(replace(view, matchsticks=(9, 0))) == ("subtract", ["subtract_better"])
