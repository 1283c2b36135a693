"""Races, and interactions between features."""

import asyncio
from contextlib import contextmanager
from dataclasses import replace

import pytest
from sqlalchemy.exc import OperationalError

from hayya.club.core.errors import Unavailable
from hayya.club.live.presence import PRESENCE_SECONDS
from hayya.club.rated import queue
from hayya.club.reviews.queue import ReviewState
from hayya.club.table import absence, play, seating, timing
from hayya.club.table import host as hosting
from hayya.club.table.model import Settings
from tests.support.club import local_club, refused
from tests.support.rated import match, search, ticket


@pytest.fixture
def club(tmp_path, monkeypatch):
    # Minutes pass in these tests, and none of them needs the heartbeat.
    monkeypatch.setattr("hayya.club.live.rooms._TICK_SECONDS", 3600)
    monkeypatch.setattr("hayya.club.live.heartbeat._GAP_SECONDS", 3600)
    with local_club(tmp_path) as club:
        yield club


def test_neither_a_block_nor_a_rematch_names_whom_the_queue_has_found(club):
    guests = curious, _ = club.guests(2)
    search(club, guests)
    room = club.visit(ticket(club, curious).table)
    other = 1 - room.table.seat_of(curious)
    for _ in ("waiting", "called off"):
        with refused("not_started"):
            club.run(club.club.blocks.set_for_seat(curious, room.table, other, True))
        club.run(club.club.queue.leave(curious))
    with refused("not_started"):
        club.run(club.club.rematches.ask(room.table.id, curious, ""))


def test_a_found_table_whose_server_has_gone_is_called_off_and_never_sleeps(club):
    guests = club.guests(2)
    # This server has nobody in its queue, and hears nothing of the other's.
    gone = club.another_server(club.database)
    for guest in guests:
        club.run(gone.queue.enter(guest, "chkobba-2"))
    club.run(gone.queue._pair_once())
    club.run(gone.close())
    found = club.visit(ticket(club, guests[0]).table).table
    assert not absence.apply_presence(found, club.clock.time, (), ()).asleep
    club.wait(queue._IDLE_SECONDS + 1)
    assert club.visit(found.id).table.ending.reason == "closed"


def test_nobody_thinks_for_a_rated_player(club):
    room = match(club, club.guests(2))
    club.wait(room.table.clock.deadline - club.clock.time)
    assert (room.table.last.by, club.bots.asked) == ("timeout", [])


def test_a_pause_ends_with_the_last_person_who_could_end_it(club):
    room, (host, guest) = club.table("chkobba", ["open", "bot:greedy"])
    assert club.do(room, guest, timing.pause, wanted=True).clock.paused
    club.do(room, host, hosting.give_seat, seat=0, to="bot:greedy", remove=True)
    club.wait(3)
    assert room.table.seq >= 3


def test_a_room_misses_no_change_while_it_loads_and_does_not_close_under_a_visitor(club):
    (host,), tables = club.guests(1), club.repos.tables
    table = seating.new_table(host, "chkobba", {}, ["me", "open"], Settings(), "", club.clock.time)
    club.run(tables.add(table))
    closed = replace(hosting.close(table, club.clock.time, host), revision=1)

    async def overtaken(*arguments):
        del tables.load
        found = await tables.load(*arguments)
        await tables.save(table, closed)
        return found

    async def slow(*arguments):
        club.clock.time += 2
        room._wake.set()
        await asyncio.sleep(0.01)

    tables.load = overtaken
    room = club.visit(table.id)
    assert room.table.status == "finished"
    club.wait(PRESENCE_SECONDS - 1)
    # As on PostgreSQL, where every visit waits for a read.
    tables.load, club.repos.tables.shared = slow, True
    assert club.visit(table.id) is room
    assert club.club.rooms.tables() == [room.table]


def test_watchers_hear_of_a_commit_whose_answer_was_lost(club):
    room, guests = club.table("chkobba", ["me", "open"])

    transactions = club.database._transactions

    @contextmanager
    def lose_the_answer():
        del transactions.begin
        with transactions.begin() as connection:
            yield connection
        raise OperationalError("COMMIT", None, ConnectionResetError())

    transactions.begin = lose_the_answer
    with pytest.raises(Unavailable):
        club.move(room, guests)
    assert room.table.seq == 1


def test_reviews_go_on_after_any_fault(club, monkeypatch, caplog):
    room, (host, _) = club.table("chkobba", ["me", "open"])
    table, reviews = club.do(room, host, play.resign), club.club.reviews
    with monkeypatch.context() as patch:
        patch.setattr(
            club.repos.reviews,
            "claim",
            lambda lengths, *times: 1 / 0 if 0 in lengths else asyncio.sleep(0),
        )
        club.run(reviews.request(table, host, "café"))
    # This club's reviewer is None, so calling it is a fault too.
    club.wait(11)
    assert club.run(reviews.state(table)) == ReviewState("failed")
    faults = [line.exc_info[0] for line in caplog.records if line.exc_info]
    assert faults == [ZeroDivisionError, TypeError]


def test_a_code_is_read_in_any_digits_and_only_a_wrong_one_is_counted(club, monkeypatch):
    monkeypatch.setattr("hayya.club.lobby.codes.new_code", lambda: "AB23CD")
    room, (host, _) = club.table("chkobba", ["me", "open"], auto_start=False)
    club.run(club.club.codes.issue(room.table))
    club.database.broken = True
    for _ in range(11):
        with refused("storage_unavailable"):
            club.run(club.club.queue.join(host, "AB23CD", "café"))
        assert club.run(club.club.codes.find("ab-٢٣ cd", host, "café")) == room.table.id
    for code in ["bad_code"] * 10 + ["too_many_codes"]:
        with refused(code):
            club.run(club.club.codes.find("wrong", host, "café"))
