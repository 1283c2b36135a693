"""What is kept for how long, deleting through a crash, and the cache of tokens."""

import asyncio
import re
import time
from dataclasses import replace

import pytest
from sqlalchemy import event

from hayya.club.core.clock import DAY
from hayya.club.core.errors import NotFound, TooMany, Unavailable
from hayya.club.core.ids import hash_secret
from hayya.club.live.repository import TableHandlers
from hayya.club.players import retention
from hayya.club.players.devices import LINK_SECONDS, MAX_DEVICES
from hayya.club.table import chat, play, seating
from hayya.club.table import host as hosting
from hayya.club.table.model import Settings
from hayya.record.model import Ending
from hayya.store.db.connections import database_url, open_database
from hayya.store.repos.table import rows
from tests.support.club import local_club
from tests.support.clubs import everything
from tests.support.rated import match


@pytest.fixture
def club(tmp_path, any_database):
    with local_club(tmp_path, any_database) as club:
        yield club


def guest(club, name):
    return club.run(club.club.sessions.add_guest(name))


def find(club, token):
    return club.run(club.club.sessions.find(token))


def clean_up(club, after):
    """As if the club had run for so long, but without its periodic tasks."""
    club.clock.time += after
    club.run(club.club.trusted_time.now())
    club.restart(0)
    club.run(club.club.retention.clean_up())


def load(club, table):
    return club.run(club.repos.tables.load(table.id))


def store_duels(club, one, other, count, ending=None):
    """Finished matches, without rooms."""

    def duel():
        now = club.clock.time
        table = seating.new_table(one, "chkobba", {}, ["me", "open"], Settings(), "", now)
        table = seating.join(table, now, other, None, "")
        return play.finish(table, now, ending) if ending else play.resign(table, now, one)

    tables = [duel() for _ in range(count)]
    club.run(
        club.database.write(
            lambda each: [rows.add_table(each, table, TableHandlers()) for table in tables]
        )
    )
    return tables


def test_each_thing_is_kept_for_its_stated_time(club, any_database):
    names = ["Idle", "Visitor", "Secured", "Banned", "Regular", "Rival"]
    idle, visitor, secured, banned, regular, rival = guests = [guest(club, n) for n in names]
    club.run(club.club.devices.new_recovery_code(secured[0]))
    club.run(club.club.accounts.ban(banned[0]))
    (played,) = store_duels(club, regular[0], rival[0], 1)
    (abandoned,) = store_duels(club, regular[0], rival[0], 1, Ending("abandoned", None))
    imported = replace(abandoned, id="imported", origin="imported")
    club.run(club.repos.tables.add(imported))
    club.do(club.visit(played.id), regular[0], chat.say, text='"reason":"closed"', phrase=None)
    room, (host, _) = club.table("chkobba", ["me", "open"], auto_start=False)
    closed = club.do(room, host, hosting.close)

    def kept():
        tables = [each for each in (closed, abandoned, played, imported) if load(club, each)]
        stored = everything(any_database)
        players = [player.name for player, _ in guests if player.id in stored]
        return tables, bool(load(club, played) and load(club, played).chat), players

    def on_day(day):
        clean_up(club, closed.updated + day * DAY - club.clock.time)
        return kept()

    assert on_day(6.9) == ([closed, abandoned, played, imported], True, names)
    assert on_day(29.9) == ([abandoned, played, imported], True, names)
    assert on_day(89.9) == ([abandoned, played, imported], False, names)
    assert find(club, visitor[1])
    assert on_day(90.1) == ([played, imported], False, names[1:])
    assert find(club, idle[1]) is None
    assert on_day(180) == ([played, imported], False, names[2:])
    assert find(club, rival[1])
    assert on_day(5 * 365 - 1)[2] == names[2:]
    assert on_day(5 * 365 + 1)[2] == ["Rival"]
    assert [seat.name for seat in load(club, played).seats] == [None, "Rival"]
    on_day(6 * 365)
    assert on_day(6 * 365 + 1) == ([], False, [])


def test_a_deletion_that_is_cut_short_is_finished_by_the_cleanup_task(
    club, any_database, monkeypatch
):
    (leaver, token), (other, _) = guest(club, "Zubaida"), guest(club, "Other")
    tables = store_duels(club, leaver, other, 2 * retention.BATCH + 1)
    repository = club.repos.retention

    async def once(*arguments):
        await type(repository).rewrite(repository, *arguments)
        raise Unavailable("storage_unavailable", "The disk is full.")

    monkeypatch.setattr(repository, "rewrite", once)
    club.run(club.club.retention.delete(leaver))
    assert find(club, token) is None
    assert everything(any_database).count("Zubaida") == retention.BATCH + 1
    # So is a request that was under way.
    tables += store_duels(club, leaver, other, 1)
    club.restart(0)
    club.wait(retention.GRACE_SECONDS + retention.CLEANUP_SECONDS)
    stored = everything(any_database)
    assert "Zubaida" not in stored
    assert leaver.id not in stored
    history = club.run(club.repos.tables.finished(other, None, 100))
    assert len({table.seats[0].player for table in history}) == len(tables)


def test_deleting_in_a_rated_match_resigns_it_and_the_others_are_rated(club):
    guests = club.guests(4)
    table = match(club, guests, "chkobba-4").table
    leaver, partner, rival = (
        next(each for each in guests if table.seat_of(each) == seat) for seat in (0, 2, 1)
    )
    club.run(club.club.retention.delete(leaver))
    clean_up(club, retention.GRACE_SECONDS)
    assert load(club, table).ending == Ending("resigned", winner=1, seat=0)
    wins = [
        [mode["wins"] for mode in club.run(club.club.standings.export(each))] for each in guests
    ]
    assert [wins[guests.index(each)] for each in (leaver, partner, rival)] == [[], [0], [1]]


def test_guests_from_before_devices_keep_their_tokens_and_their_time(tmp_path, any_database):
    with open_database(database_url(None, any_database), "0002") as engine, engine.begin() as old:
        old.exec_driver_sql("INSERT INTO players VALUES ('a', 'Amel', 'secret', 1)")
        old.exec_driver_sql(f"INSERT INTO tokens VALUES ('{hash_secret('token')}', 'a', 1)")
    with local_club(tmp_path, any_database) as club:
        clean_up(club, time.time() + 89 * DAY - club.clock.time)
        amel = find(club, "token").player
        (device,) = club.run(club.repos.devices.of(amel))
        assert (amel.name, device.label, device.seen) == ("Amel", "", club.clock.time)


def test_links_expire_and_guesses_and_devices_are_limited(club):
    (amel, first), devices = guest(club, "Amel"), club.club.devices
    link = club.run(devices.new_link(amel))
    club.clock.time += LINK_SECONDS - 1
    assert club.run(devices.owner("link", link, "home")) == amel
    club.clock.time += 1
    with pytest.raises(NotFound):
        club.run(devices.sign_in("link", link, "home", "", None, False))

    code = club.run(devices.new_recovery_code(amel))
    for _ in range(MAX_DEVICES):
        assert find(club, first)
        club.run(devices.sign_in("recovery", code, "café", "", None, False))
    assert find(club, first) is None
    for error in [NotFound] * 30 + [TooMany]:
        with pytest.raises(error):
            club.run(devices.owner("recovery", "guess", "café"))
    assert club.run(devices.owner("recovery", code, "home")) == amel


def test_a_token_is_read_once_and_never_cached_from_before_a_change(club, monkeypatch):
    (amel, token), storage, reads = guest(club, "Amel"), club.repos.players, []

    async def invalidated_in_flight(key):
        reads.append(found := await type(storage).find_session(storage, key))
        if len(reads) == 1:
            await club.club.accounts.rename(amel, "Bilel")
        return found

    monkeypatch.setattr(club.club.sessions._cache, "_load", invalidated_in_flight)
    assert [find(club, token).player.name for _ in range(3)] == ["Amel", "Bilel", "Bilel"]
    assert len(reads) == 2

    async def many():
        return await asyncio.gather(*(club.club.sessions.find(token) for _ in range(20)))

    visits = []
    monkeypatch.setattr(
        storage, "save_last_seen", lambda each: asyncio.sleep(0, visits.append(each))
    )
    for hours in (5, 2, 1):
        club.clock.time += hours * 3600
        club.run(many())
    assert len(visits) == 1


def test_cleanup_and_deleting_search_only_indexes(tmp_path):
    with local_club(tmp_path) as club:
        (leaver, _), (other, _) = guest(club, "Leaver"), guest(club, "Other")
        store_duels(club, leaver, other, 1)
        plans = set()

        @event.listens_for(club._engine, "before_cursor_execute")
        def explain(connection, cursor, statement, parameters, context, many):
            found = cursor.execute(f"EXPLAIN QUERY PLAN {statement}", parameters).fetchall()
            plans.update(line[-1] for line in found)

        club.run(club.club.retention.delete(leaver))
        club.clock.time += 100 * DAY
        club.run(club.club.retention.clean_up())
        event.remove(club._engine, "before_cursor_execute", explain)
    used = " ".join(plans)
    for index in ("players_due", "tables_unplayed", "chat_by_age"):
        assert index in used
    broad = {plan for plan in plans if re.search(r"^SCAN [a-z]|status=\?\)", plan)}
    # That table has one row.
    assert broad == {"SCAN time_check"}
