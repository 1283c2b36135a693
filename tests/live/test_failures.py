"""Connections, disks and processes that fail, against a real server."""

import os
import resource
import signal
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest

from tests.support.decks import stovkahra_deck
from tests.support.server import gather, receive, refusal


def test_a_second_socket_goes_on_when_the_first_closes(server):
    table, guests = gather(server)
    with guests[1].stream(table) as first, guests[1].stream(table) as second:
        assert receive(first)["seat"] == receive(second)["seat"] == 1
        first.close()
        guests[table["to_move"]].move(table)
        update = receive(second)
    assert (update["seq"], update["seat"], update["seats"][1]["offline"]) == (1, 1, False)


def test_a_trick_winning_card_sent_many_times_at_once_leads_no_second_card(server):
    server.stack(stovkahra_deck("7C", "8C", "9C", "AC"), dealer=3)
    table, guests = gather(server)
    for guest in guests:
        guest.move(table, "pass")
    for guest, card in zip(guests, ["7C", "8C", "9C"], strict=False):
        guest.move(table, card)
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda _: guests[3].ask(table, "moves", seq=7, move="AC"), range(8))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7
    after = guests[3].look(table)
    assert (after["seq"], after["to_move"], after["view"]["trick"]) == (8, 3, [])


def test_reconnecting_keeps_the_deadline(server):
    table, guests = gather(server, turn_seconds=600)
    for guest in guests:
        with guest.stream(table) as socket:
            assert receive(socket)["deadline"] == table["deadline"]


@contextmanager
def locked_database(server):
    with closing(sqlite3.connect(server.data / "hayya.db")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full_disk(server):
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit a running process's files.")
    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    # Room for the log's lines, but not for the database's next page.
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, before[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)


@pytest.mark.slow
@pytest.mark.parametrize("trouble", [locked_database, full_disk])
def test_a_move_that_cannot_be_stored_is_refused_and_play_resumes(own_server, trouble):
    table, guests = gather(own_server)
    mover = guests[table["to_move"]]
    with mover.stream(table) as socket:
        receive(socket)
        with trouble(own_server):
            answer = mover.ask(table, "moves", seq=0, move="enough")
            assert refusal(answer) == (503, "storage_unavailable")
            assert mover.look(table)["seq"] == 0
        mover.move(table, "pass")
        assert receive(socket)["view"]["phase"] == "declare"
    own_server.restart()
    assert mover.record(table)["moves"] == ["pass"]


@pytest.mark.slow
def test_bots_and_clocks_go_on_after_a_crash_without_a_request(own_server):
    table, (host,) = gather(own_server, people=1, turn_seconds=2, auto_start=False)
    for seat in (1, 2, 3):
        host.do(table, "give", seat=seat, to="bot:greedy")
    host.do(table, "start")
    host.await_table(table, lambda table: table["view"]["trick"])
    own_server.restart()
    # Read from the log, since a request would itself wake the table.
    with closing(sqlite3.connect(own_server.data / "hayya.db")) as database:
        (known,) = database.execute("SELECT count(*) FROM moves").fetchone()
        for _ in range(300):
            later = database.execute("SELECT DISTINCT mover FROM moves WHERE seq >= ?", [known])
            if len(movers := {mover for (mover,) in later}) > 1:
                break
            time.sleep(0.1)
    assert movers in ({"bot", "timeout"}, {"bot", "stand_in"})


@pytest.mark.slow
def test_a_turn_that_spans_an_outage_is_not_lost(own_server):
    table, guests = gather(own_server, turn_seconds=2)
    own_server.kill()
    time.sleep(2)
    own_server.start()
    after = guests[0].await_table(table, lambda seen: seen["revision"] > table["revision"])
    assert after["seq"] == 0
    assert after["deadline"] > after["now"] > table["deadline"]


@pytest.mark.slow
def test_killing_the_bot_workers_does_not_hang_a_table(own_server):
    guest = own_server.guest()
    table = guest.await_turn(guest.create(rules={"target": 1}))
    children = subprocess.check_output(
        ["pgrep", "-P", str(own_server.process.pid), "-f", "spawn_main"]
    )
    for child in children.split():
        os.kill(int(child), signal.SIGKILL)
    assert guest.play_out(table)["winner"] is not None
    assert "A worker failed" in own_server.log.read_text()
