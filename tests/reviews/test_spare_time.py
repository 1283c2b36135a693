"""Reviews that nobody has asked for are made in spare time, and give way to everything else."""

import json
from types import SimpleNamespace

from sqlalchemy import update

from hayya.server.runtime import spare_time
from hayya.store.schema.reviews import reviews
from tests.support.filled import RELEASED
from tests.support.reviews import Coach, resigned


def status(club, table):
    return club.run(club.club.reviews.state(table)).status


def ask(club, table, player):
    return club.run(club.club.reviews.request(table, player, ""))


def test_the_latest_match_is_reviewed_first_and_only_with_time_to_spare(club):
    first, _ = resigned(club, 3)
    club.wait(1)
    resigned(club, 4)
    resigned(club, 0)
    coach = Coach(club)
    coach.busy = True
    club.wait(30)
    assert (coach.started, status(club, first)) == ([], "none")
    coach.busy = False
    club.wait(10)
    assert (coach.started, status(club, first)) == ([(4, False), (3, False)], "done")


def test_it_stops_for_busy_tables_and_for_a_review_that_someone_waits_for(club):
    wanted, guests = resigned(club, 3)
    club.wait(1)
    spare, _ = resigned(club, 4)
    coach = Coach(club, waits=True)
    club.wait(3)
    assert status(club, spare) == "spare"
    ask(club, wanted, guests[0])
    club.wait(20)
    assert (coach.started, status(club, spare)) == ([(4, False), (3, True)], "none")
    coach.finish.set()
    club.wait(1)
    coach.finish.clear()
    club.wait(45)
    assert (status(club, wanted), status(club, spare)) == ("done", "spare")
    coach.busy = True
    club.wait(1)
    assert status(club, spare) == "none"


def test_one_that_is_asked_for_meanwhile_goes_on_whatever_the_load(club):
    table, guests = resigned(club, 3)
    coach = Coach(club, waits=True)
    club.wait(3)
    ask(club, table, guests[0])
    coach.busy = True
    club.wait(30)
    assert status(club, table) == "running"
    coach.finish.set()
    club.wait(0)
    assert (coach.started, status(club, table)) == ([(3, False)], "done")


def test_a_released_review_opens_with_an_accuracy_and_is_made_again_when_asked_for(club):
    answers = json.loads((RELEASED / "club-1.0.0.answers.json").read_bytes())
    (old,) = (each["answer"]["review"] for each in answers if each["path"].endswith("/review"))
    table, guests = resigned(club, 3)
    club.run(club.database.execute(update(reviews).values(review=json.dumps(old), spare=None)))
    coach = Coach(club, waits=True)
    shown = ask(club, table, guests[0]).review
    assert [each.loss for each in shown.moves] == [each["loss"] for each in old["moves"]]
    assert (0 < shown.accuracy[0] < 100, shown.counts[0].inaccuracies) == (True, 1)
    assert club.run(club.club.reviews.state(table)).review == shown
    coach.finish.set()
    club.wait(0)
    assert club.run(club.club.reviews.state(table)).review.counts[0].inaccuracies == 0


def test_a_server_has_no_time_while_bots_wait_or_its_own_process_works(monkeypatch):
    clock = SimpleNamespace(wall=0.0, used=0.0)
    fake = SimpleNamespace(monotonic=lambda: clock.wall, process_time=lambda: clock.used)
    monkeypatch.setattr(spare_time, "time", fake)
    monkeypatch.setattr(spare_time, "cores", lambda: 2)
    workers = SimpleNamespace(busy=0, waiting=0, ready=frozenset({"chkobba"}))
    load = spare_time.ServerLoad(workers)
    assert load.games() == {"chkobba"}
    workers.busy = 1
    assert (load.games(), load.is_busy()) == (set(), False)
    workers.waiting = 1
    assert load.is_busy()
    workers.busy = workers.waiting = 0
    clock.wall, clock.used = 2, 1
    assert (load.games(), load.is_busy()) == (set(), True)
    clock.wall = 4
    assert load.games() == {"chkobba"}
