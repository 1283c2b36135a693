"""A table's events: who is told what, and what the record keeps."""

import json
from dataclasses import replace

import pytest

import hayya
from hayya.bots.workers import BotMove
from hayya.cli.narration import narrate
from hayya.club.players.public_id import profile_id
from hayya.club.reviews.imports import imported_table
from hayya.club.table import absence, assistance, chat, host, play, removal, seating, timing
from hayya.club.table.events import KEPT_EVENTS
from hayya.record.reading import read_record
from hayya.server.api.table.serializers import summary, table_json
from tests.support.rated import match, search, ticket


def happened(table):
    return [(event.kind, event.seat) for event in table.events]


def message(table, caller=None):
    return json.loads(table_json(table, caller, 0))


def record(club, table_id):
    return club.run(club.club.match_history.record(club.run(club.club.tables.load(table_id))))


def replaced_in_mid_match(club):
    """Four moves are made, and then a computer player takes the second seat."""
    room, guests = club.table("chkobba", ["me", "open"])
    for _ in range(4):
        club.move(room, guests)
    club.do(room, guests[0], host.give_seat, seat=1, to="bot:greedy", remove=True)
    return room, guests


def test_the_table_and_the_record_name_the_seat_that_resigned(club):
    room, guests = club.table("stovkahra", ["me", "open", "open", "open"])
    club.wait(7)
    club.move(room, guests)
    club.wait(60)
    told = message(club.do(room, guests[3], play.resign))
    assert told["ending"] == {"reason": "resigned", "winner": 0, "seat": 3}
    assert [(each["kind"], each["name"]) for each in told["events"]] == [("resigned", "Guest 3")]
    saved = record(club, room.table.id)
    assert json.loads(saved)["move_times"] == [7]
    assert json.loads(saved)["events"] == [{"kind": "resigned", "seat": 3, "move": 1, "time": 67}]
    lines = [line.strip() for line in narrate(read_record(saved))]
    assert "Guest 3 resigns  [1:07]" in lines
    assert [line[:2] for line in lines if line.endswith("[0:07]")] == ["1."]


def test_a_forfeit_names_the_seat_and_its_timeouts(club):
    room = match(club, club.guests(2))
    first = room.table.to_move
    club.wait(5 * 30)
    saved = read_record(record(club, room.table.id))
    assert (saved.ending.reason, saved.ending.seat) == ("forfeited", first)
    own = [(each.kind, each.move) for each in saved.events if each.seat == first]
    assert own == [("timed_out", 0), ("timed_out", 2), ("forfeited", 4)]


def test_whoever_returns_learns_what_was_played_for_them(club):
    room, (guest,) = club.table("chkobba", ["me", "bot:greedy"], turn_seconds=10)
    club.wait(1)
    club.move(room, [guest])
    own = room.table.seq
    club.wait(26)
    table = club.do(room, guest, absence.reclaim_seat)
    kinds = ["timed_out", "timed_out", "stand_in_began", "stand_in_ended"]
    assert happened(table) == [(kind, 0) for kind in kinds]
    played = club.run(club.club.match_history.played_for(guest, table))
    assert played == table.match.moves[own + 1 :: 2]
    assert len(played) == 4
    assert club.run(club.club.match_history.played_for(None, table)) == []
    club.wait(1)
    table = club.move(room, [guest])
    assert club.run(club.club.match_history.played_for(guest, table)) == []
    assert (message(table)["events"], message(table)["event_count"]) == ([], 4)
    club.do(room, guest, play.resign)
    events = read_record(record(club, table.id)).events
    assert [each.kind for each in events] == [*kinds, "resigned"]


def test_a_move_that_was_taken_back_has_no_time(club):
    room, (guest,) = club.table("chkobba", ["me", "bot:greedy"])
    club.move(room, [guest])
    club.do(room, guest, assistance.take_back, seq=room.table.seq)
    club.wait(9)
    club.move(room, [guest])
    club.do(room, guest, play.resign)
    saved = json.loads(record(club, room.table.id))
    assert saved["move_times"] == [0] * (len(saved["moves"]) - 2) + [9, 9]


def test_each_end_of_a_pause_is_told(club):
    room, (first, second) = club.table("chkobba", ["me", "open"], turn_seconds=30)
    for guest, wanted in [
        (first, False),
        (first, True),
        (second, False),
        (first, True),
        (first, False),
        (first, True),
        (second, True),
        (second, False),
        (second, True),
    ]:
        club.do(room, guest, timing.pause, wanted=wanted)
    table = club.do(room, second, seating.leave)
    assert happened(table) == [
        ("pause_refused", 1),
        ("pause_withdrawn", 0),
        ("paused", None),
        ("resumed", 1),
        ("pause_withdrawn", 1),
        ("left", 1),
    ]
    assert not any(seat.wants_pause for seat in table.seats)


def test_the_log_is_bounded_and_keeps_what_the_record_needs(club):
    room, (guest, _) = club.table("stovkahra", ["me", "open", "bot:greedy", "bot:greedy"])
    club.do(room, guest, host.give_seat, seat=1, to="bot:greedy", remove=True)
    for wanted in [True, False] * KEPT_EVENTS:
        table = club.do(room, guest, timing.pause, wanted=wanted)
    assert (len(table.events), table.event_count) == (KEPT_EVENTS + 1, 2 * KEPT_EVENTS + 1)
    assert table.events[0].kind == "replaced"


def test_a_replaced_player_stays_in_the_record_and_keeps_the_match(club):
    room, (amel, bilel) = replaced_in_mid_match(club)
    assert message(room.table, bilel)["removed"]
    assert club.run(club.club.tables.unfinished(bilel)) == []
    club.move(room, [amel])
    club.do(room, amel, play.resign)
    (listed,) = club.run(club.club.tables.finished(bilel, None, 10))
    (event,) = summary(listed, bilel).replaced
    assert (event.seat, event.move, event.name, event.mine) == (1, 4, bilel.name, True)

    saved = read_record(record(club, listed.id))
    assert (saved.players[1].bot, saved.events[0].name) == ("greedy", bilel.name)
    text = "\n".join(narrate(saved))
    before, after = text.split("Guest 1 is replaced by greedy 1")
    assert (". greedy 1: " in before, ". greedy 1: " in after) == (False, True)

    async def exported():
        return [each async for each in await club.club.personal_data.matches(bilel)]

    assert [each["seat"] for each in club.run(exported())] == [1]


@pytest.mark.parametrize("stage", ["waiting", "playing", "finished"])
def test_renaming_and_deletion_reach_a_name_in_the_events(club, stage):
    room, (amel, bilel) = club.table("chkobba", ["me", "open"], auto_start=stage != "waiting")
    club.do(room, amel, host.give_seat, seat=1, to="bot:greedy", remove=True)
    if stage == "finished":
        club.do(room, amel, play.resign)

    def stored():
        return club.run(club.club.tables.load(room.table.id))

    club.run(club.club.admin.rename(None, bilel, "Polite"))
    assert stored().events[0].person.name == "Polite"
    club.run(club.club.retention.delete(bilel))
    person = stored().events[0].person
    assert (person.name, person.player == bilel.id, stored().removed) == (None, False, ())


def test_deleting_an_importer_clears_the_names_in_the_records_events(club):
    room, (amel, bilel) = replaced_in_mid_match(club)
    club.run(club.club.admin.rename(None, bilel, "Bilel"))
    club.do(room, amel, play.resign)
    table = imported_table(record(club, room.table.id).encode(), bilel, 0)
    assert "Bilel" in table.imported
    assert "Bilel" not in removal.anonymize(table, 0, bilel).imported


def test_a_weaker_bot_is_told_of_once(club):
    async def weaker(name, view, requester):
        return replace(BotMove(hayya.bot("greedy").choose(view)), weaker=True)

    club.bots.choose = weaker
    room, (guest,) = club.table("chkobba", ["me", "bot:master"])
    for _ in range(2):
        club.move(room, [guest])
    assert room.table.seats[1].weaker_moves >= 2
    assert happened(room.table) == [("weaker_bot", 1)]


@pytest.mark.parametrize(
    "odd", ["text", [1, {"kind": "resigned", "seat": 9, "move": 0}, {"kind": []}], {"a": 1}]
)
def test_fields_that_another_program_uses_otherwise_are_ignored(odd):
    saved = json.loads(hayya.dumps(hayya.new_match("chkobba", seed=1)))
    ending = {"reason": "resigned", "winner": 0, "seat": odd}
    read = read_record(json.dumps(saved | {"events": odd, "move_times": odd, "ending": ending}))
    assert (read.events, read.move_times, read.ending.seat) == ((), None, None)


def test_a_public_id_follows_its_player_and_hides_with_their_name(club):
    room, (amel, bilel) = club.table("chkobba", ["me", "open"])
    club.do(room, bilel, chat.say, text="Ahla", phrase=None)
    club.run(club.club.accounts.rename(bilel, "Someone else"))
    ids, told = [profile_id(amel.id), profile_id(bilel.id)], message(room.table)
    assert [each["profile"] for each in (*told["seats"], *told["chat"])] == [*ids, ids[1]]
    assert bilel.id not in json.dumps(told)

    search(club, [amel, bilel])
    found = club.visit(ticket(club, amel).table).table
    assert [seat["profile"] for seat in message(found, amel)["seats"]] == [None, None]

    club.run(club.club.retention.delete(bilel))
    left = message(club.visit(room.table.id).table)
    assert [seat["profile"] for seat in left["seats"]] == [ids[0], None]
