from dataclasses import replace
from itertools import islice

import pytest

import hayya
from hayya.bots.protocol import Budget
from hayya.coach.hints import hint
from hayya.coach.protocol import analyst_for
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


@pytest.mark.parametrize("game", ["chkobba", "stovkahra"])
def test_the_first_reason_is_why_the_move_beats_a_named_other(game):
    codes = set()
    for seed in range(3):
        for match in islice(positions(hayya.new_match(game, seed=seed), seed), 34):
            view = match.view(match.to_move or 0)
            if game == "stovkahra":
                view = replace(view, scores=(88, 88))
            if len(rivals := set(view.moves) - {"enough"}) < 2:
                continue
            found = hint(view, Budget(iterations=32))
            first, *rest = found.reasons
            other = first.data["move" if first.code == "close_call" else "than"]
            assert other in rivals - {found.move}
            assert other in first.message
            assert first.code not in ("sweep_risk", "not_enough")
            assert game == "chkobba" or rest[-1].code == "not_enough"
            codes.add(first.code)
    assert len(codes) > 5


def test_what_the_other_move_does_as_well_or_better_is_no_advantage():
    def codes(view, move, other):
        return [each.code for each in analyst_for(view.game).advantages(view, move, other)]

    view = chkobba("5D JC KH", "AC AD AH", "5S 4D 3H 2C").view(0)
    assert "gains_diamonds" not in codes(view, "5D:5S", "JC:4D+5S")
    assert "gains_cards" not in codes(view, "5D:5S", "JC:4D+5S")
    assert "gains_cards" in codes(view, "JC:4D+5S", "5D:5S")
