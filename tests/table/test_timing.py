"""Deadlines, timeouts and stand-ins."""

from dataclasses import astuple, replace

import pytest

import hayya
from hayya.club.core.errors import Conflict, Unavailable
from hayya.club.live.presence import PRESENCE_SECONDS
from hayya.club.table import absence, play, seating, timing
from tests.support.decks import stovkahra_deck

TWO = ["me", "open"]
FOUR = ["me", "open", "open", "open"]


def left(club, room):
    return room.table.clock.deadline - club.clock.now()


def test_a_move_is_played_for_the_seat_at_its_deadline_and_no_sooner(club):
    room, _ = club.table("chkobba", TWO, turn_seconds=30)
    club.wait(29.999)
    assert room.table.seq == 0
    club.wait(0.002)
    assert (room.table.seq, room.table.last.by) == (1, "timeout")
    assert left(club, room) == pytest.approx(30, abs=0.01)


@pytest.mark.parametrize(("offset", "by"), [(-0.001, "person"), (0, "timeout"), (0.001, "timeout")])
def test_of_a_move_and_its_timeout_exactly_one_takes_effect(club, offset, by):
    room, guests = club.table("chkobba", TWO, turn_seconds=30)
    club.wait(29)
    # The rest passes without the timer firing, as on a busy server.
    club.clock.time = room.table.clock.deadline + offset
    if by == "person":
        club.move(room, guests)
    else:
        with pytest.raises(Conflict, match="time ran out"):
            club.move(room, guests)
    club.wait(1)
    assert (room.table.seq, room.table.last.by) == (1, by)


def test_coming_to_look_again_does_not_reset_the_clock(club):
    room, guests = club.table("chkobba", TWO, turn_seconds=30)
    deadline = room.table.clock.deadline
    club.wait(27)
    for guest in guests:
        club.do(room, guest, absence.reclaim_seat)
    assert room.table.clock.deadline == deadline


def test_a_pause_adds_no_time_to_a_turn_that_is_nearly_over(club):
    room, guests = club.table("chkobba", TWO, turn_seconds=30)
    club.wait(29)
    for guest in guests:
        club.do(room, guest, timing.pause, wanted=True)
    club.do(room, guests[0], timing.pause, wanted=False)
    assert left(club, room) == 1


def test_leaving_and_coming_back_does_not_reset_the_clock(club):
    room, guests = club.table("chkobba", TWO, turn_seconds=30)
    mover = guests[room.table.to_move]
    club.wait(20)
    for guest in guests:
        club.do(room, guest, timing.pause, wanted=True)
    club.do(room, mover, seating.leave)
    club.do(room, mover, absence.reclaim_seat)
    club.do(room, mover, timing.pause, wanted=False)
    assert (room.table.seq, left(club, room)) == (0, 10)


def test_after_two_timeouts_in_a_row_a_stand_in_holds_the_seat_until_its_owner_returns(club):
    room, guests = club.table("chkobba", TWO, turn_seconds=10)
    seat = room.table.to_move
    for _ in range(2):
        assert not room.table.seats[seat].stand_in
        club.wait(10)
        club.move(room, guests)
    assert (room.table.seats[seat].stand_in, room.table.clock.deadline) == (True, None)
    club.wait(1)
    assert (room.table.last.seat, room.table.last.by) == (seat, "stand_in")
    club.move(room, guests)
    club.do(room, guests[seat], absence.reclaim_seat)
    club.wait(9)
    assert (room.table.to_move, room.table.seats[seat].stand_in) == (seat, False)


def test_timeouts_with_a_move_between_them_bring_no_stand_in(club):
    room, guests = club.table("chkobba", TWO, turn_seconds=10)
    club.wait(10)
    for _ in range(3):
        club.move(room, guests)
    club.wait(10)
    assert [seat.stand_in for seat in room.table.seats] == [False, False]


def test_declaring_is_one_turn_however_much_is_declared(club, monkeypatch):
    deck = stovkahra_deck("AC AD AH KC KD KH 8C 9C", "7C 7D 7H QC QD QH 8D 9D")
    match = hayya.new_match("stovkahra", dealer=3, decks=[deck])
    monkeypatch.setattr(play, "first_deal", lambda table: match)
    room, guests = club.table("stovkahra", FOUR, turn_seconds=10)
    club.wait(10)
    assert room.table.match.moves == ["declare:3A", "declare:3K", "pass"]
    assert room.table.seats[0].timeouts == 1
    club.wait(4)
    club.move(room, guests, "declare:37")
    assert left(club, room) == 6


def test_timeouts_and_stand_ins_never_call_a_false_enough(club):
    room, guests = club.table("stovkahra", FOUR, turn_seconds=2)
    with room.watch(guests[0], lambda table: None):
        while room.table.status == "playing":
            club.wait(10)
    assert room.table.match.scores[room.table.winner] >= 100


def test_the_turn_after_a_score_sheet_has_time_to_read_it(club):
    room, guests = club.table("chkobba", TWO, turn_seconds=30)
    for _ in range(35):
        club.move(room, guests)
    assert left(club, room) == 30
    club.move(room, guests)
    assert left(club, room) == 30 + play.READING_SECONDS
    # A quick first player does not take that time from the second.
    club.wait(3)
    club.move(room, guests)
    assert left(club, room) == 30 + play.READING_SECONDS - 3


def test_time_while_the_server_was_down_is_charged_to_nobody(club):
    room, _ = club.table("chkobba", TWO, turn_seconds=30)
    club.wait(12)
    club.restart(after=3600)
    club.wait(17.9)
    room = club.visit(room.table.id)
    assert room.table.seq == 0
    club.wait(0.2)
    assert room.table.seq == 1


def test_a_machine_that_slept_charges_nobody(club):
    room, guests = club.table("chkobba", TWO, turn_seconds=30)
    club.wait(10)
    club.clock.time += 100
    assert club.move(room, guests).last.by == "person"


def test_time_while_nothing_could_be_stored_is_charged_to_nobody(club):
    room, guests = club.table("chkobba", TWO, turn_seconds=30)
    club.wait(10)
    club.database.broken = True
    with pytest.raises(Unavailable):
        club.move(room, guests)
    club.wait(100)
    club.database.broken = False
    club.wait(1)
    assert (room.table.seq, left(club, room)) == (0, 20)


def test_computer_players_take_a_second_where_people_share_the_table(club):
    room, guests = club.table("chkobba", ["me", "bot:greedy", "open", "bot:greedy"])
    club.wait(1)
    seq = club.move(room, guests).seq
    club.wait(0.9)
    assert room.table.seq == seq
    club.wait(0.2)
    assert (room.table.seq, room.table.last.by) == (seq + 1, "bot")


def test_a_table_where_nobody_is_present_stops_and_wakes_with_its_time_left(club):
    room, guests = club.table("chkobba", TWO, turn_seconds=600)
    club.wait(PRESENCE_SECONDS + 1)
    assert (room.table.asleep, room.table.clock.deadline, club.club.rooms.tables()) == (
        True,
        None,
        [],
    )
    club.restart(after=5000)
    assert club.club.rooms.tables() == []
    assert club.visit(room.table.id).table.asleep
    room = club.visit(room.table.id, guests[1])
    assert (room.table.seq, left(club, room)) == (0, 600 - PRESENCE_SECONDS)
    assert [seat.away for seat in room.table.seats] == [True, False]


def test_a_socket_keeps_its_owner_present(club):
    room, guests = club.table("chkobba", TWO)
    with room.watch(guests[0], lambda table: None):
        club.wait(3 * PRESENCE_SECONDS)
        assert [seat.away for seat in room.table.seats] == [False, True]


def test_the_database_overrules_memory(club):
    room, guests = club.table("chkobba", TWO)
    stale = room.table
    stored = club.move(room, guests)
    room.table = stale
    with pytest.raises(Conflict, match="moved on"):
        club.move(room, guests)
    assert astuple(replace(room.table, match=None, checkpoint=None)) == astuple(
        replace(stored, match=None, checkpoint=None)
    )
    assert room.table.match.moves == stored.match.moves


def test_a_damaged_table_does_not_keep_the_others_from_resuming(club, caplog):
    damaged, guests = club.table("chkobba", TWO, turn_seconds=5)
    club.move(damaged, guests)
    room, _ = club.table("chkobba", TWO, turn_seconds=10)
    club.run(club.database.write(lambda db: db.exec_driver_sql("UPDATE moves SET move = 'x'")))
    club.restart(after=1)
    # Among several servers, a table is taken over a few seconds late.
    club.wait(13)
    assert club.visit(room.table.id).table.seq == 1
    assert "does not replay" in caplog.text
    caplog.clear()
