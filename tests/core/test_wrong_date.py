"""A wall clock that steps back, or leaps ahead."""

import sqlite3
import time
from contextlib import closing

import pytest

from hayya.club.core.clock import DAY
from hayya.club.core.errors import NotFound
from hayya.club.core.trusted_time import TimeCheck, next_check
from hayya.club.live.presence import PRESENCE_SECONDS
from tests.support.club import local_club
from tests.support.rated import keep_polling, search, ticket
from tests.support.server import gather, metrics, running, until

YEARS = 6 * 365 * DAY


def lags(*steps):
    """The untrusted time after each (wall-clock seconds passed, seconds that the club ran)."""
    check, found = TimeCheck(0), []
    for passed, ran in steps:
        check = next_check(check, check.at + passed, ran)
        found.append(check.lag)
    return found


def test_a_leap_is_trusted_after_a_day_of_running_and_forgotten_if_it_is_undone():
    assert lags((YEARS, 0), (DAY - 1, DAY - 1), (1, 1)) == [YEARS, YEARS, 0]
    assert lags((YEARS, 0), (60, 60), (-YEARS, 0)) == [YEARS, YEARS, 0]
    assert lags((-YEARS, 0), (YEARS, 0)) == [0, YEARS]
    # A second leap cannot use the time that the first has waited.
    assert lags((DAY, 0), (DAY - 1, DAY - 1), (YEARS, 0), (1, 1))[-1] == YEARS
    # Two servers do not make the day pass twice as fast.
    assert lags((YEARS, 0), *[(DAY / 4, DAY / 2)] * 3)[-1] == YEARS


def test_a_club_that_runs_only_on_sundays_still_catches_up():
    assert max(lags(*[(6.75 * DAY, 0), (DAY / 4, DAY / 4)] * 100)) < 60 * DAY


@pytest.fixture
def club(tmp_path, any_database):
    with local_club(tmp_path, any_database) as club:
        yield club


@pytest.mark.parametrize("restart", [False, True])
def test_a_leap_closes_and_deletes_nothing_until_the_club_has_run_for_a_day(club, restart):
    (idle,), (room, _) = club.guests(1), club.table("chkobba", ["me", "open"])
    club.wait(PRESENCE_SECONDS + 1)
    club.clock.step = YEARS
    if restart:
        club.restart(after=0)

    def state():
        club.wait(61)
        kept = club.run(club.club.accounts.find(idle.id)) is not None
        return kept, club.run(club.club.tables.load(room.table.id)).status

    assert state() == (True, "playing")
    club.clock.time += DAY - 200
    assert state() == (True, "playing")
    club.clock.time += 200
    assert state() == (False, "finished")


def test_deleting_yourself_is_finished_on_time_under_a_wrong_date(club):
    (leaver,) = club.guests(1)
    club.clock.step = YEARS
    club.run(club.club.retention.delete(leaver))
    club.clock.step = 0
    club.wait(130)
    assert (
        club.run(club.database.read(lambda db: db.exec_driver_sql("SELECT * FROM players").all()))
        == []
    )


@pytest.mark.parametrize("step", [-3600, 3600])
def test_a_turn_and_a_bots_pause_keep_their_length(club, step):
    timed, _ = club.table("chkobba", ["me", "open"], turn_seconds=30)
    bots, _ = club.table("chkobba", ["bot:greedy"] * 2)
    club.wait(2)
    club.clock.step, seq = step, bots.table.seq
    club.wait(5)
    assert bots.table.seq >= seq + 3
    assert timed.table.seq == 0
    assert 20 < timed.table.clock.deadline - club.clock.now() <= 30
    club.wait(30)
    assert timed.table.seq == 1


def test_the_queue_pairs_only_those_who_are_there_after_a_step_back(club):
    gone, *present = club.guests(3)
    search(club, [gone])
    club.clock.step = -3600
    search(club, present)
    keep_polling(club, present, 2)
    table = club.visit(ticket(club, present[0]).table).table
    assert gone.id not in table.people
    club.clock.step = -7200
    club.wait(2)
    assert club.visit(table.id).table.status == "finished"


def test_a_link_or_code_from_a_future_date_does_not_last_until_then(club):
    room, (host, _) = club.table("chkobba", ["me", "open"], auto_start=False)
    club.clock.step = YEARS
    link, (code, _) = (
        club.run(club.club.devices.new_link(host)),
        club.run(club.club.codes.issue(room.table)),
    )
    club.clock.step = 0
    for using in (club.club.devices.owner("link", link, ""), club.club.codes.find(code, None, "")):
        with pytest.raises(NotFound):
            club.run(using)


@pytest.mark.slow
def test_a_real_server_under_a_stepping_clock(tmp_path):
    def step(seconds):
        (draft := tmp_path / "draft").write_text(str(seconds))
        draft.replace(tmp_path / "clock")

    step(0)
    often = {"club.club.CLEANUP_SECONDS": 0.1, "club.live.rooms._SWEEP_SECONDS": 0.1}
    env = {"CLOCK_FILE": str(tmp_path / "clock")}
    with running(tmp_path, often, env, options=["--metrics-port", "0"]) as server:
        table, guests = gather(server, turn_seconds=30)
        bots = guests[0].create(seats=["bot:greedy"] * 2)
        step(-3600)
        seq = guests[0].look(bots)["seq"]
        guests[0].await_table(bots, lambda seen: seen["seq"] > seq + 1)
        server.kill()
        step(-7200)
        server.start()
        seen = guests[0].look(table)
        assert 0 < seen["deadline"] - seen["now"] <= 30

        step(YEARS)
        until(lambda: metrics(server)["clock_untrusted_seconds"] > YEARS)
        until(lambda: "clock stepped by +" in server.log.read_text())
        time.sleep(0.5)
        step(0)
        with closing(sqlite3.connect(server.data / "hayya.db")) as database:
            assert database.execute("SELECT count(*) FROM players WHERE name != ''").fetchone() == (
                4,
            )
        assert guests[seen["to_move"]].move(table)["status"] == "playing"
        assert "closes and deletes nothing" in server.log.read_text()
