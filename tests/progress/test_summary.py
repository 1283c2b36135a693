"""What the progress page claims from a player's matches, and when it claims nothing."""

from itertools import count
from random import Random

import pytest

from hayya.club.progress.model import Figures, Mistakes, PlayedMatch
from hayya.club.progress.summary import LevelResults, NextLevel, summarize

TIMES = count()


def match(accuracy=None, level="casual", won=True, assisted=False, decisions=30, **mistakes):
    kinds = {theme: Mistakes(*each) for theme, each in mistakes.items()}
    figures = accuracy and Figures(decisions, 2, accuracy, (100 - accuracy) / 5, kinds)
    return PlayedMatch("t", "chkobba", next(TIMES), level, won, assisted, figures)


def summary(matches):
    return summarize("chkobba", matches)


def test_few_matches_give_a_figure_and_no_trend():
    assert (summary([]).accuracy, summary([]).trend_needs) == (None, 10)
    found = summary([match(50), match(90, sevens=(1, 1.0)), match(10, decisions=1), match()])
    assert (found.accuracy.now, found.accuracy.change, found.trend_needs) == (70, "too_early", 8)
    assert (found.points_per_deal.now, found.mistakes, found.mistakes_need) == (3, [], 1)


def test_a_clear_change_is_named_and_assisted_matches_have_no_part_in_it():
    matches = [match(each) for each in (60, 64, 58, 62, 61, 80, 78, 83, 79, 80)]
    found = summary([*matches, match(100, assisted=True)])
    assert (found.accuracy.before, found.accuracy.now, len(found.reviewed)) == (61, 80, 11)
    assert (found.accuracy.change, found.points_per_deal.change) == ("better", "better")
    assert summary(matches[::-1]).accuracy.change == "worse"


@pytest.mark.parametrize("matches", [10, 60])
def test_a_player_who_does_not_change_is_seldom_told_that_they_have(matches):
    random = Random(0)
    players = ([match(random.gauss(75, 8)) for _ in range(matches)] for _ in range(400))
    assert sum(summary(each).accuracy.change != "unclear" for each in players) < 30


def test_kinds_of_mistake_are_ranked_by_their_cost_and_followed_over_time():
    earlier = [match(70, sevens=(4 + n % 2, 1.0), guard=(1, 2.0)) for n in range(5)]
    guard, sevens = summary(earlier + [match(70, guard=(1, 1.0))] * 5).mistakes
    assert (guard.theme, guard.count, guard.share, sevens.share) == ("guard", 10, 0.75, 0.25)
    assert (guard.per_deal.change, sevens.per_deal.change) == ("unclear", "better")


def test_results_tell_levels_people_and_assisted_matches_apart():
    played = [match(), match(won=False), match(assisted=True), match(won=None)]
    results = summary([*played, match(level="people")]).results
    assert [it.opponents for it in results] == ["beginner", "casual", "expert", "master", "people"]
    assert results[1] == LevelResults("casual", 1, 1, 1, 0)


def test_the_next_level_is_suggested_only_while_this_one_is_beaten_unaided():
    wins, loss = [match() for _ in range(7)], match(won=False)
    assert summary([loss] * 9 + wins).next_level == NextLevel("expert", "casual", 7, 10)
    for played in (
        wins[:4],
        [loss] * 4 + wins[:6],
        [match(assisted=True)] * 9,
        [*wins, match(level="expert", won=False)],
        [match(level="master")] * 9,
    ):
        assert summary(played).next_level is None
