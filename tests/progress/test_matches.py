"""Which matches count towards progress, and what becomes of them, on both databases."""

import json
from dataclasses import replace

import pytest
from sqlalchemy import delete, select

import hayya
from hayya.club.core.player import Player
from hayya.club.progress.model import played_matches
from hayya.club.reviews.imports import Branch, imported_table
from hayya.club.table import play
from hayya.club.table.model import Seat
from hayya.store.schema.progress import progress_matches
from hayya.store.schema.reviews import reviews
from hayya.store.schema.table import tables
from tests.support.reviews import Coach, resigned


def chkobba(club, player):
    return club.run(club.club.progress.overview(player)).games[0]


def test_a_match_counts_at_once_gains_its_review_and_outlasts_its_table(club):
    table, (loser, winner) = resigned(club, 12)
    assert (chkobba(club, loser).results[-1].losses, chkobba(club, winner).results[-1].wins) == (
        1,
        1,
    )
    assert club.run(club.club.progress.overview(loser)).unreviewed["chkobba"] == [table.id]
    Coach(club)
    club.wait(5)
    club.run(club.database.execute(delete(tables)))
    (reviewed,) = chkobba(club, loser).reviewed
    assert (reviewed.points_per_deal, reviewed.accuracy < 50) == (3, True)
    assert chkobba(club, winner).accuracy.now == 100
    (exported,) = club.run(club.club.personal_data.read_sections(loser))["progress"]
    assert exported["figures"]["mistakes"] == {"sevens": {"count": 6, "loss": 3}}


def test_imports_and_second_tries_do_not_count(club):
    table, (player, _) = resigned(club, 12)
    imports, record = club.club.imports, club.run(club.club.match_history.record(table))
    imported = club.run(imports.import_record(record.encode(), player, ""))
    retry = club.run(imports.retry(table.id, Branch(10), player, ""))
    club.do(club.visit(retry.id), player, play.resign)
    coach = Coach(club)
    club.run(club.club.reviews.request(imported, player, ""))
    club.wait(10)
    assert (len(coach.started), chkobba(club, player).matches) == (3, 1)


def test_an_offline_match_counts_until_it_is_removed_even_during_its_review(club):
    table, (player, _) = resigned(club, 12)
    record = json.loads(club.run(club.club.match_history.record(table)))
    record["players"][1] = {"name": None, "bot": "strongest"}
    offline = club.run(club.club.offline_matches.add(json.dumps(record).encode(), player, ""))
    results = {each.opponents: each.losses for each in chkobba(club, player).results}
    assert (results["strongest"], results["master"]) == (1, 0)
    coach = Coach(club, waits=True)
    club.run(club.club.reviews.request(offline, player, ""))
    club.run(club.club.imports.remove(offline.id, player))
    coach.finish.set()
    club.wait(0)
    assert (coach.started, chkobba(club, player).matches) == ([(12, True)], 1)


def test_matches_from_before_progress_was_kept_are_counted_and_reviewed(club, monkeypatch):
    monkeypatch.setattr("hayya.club.progress.service._BATCH", 1)
    _, (player, _) = resigned(club, 12)
    for each in (progress_matches, reviews):
        club.run(club.database.execute(delete(each)))
    Coach(club)
    assert (chkobba(club, player).matches, chkobba(club, player).reviewed) == (1, [])
    club.wait(5)
    assert (chkobba(club, player).matches, len(chkobba(club, player).reviewed)) == (1, 1)


def test_deleting_a_player_deletes_their_progress_and_a_late_review_brings_none_back(club):
    _, (leaver, other) = resigned(club, 12)
    club.run(club.club.retention.delete(leaver))
    Coach(club)
    club.wait(70)
    club.run(club.club.retention.clean_up())
    assert club.run(club.database.scalars(select(progress_matches.c.player_id))) == [other.id]


@pytest.mark.parametrize(
    ("rivals", "expected"),
    [
        ((Seat(bot="master"), Seat(bot="casual")), "casual"),
        ((Seat(bot="master"), Seat("b", "Bilel")), "people"),
        ((Seat(bot="master"), Seat(bot="greedy")), "bots"),
        ((Seat(bot="master"), Seat("b", "Ada", program=True)), "bots"),
    ],
)
def test_the_opponents_are_a_level_only_if_both_are(rivals, expected):
    record = json.loads(hayya.dumps(hayya.new_match("stovkahra")))
    record["ending"] = {"reason": "resigned", "winner": 0}
    table = imported_table(json.dumps(record).encode(), Player("a", "Amel"), 0)
    seats = Seat("a", "Amel"), rivals[0], Seat(bot="beginner"), rivals[1]
    assert played_matches(replace(table, origin="dealt", seats=seats))["a"].opponents == expected
