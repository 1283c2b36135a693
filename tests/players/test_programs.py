"""Guests who are bots, and the example of one."""

import asyncio
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from functools import partial

import pytest

from hayya.club.core.errors import Forbidden
from hayya.club.core.ids import hash_secret
from hayya.club.reviews.imports import imported_table
from hayya.club.table import host as hosting
from hayya.club.table import play, seating, timing
from hayya.club.table.records import record_of
from hayya.store.db.connections import database_url, open_existing
from hayya.store.db.database import Database
from hayya.store.repos.players.invitations import SqlInvitationRepository
from tests.support.club import local_club
from tests.support.server import ROOT


def programs(table):
    return [seat.program for seat in table.seats]


def test_a_program_stays_one_wherever_it_sits_and_is_never_rated(tmp_path, any_database):
    with local_club(tmp_path, any_database) as club:
        _, token = club.run(club.club.sessions.add_guest("Ada", program=True))
        room, (host, other) = club.table(
            "chkobba", ["me", "bot:greedy", "open", "bot:greedy"], auto_start=False
        )
        club.restart(after=0)
        ada = club.run(club.club.sessions.find(token)).player
        for asking in (
            partial(club.club.queue.enter, ada, "chkobba-2"),
            partial(club.club.queue.join, ada, "ABCDEF", ""),
        ):
            with pytest.raises(Forbidden, match="for people"):
                club.run(asking())

        club.do(room, host, hosting.give_seat, seat=1, to="open", remove=False)
        club.do(room, ada, seating.join, seat=None, entropy="")
        club.do(room, host, hosting.start)
        votes = [club.do(room, each, timing.pause, wanted=True) for each in (host, other)]
        assert [table.clock.paused for table in votes] == [False, True]
        assert club.do(room, host, seating.leave).host == other.id
        club.do(room, ada, play.resign)
        club.restart(after=0)
        table = club.visit(room.table.id).table
        again = club.run(club.club.rematches.ask(table.id, other, ""))
        accepted = club.run(club.club.rematches.ask(table.id, ada, ""))
        imported = imported_table(record_of(table).encode(), host, 0)
        for each in (table, again, accepted, imported):
            assert programs(each) == [False, True, False, False]


@contextmanager
def example(*arguments):
    command = [sys.executable, ROOT / "examples" / "http_bot.py", *arguments]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as bot:
        try:
            yield bot
        finally:
            bot.kill()


@pytest.mark.slow
def test_the_example_is_invited_and_plays_through_a_stale_seq_a_503_and_a_restart(own_server):
    server, host = own_server, own_server.guest()
    table = host.create("chkobba", ["me", "open"], rules={"target": 1}, auto_start=False)
    link = f"{server.url}/t/{table['id']}"
    with open_existing(database_url(server.data, None)) as engine:
        invitation = asyncio.run(require_invitations(engine))
    with example(link) as stranger:
        assert "by invitation" in stranger.communicate(timeout=30)[1]
        assert stranger.returncode == 1

    with example(
        link, "--name", "Ada", "--invitation", f"{server.url}/welcome#{invitation}"
    ) as bot:
        assert bot.stdout.readline() == "Ada has seat 1.\n"
        host.do(table, "start")
        host.await_turn(table)
        host.move(table)
        host.await_turn(table)

        # While it is stopped, it is told twice of one turn, and so answers twice.
        bot.send_signal(signal.SIGSTOP)
        host.move(table)
        host.do(table, "chat", phrase="your_turn")
        with closing(sqlite3.connect(server.data / "hayya.db")) as database:
            database.execute("BEGIN IMMEDIATE")
            bot.send_signal(signal.SIGCONT)
            assert "503" in bot.stderr.readline()
        host.await_turn(table)

        server.restart()
        table = host.play_out(table)
        assert bot.communicate(timeout=30)[0] == ("Won.\n" if table["winner"] else "Lost.\n")
        assert bot.returncode == 0
    seat = table["seats"][1]
    assert (seat["kind"], seat["bot"], seat["program"]) == ("person", None, True)
    assert host.record(table)["players"] == [
        {"name": "Amel", "bot": None},
        {"name": "Ada", "bot": None, "program": True},
    ]


async def require_invitations(engine):
    database, now = Database(engine), time.time()
    invitations = SqlInvitationRepository(database)
    await invitations.set_required(True)
    await invitations.add(hash_secret("sesame"), 1, now, now + 600)
    await database.close()
    return "sesame"
