"""The queue, rated tables and ratings, on both databases."""

import asyncio
import json
from dataclasses import replace
from functools import partial

import pytest
from sqlalchemy import delete, insert, select, update

import hayya
from hayya.club.players.public_id import profile_id
from hayya.club.rated import rating
from hayya.club.rated.pairing import Candidate, pair
from hayya.club.rated.queue import JOIN_SECONDS, TURN_SECONDS
from hayya.club.rated.rating import rating_of
from hayya.club.rated.tickets import PRESENT_SECONDS
from hayya.club.table import assistance, chat, play, seating, timing
from hayya.club.table import host as hosting
from hayya.club.table.records import record_of
from hayya.games import GAMES
from hayya.record.reading import read_record
from hayya.record.verifying import verify
from hayya.store.db.database import Database
from hayya.store.schema.players import blocks, players
from hayya.store.schema.rated import results, tickets
from tests.support.club import local_club, refused
from tests.support.rated import keep_polling, match, search, sit_down, ticket


@pytest.fixture(autouse=True)
def slow_heartbeat(monkeypatch):
    # Minutes pass in these tests, and none of them needs the heartbeat.
    monkeypatch.setattr("hayya.club.live.rooms._TICK_SECONDS", 3600)
    monkeypatch.setattr("hayya.club.live.heartbeat._GAP_SECONDS", 3600)


def beat(club, winner, loser):
    """The winner's gain."""
    table = club.do(match(club, [winner, loser]), loser, play.resign)
    seat = table.seat_of(winner)
    return table.rated.after[seat].mu - table.rated.before[seat].mu


def standing(club, player):
    found = club.run(club.repos.standings.of_profile(profile_id(player.id)))
    return [(rating_of(each.skill), each.wins, each.losses) for each in found]


def stored(club, query):
    return club.run(club.database.rows(query))


def candidate(name, rating, waited=0, party=None, blocked=""):
    return Candidate(name, name, "", party, rating, -waited, frozenset(blocked))


def teams(seats, *candidates):
    return [
        sorted("".join(sorted(each.name for each in found[at::2])) for at in (0, 1))
        for found in pair(candidates, seats, 0)
    ]


def test_pairing_goes_by_rating_and_widens_and_balances():
    assert teams(2, candidate("a", 1500), candidate("b", 1590), candidate("c", 1510)) == [
        ["a", "c"]
    ]
    assert teams(2, candidate("a", 1500, 60), candidate("b", 1900, 14)) == []
    assert teams(2, candidate("a", 1500, 60), candidate("b", 1900, 15)) == [["a", "b"]]
    assert teams(2, candidate("a", 1490), candidate("b", 1500), candidate("c", 1590, 9)) == [
        ["b", "c"]
    ]
    a, b, c, d = (candidate(name, 1500 + 10 * at) for at, name in enumerate("abcd"))
    assert teams(4, a, b, c, d) == [["ad", "bc"]]
    friends = replace(a, party="P"), replace(b, party="P")
    assert teams(4, *friends, c, d) == [["ab", "cd"]]
    assert teams(4, friends[0], c, d, candidate("e", 1500)) == []
    for blocker in (replace(d, blocked={"c"}), replace(d, blocked={"a"})):
        assert teams(4, a, b, c, blocker) == []
        assert len(teams(4, a, b, c, blocker, candidate("e", 1550))) == 1
    crowd = [candidate(f"{n} ", 1300 + n * 7 % 400, n % 20) for n in range(202)]
    seated = [each.name for found in pair(crowd, 4, 0) for each in found]
    assert len(seated) == len(set(seated)) >= 190


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_weak_move_is_legal_and_never_calls_or_declares(game):
    for options in game.rated_modes.values():
        match = hayya.new_match(game.name, seed=1, **options)
        while match.to_move is not None:
            match = match.play(game.weak_move(match.view(match.to_move)))
        assert not [move for move in match.moves if move.startswith(("enough", "declare"))]


def test_a_whole_match_is_found_proved_and_rated_once(club):
    guests = club.guests(4)
    search(club, guests, "stovkahra")
    found = club.visit(ticket(club, guests[0]).table).table
    assert (found.status, found.rules.shuffle, found.running_score) == ("waiting", "deal", False)
    # Asking again, for another mode too, leads back to the same table.
    search(club, guests, "chkobba-2")
    assert {ticket(club, guest).table for guest in guests} == {found.id}
    room = sit_down(club, guests)
    club.move(room, guests, "pass")
    club.restart(after=1)
    room = club.visit(found.id)
    club.move(room, guests, "enough")
    record = read_record(record_of(room.table))
    verify(record, found.commitment)
    assert sorted(record.proof.entropy) == [f"from {guest.name}" for guest in guests]
    club.restart(after=60)
    for guest in guests:
        won = room.table.seat_of(guest) % 2 == room.table.winner
        assert standing(club, guest) == [(1544, 1, 0) if won else (1456, 0, 1)]
        assert ticket(club, guest) is None
    (exported,) = club.run(club.club.standings.export(guest))
    assert json.loads(json.dumps(exported))["results"][0]["table"] == found.id
    # A rematch is an ordinary table.
    again = club.run(club.club.rematches.ask(found.id, guest, ""))
    assert (again.rated, again.host) == (None, guest.id)


def test_the_gone_the_banned_and_the_blocked_are_not_paired(club):
    gone, banned, blocker, blocked, late = club.guests(5)
    search(club, [gone])
    club.wait(PRESENT_SECONDS)
    club.run(
        club.database.execute(
            update(players).where(players.c.id == banned.id).values(banned=1),
            insert(blocks).values(player_id=blocker.id, blocked_id=blocked.id),
        )
    )
    search(club, [banned, blocked])
    search(club, [blocker])
    keep_polling(club, [banned, blocker, blocked], 10)
    assert ticket(club, gone) is None
    assert stored(club, select(tickets).where(tickets.c.table_id.is_not(None))) == []
    search(club, [late])
    assert set(club.visit(ticket(club, late).table).table.people) == {late.id, blocked.id}
    # Nobody came, and with the queue empty the club stops asking the database.
    club.wait(JOIN_SECONDS + 2)
    club.club.queue._repository = None
    club.wait(5)


def test_a_no_show_costs_the_others_neither_their_place_nor_their_rating(club):
    came, absent, refuses, third = club.guests(4)
    search(club, [came, absent])
    first = ticket(club, came)
    room = sit_down(club, [came])
    club.restart(after=0)
    club.wait(JOIN_SECONDS + 1)
    assert club.visit(room.table.id).table.ending.reason == "closed"
    assert ticket(club, absent) is None
    assert (ticket(club, came).table, ticket(club, came).since) == (None, first.since)
    search(club, [refuses])
    assert club.run(club.club.queue.leave(refuses)) is None
    search(club, [third])
    room = sit_down(club, [came, third])
    club.wait(JOIN_SECONDS + 2)
    assert club.run(club.club.queue.leave(came)).table == room.table.id
    assert (room.table.status, stored(club, select(results))) == ("playing", [])


def test_two_friends_are_partners_and_stay_so(club):
    queue = club.club.queue
    host, friend, third, fourth = guests = club.guests(4)
    with refused("bad_mode"):
        club.run(queue.enter(host, "chkobba-2", with_friend=True))
    code = club.run(queue.enter(host, "chkobba-4", with_friend=True)).party
    assert club.run(queue.join(host, code, "café")).partner is None
    # The host is in another app, sending the link.
    club.wait(60)
    assert club.run(queue.join(friend, f" {code.lower()}", "café")).partner == host.name
    for wrong in (code, "", "\0"):
        with refused("bad_partner_code"):
            club.run(queue.join(third, wrong, "café"))
    search(club, [third, fourth], "chkobba-4")
    assert ticket(club, third).table is None
    keep_polling(club, guests, 2)
    table = club.do(sit_down(club, guests), friend, seating.leave)
    assert table.seat_of(host) % 2 == table.seat_of(friend) % 2 == 1 - table.winner
    search(club, [third, fourth], "chkobba-4")
    assert (ticket(club, host).partner, ticket(club, host).table) == (friend.name, None)
    keep_polling(club, guests, 2)
    assert ticket(club, host).table not in (None, table.id)


def test_a_rated_table_has_no_help_no_host_no_pause_and_no_free_text(club):
    *guests, stranger = club.guests(3)
    search(club, guests)
    room = club.visit(ticket(club, guests[0]).table)
    with refused("table_full"):
        club.do(room, stranger, seating.join, seat=None, entropy="")
    seats = room.table.people
    club.do(room, guests[0], seating.join, seat=1 - room.table.seat_of(guests[0]), entropy="")
    assert sit_down(club, guests).table.people == seats
    for guest in guests:
        for code, change, arguments in [
            ("no_help", assistance.mark_hint, {"seq": 0}),
            ("no_help", assistance.take_back, {"seq": 0}),
            ("no_pause", timing.pause, {"wanted": True}),
            ("not_host", hosting.give_seat, {"seat": 0, "to": "bot:master", "remove": True}),
            ("phrases_only", chat.say, {"text": "Lead a heart", "phrase": None}),
        ]:
            with refused(code):
                club.do(room, guest, change, **arguments)
    assert club.do(room, guest, chat.say, text=None, phrase="hello").chat


def test_timeouts_play_weakly_and_the_third_in_a_row_loses(club):
    guests = club.guests(2)
    room = match(club, guests)
    late = room.table.to_move
    for on_time in (False, False, True, False, False):
        weak = GAMES["chkobba"].weak_move(room.table.match.view(late))
        if on_time:
            club.move(room, guests)
        else:
            club.wait(room.table.clock.deadline - club.clock.now())
            assert (room.table.last.move, room.table.last.by) == (weak, "timeout")
        assert not room.table.seats[late].stand_in
        club.move(room, guests)
    club.wait(TURN_SECONDS)
    assert (room.table.seq, room.table.winner) == (10, 1 - late)
    record = read_record(record_of(room.table))
    verify(record)
    assert record.ending.reason == "forfeited"


def test_a_rated_table_never_sleeps_and_a_deleted_loser_still_loses(club):
    guests = club.guests(4)
    room = match(club, guests, "chkobba-4")
    (first,) = (each for each in guests if room.table.seat_of(each) == room.table.to_move)
    club.run(club.database.execute(delete(players).where(players.c.id == first.id)))
    # Longer than it takes any other table to fall asleep.
    club.wait(9 * TURN_SECONDS)
    table = club.visit(room.table.id).table
    assert (table.ending.reason, table.winner) == ("forfeited", 1 - table.seat_of(first) % 2)
    expected = [[], [(1456, 0, 1)], [(1544, 1, 0)], [(1544, 1, 0)]]
    assert sorted(standing(club, guest) for guest in guests) == expected


def test_repeated_wins_count_for_less_and_the_leaderboard_takes_only_the_proven(club, monkeypatch):
    monkeypatch.setattr("hayya.club.rated.pairing.WINDOW", 1000)
    monkeypatch.setattr(rating, "ESTABLISHED", 2)
    champion, dummy, other = club.guests(3)
    gains = [beat(club, champion, dummy) for _ in range(3)]
    assert gains[0] > 2 * gains[1] > 4 * gains[2] > 0

    def leaders():
        return [each.name for each in club.run(club.repos.standings.leaders("chkobba-2", 50))]

    assert leaders() == []
    assert beat(club, dummy, champion) > gains[0]
    beat(club, champion, other)
    assert leaders() == [champion.name, dummy.name]
    club.clock.time += rating.REPEAT_SECONDS
    assert match(club, [champion, dummy]).table.rated.weights == (1, 1)
    club.run(
        club.database.execute(update(players).where(players.c.id == dummy.id).values(banned=1))
    )
    assert (leaders(), standing(club, dummy)) == ([champion.name], [])
    latest = club.run(club.repos.standings.results(champion.id, "chkobba-2", 2))
    assert [(each.won, each.rivals) for each in latest] == [(True, [other.name]), (False, [])]


@pytest.mark.slow
def test_two_servers_pair_everyone_once_and_rate_each_match_once(tmp_path, postgres_url):
    with local_club(tmp_path, postgres_url) as one:
        database = Database(one._engine)
        clubs = [
            one.club,
            one.another_server(database),
        ]
        one.run(clubs[1].open())
        guests = one.guests(24)

        async def together(*works):
            return await asyncio.gather(*works, return_exceptions=True)

        one.run(together(*(c.queue.enter(each, "chkobba-2") for each in guests for c in clubs)))
        keep_polling(one, guests, 6)
        unfinished = [one.run(one.repos.tables.unfinished(each)) for each in guests]
        assert [len(each) for each in unfinished] == [1] * 24
        ends = []
        for table in {each.id: each for (each,) in unfinished}.values():
            two = [guest for guest in guests if guest.id in table.people]
            sit_down(one, two)
            for club, guest in zip(clubs, two, strict=True):
                resign = partial(play.resign, player=guest)
                ends.append(partial(club.rooms.change, table.id, guest, resign))
        codes = [getattr(end, "code", "ended") for end in one.run(together(*(e() for e in ends)))]
        assert sorted(codes) == ["ended"] * 12 + ["match_over"] * 12
        expected = [[(1443, 0, 1)]] * 12 + [[(1557, 1, 0)]] * 12
        assert sorted(standing(one, guest) for guest in guests) == expected
        assert len(stored(one, select(results))) == 24
        one.run(clubs[1].close())
        one.run(database.close())
