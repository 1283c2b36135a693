"""`hayya.bot("master").values(view)`."""

import itertools
import math

import pytest

import hayya
from tests.support.play import play, positions, stovkahra


def values(match, **limits):
    master = hayya.bot("master", seed=0, **{"iterations": 64} | limits)
    return master.values(match.view(match.to_move))


@pytest.mark.parametrize(
    ("game", "options"),
    [("chkobba", {"target": 1, "cut_keep": True}), ("stovkahra", {"matchsticks": 1})],
)
def test_every_legal_move_has_a_value(game, options):
    for match in list(positions(hayya.new_match(game, seed=2, **options), 2))[:-1]:
        found = values(match, iterations=4)
        assert list(found) == match.legal_moves()
        assert all(type(value) is float and math.isfinite(value) for value in found.values())


@pytest.mark.parametrize("game", ["chkobba", "stovkahra"])
def test_the_last_moves_value_is_the_deals_lead(game):
    every = list(positions(hayya.new_match(game, seed=3, dealer=0), 3))
    ends = [pair for pair in itertools.pairwise(every) if pair[1].deal_number > pair[0].deal_number]
    assert ends
    for before, after in ends:
        points, team = after.view(None).last_sheet.points, before.to_move % 2
        assert values(before)[after.moves[-1]] == pytest.approx(points[team] - points[1 - team])


def test_declaring_adds_its_points_and_a_false_call_is_worst():
    match = stovkahra("7C 8C 9C 8D 9D AC AD AH")
    found = values(match, iterations=2000)
    assert found["declare:3A"] - found["pass"] == pytest.approx(30)
    assert found["enough"] < min(found["pass"], -200)
    declared = values(play(match, "declare:3A"), iterations=2000)
    assert declared["pass"] == pytest.approx(found["declare:3A"], abs=2)


def test_values_need_a_turn():
    match = hayya.new_match("chkobba", dealer=0)
    with pytest.raises(hayya.IllegalMove, match="not this seat's turn"):
        hayya.bot("master").values(match.view(0))
