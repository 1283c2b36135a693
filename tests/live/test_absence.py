"""People who drop out, and tables that everyone has left."""

import pytest

from hayya.club.core.clock import DAY
from hayya.club.core.errors import NotFound, TooMany
from hayya.club.core.limits import RateLimit
from hayya.club.live.presence import OFFLINE_SECONDS, PRESENCE_SECONDS
from hayya.club.lobby.codes import CODE_SECONDS
from hayya.club.table import seating, timing
from hayya.club.table.model import Settings


@pytest.fixture(autouse=True)
def slow_heartbeat(monkeypatch):
    # Days pass in these tests, and none of them needs the heartbeat.
    monkeypatch.setattr("hayya.club.live.rooms._TICK_SECONDS", DAY)
    monkeypatch.setattr("hayya.club.live.rooms._SWEEP_SECONDS", DAY / 4)
    monkeypatch.setattr("hayya.club.reviews.queue._LEASE_SECONDS", DAY)
    monkeypatch.setattr("hayya.club.club.CLEANUP_SECONDS", 100 * DAY)
    monkeypatch.setattr("hayya.club.rated.queue._IDLE_SECONDS", DAY)
    monkeypatch.setattr("hayya.club.tournaments.jobs._IDLE_SECONDS", DAY)
    monkeypatch.setattr("hayya.club.tournaments.service._CLEANUP_SECONDS", 100 * DAY)


def test_a_dropped_connection_shows_after_some_seconds_and_a_reload_does_not(club):
    room, guests = club.table("chkobba", ["me", "open"])
    with room.watch(guests[1], lambda table: None):
        pass
    club.wait(OFFLINE_SECONDS - 1)
    with room.watch(guests[1], lambda table: None):
        club.wait(60)
        assert not room.table.seats[1].offline
    club.wait(OFFLINE_SECONDS)
    assert room.table.seats[1].offline
    assert club.do(room, guests[0], timing.pause, wanted=True).clock.paused
    assert not club.visit(room.table.id, guests[1]).table.seats[1].offline


def test_a_table_waits_for_pages_that_have_stopped_polling(club):
    room, guests = club.table("chkobba", ["me", "open"], turn_seconds=60)
    for _ in range(4):
        for guest in guests:
            club.run(club.club.rooms.visit(room.table.id, guest, polling=True))
        club.wait(10)
        assert not any(seat.offline for seat in room.table.seats)
    club.move(room, guests)
    club.wait(150)
    assert (room.table.seq, room.table.asleep) == (1, True)


def test_nothing_moves_during_a_pause(club):
    room, guests = club.table("chkobba", ["me", "bot:greedy", "open", "open"], turn_seconds=30)
    club.wait(10)
    for guest in guests:
        paused = club.do(room, guest, timing.pause, wanted=True)
    club.wait(100)
    resumed = club.do(room, guests[1], timing.pause, wanted=False)
    assert resumed.seq == paused.seq
    assert resumed.clock.deadline == club.clock.now() + paused.clock.time_left


def test_the_hosts_role_passes_when_the_host_has_gone(club):
    room, (host, friend) = club.table("stovkahra", ["me", "open", "bot:greedy", "bot:greedy"])
    with room.watch(friend, lambda table: None):
        club.wait(PRESENCE_SECONDS - 1)
        assert room.table.host == host.id
        club.wait(2)
    assert room.table.host == friend.id


def test_the_hosts_role_does_not_pass_back_to_someone_who_has_left(club):
    room, (first, second, third) = club.table("stovkahra", ["me", "open", "open", "bot:greedy"])
    club.do(room, first, seating.leave)
    assert club.do(room, second, seating.leave).host == third.id


def test_computer_players_stop_thinking_when_nobody_is_present(club):
    room, _ = club.table("chkobba", ["bot:greedy"] * 2, {"target": 101}, public=True)
    assert [table.id for table in club.run(club.club.lobby.tables())] == [room.table.id]
    club.wait(PRESENCE_SECONDS + 1)
    thoughts = len(club.bots.asked)
    club.wait(DAY)
    assert (len(club.bots.asked), club.run(club.club.lobby.tables())) == (thoughts, [])


@pytest.mark.parametrize(
    ("seats", "settings", "days", "reason"),
    [
        (["me", "open"], {"auto_start": False, "turn_seconds": 600}, 1, "closed"),
        (["me", "open"], {"turn_seconds": 600}, 3, "abandoned"),
        (["me", "open"], {"auto_start": False}, 14, "closed"),
        (["me", "open"], {}, 14, "abandoned"),
        (["me", "bot:greedy"], {}, 30, "abandoned"),
    ],
)
def test_a_table_that_everyone_has_left_is_closed_later(club, seats, settings, days, reason):
    room, _ = club.table("chkobba", seats, **settings)
    club.wait(days * DAY)
    assert club.visit(room.table.id).table.ending is None
    club.wait(DAY / 2)
    table = club.visit(room.table.id).table
    assert (table.status, table.ending.reason, table.winner) == ("finished", reason, None)


def test_a_short_code_expires(club):
    room, _ = club.table("chkobba", ["me", "open"], auto_start=False)
    code, _ = club.run(club.club.codes.issue(room.table))
    club.wait(CODE_SECONDS - 1)
    assert club.run(club.club.codes.find(code, None, "café")) == room.table.id
    club.wait(1)
    with pytest.raises(NotFound, match="expired"):
        club.run(club.club.codes.find(code, None, "café"))
    assert club.run(club.club.codes.issue(room.table))[0] != code


@pytest.mark.parametrize(("named", "tries"), [(True, 10), (False, 200)])
def test_guessing_codes_is_cut_short_even_for_the_right_one(club, named, tries):
    room, (host, _) = club.table("chkobba", ["me", "open"], auto_start=False)
    code, _ = club.run(club.club.codes.issue(room.table))
    player = host if named else None
    for _ in range(tries):
        assert club.run(club.club.codes.find(code, player, "café")) == room.table.id
        with pytest.raises(NotFound):
            club.run(club.club.codes.find("WRONG", player, "café"))
    with pytest.raises(TooMany):
        club.run(club.club.codes.find(code, player, "café"))
    assert club.run(club.club.codes.find(code, None, "elsewhere")) == room.table.id


def test_a_rate_allows_its_burst_and_then_its_pace(club):
    rate = RateLimit(club.clock, 3, 1 / 10, "too_many", "tries")
    for _ in range(3):
        rate.consume("key")
    with pytest.raises(TooMany, match="Wait 10 s"):
        rate.consume("key")
    club.wait(10)
    rate.consume("key")
    with pytest.raises(TooMany):
        rate.consume("key")


def test_a_player_has_only_so_many_unfinished_tables(club, monkeypatch):
    monkeypatch.setattr("hayya.club.live.tables.MAX_UNFINISHED_TABLES", 1)
    room, (host, _) = club.table("chkobba", ["me", "open"], auto_start=False)
    new = seating.new_table(host, "chkobba", {}, ["me", "open"], Settings(), "", club.clock.now())
    with pytest.raises(TooMany, match="unfinished tables"):
        club.run(club.club.tables.create(new, host))
    club.do(room, host, seating.leave)
    assert club.run(club.club.tables.create(new, host)).id == new.id


def drop(room, *guests):
    for guest in guests:
        with room.watch(guest, lambda table: None):
            pass


def test_a_match_waits_while_everyone_is_offline(club):
    room, guests = club.table("chkobba", ["me", "open"], turn_seconds=15)
    drop(room, *guests)
    club.wait(200)
    table = club.visit(room.table.id).table
    assert (table.seq, table.clock.deadline, table.clock.time_left) == (0, None, 10)
    assert club.visit(table.id, guests[1]).table.clock.deadline == club.clock.now() + 10


def test_a_player_without_a_socket_keeps_a_match_going(club):
    room, guests = club.table("chkobba", ["me", "open"], turn_seconds=15)
    drop(room, guests[0])
    club.wait(2 * OFFLINE_SECONDS)
    assert room.table.seats[0].offline
    assert room.table.clock.deadline is not None


@pytest.mark.parametrize("seconds", [OFFLINE_SECONDS, 2 * PRESENCE_SECONDS])
def test_a_table_waits_for_a_host_who_has_left_the_page(club, seconds):
    amel, friend = club.guests(2)
    new = seating.new_table(amel, "chkobba", {}, ["me", "open"], Settings(15), "", club.clock.now())
    room = club.visit(club.run(club.club.tables.create(new, amel)).id)
    drop(room, amel)
    club.wait(seconds)
    assert club.do(room, friend, seating.join, seat=None, entropy="").status == "waiting"
    assert club.visit(new.id, amel).table.status == "playing"


def test_a_table_does_not_wait_for_a_host_who_uses_only_http(club):
    amel, friend = club.guests(2)
    new = seating.new_table(amel, "chkobba", {}, ["me", "open"], Settings(), "", club.clock.now())
    room = club.visit(club.run(club.club.tables.create(new, amel)).id)
    club.wait(2 * PRESENCE_SECONDS)
    assert club.do(room, friend, seating.join, seat=None, entropy="").status == "playing"
