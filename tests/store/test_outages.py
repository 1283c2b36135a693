"""One real server, whose PostgreSQL freezes, loses an answer, goes deaf or turns read-only."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import psycopg
import pytest
from sqlalchemy import make_url

from hayya.club.core.errors import Unavailable
from hayya.store.db.connections import database_url, open_database
from hayya.store.db.database import Database
from tests.support.clubs import told
from tests.support.monitoring import health, metric
from tests.support.proxy import Proxy
from tests.support.server import Server, gather, receive, refusal, until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def served(postgres, tmp_path_factory):
    url = postgres.database()
    with Proxy(url) as proxy, psycopg.connect(url, autocommit=True) as direct:
        options = ["--database", proxy.url, "--metrics-port", "0"]
        server = Server(tmp_path_factory.mktemp("outages"), options=options)
        yield SimpleNamespace(
            server=server, proxy=proxy, direct=direct, name=make_url(url).database
        )
        server.kill()
    assert "Traceback" not in server.log.read_text(), server.log.read_text()


def recovered(server):
    until(lambda: health(server)[0] == 200)


def about_to_move(server):
    table, guests = gather(server)
    return table, guests[table["to_move"]]


def outcome(answer):
    assert refusal(answer) == (503, "storage_unavailable")
    return answer.json()["data"].get("outcome")


def test_a_frozen_database_refuses_everyone_and_plays_nothing_after_the_thaw(served):
    server, (table, mover) = served.server, about_to_move(served.server)
    asks = [
        lambda: mover.ask(table, "moves", seq=0, move="pass"),
        lambda: mover.http.get(f"/api/tables/{table['id']}"),
        lambda: mover.http.post("/api/guests", json={"name": "Frozen"}),
    ] * 15
    served.proxy.freeze()
    try:
        # If each waited for its own timeout, the guests' 20 seconds would run out.
        with ThreadPoolExecutor(len(asks)) as pool:
            assert {outcome(answer) for answer in pool.map(lambda ask: ask(), asks)} == {None}
        assert {outcome(ask()) for ask in asks} == {None}
        assert health(server)[0] == 503
    finally:
        served.proxy.thaw()
    recovered(server)
    assert mover.look(table)["seq"] == 0
    assert mover.move(table, "pass")["seq"] == 1
    assert not served.direct.execute("SELECT 1 FROM players WHERE name = 'Frozen'").fetchall()
    assert "ConnectionTimeout" in server.log.read_text()


def test_a_commit_that_freezes_is_reported_as_unknown_and_watchers_hear_how_it_ended(served):
    table, mover = about_to_move(served.server)
    with mover.stream(table) as socket:
        receive(socket)
        served.proxy.freeze_at_commit(after=b"enough")
        try:
            assert outcome(mover.ask(table, "moves", seq=0, move="enough")) == "unknown"
        finally:
            served.proxy.thaw()
        assert told(socket, lambda seen: seen["seq"])["last_move"]["by"] == "person"
    recovered(served.server)


def test_a_commit_whose_answer_is_lost_is_reported_as_unknown_and_not_repeated(served):
    guest, count = served.server.guest(), "SELECT count(*) FROM tables"
    (before,) = served.direct.execute(count).fetchone()
    served.proxy.cut_at_commit(after=b"chkobba")
    answer = guest.http.post("/api/tables", json={"game": "chkobba", "seats": ["me", "open"]})
    assert outcome(answer) == "unknown"
    assert "may or may not be stored" in answer.json()["message"]
    assert served.direct.execute(count).fetchone() == (before + 1,)
    recovered(served.server)


def test_deafness_shows_in_health_a_metric_and_the_log(served):
    server, seen = served.server, len(served.server.log.read_text())
    assert metric(server, "database_listening") == 1
    served.proxy.deaf = True
    try:
        until(lambda: health(server)[0] == 503)
        assert health(server)[1]["data"] == {"cause": "notifications"}
        assert metric(server, "database_listening") == 0
        assert "a test notification did not arrive" in server.log.read_text()[seen:]
        # The lock that stops a restore does not depend on the listener alone.
        holders = (
            "SELECT count(*) FROM pg_locks JOIN pg_stat_activity USING (pid)"
            " WHERE locktype = 'advisory' AND datname = current_database()"
        )
        assert served.direct.execute(holders).fetchone()[0] > 1
    finally:
        served.proxy.deaf = False
    recovered(server)
    assert metric(server, "database_listening") == 1


def test_a_read_only_database_shows_tables_refuses_moves_and_recovers(served, postgres):
    server, (table, mover) = served.server, about_to_move(served.server)
    postgres.execute(f"ALTER DATABASE {served.name} SET default_transaction_read_only = on")
    served.direct.execute(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
        " WHERE datname = current_database() AND pid != pg_backend_pid()"
    )
    until(lambda: health(server) == (200, {"status": "read_only"}))
    assert outcome(mover.ask(table, "moves", seq=0, move="pass")) is None
    assert (mover.look(table)["seq"], metric(server, "database_writable")) == (0, 0)
    postgres.execute(f"ALTER DATABASE {served.name} RESET default_transaction_read_only")
    assert mover.move(table, "pass")["seq"] == 1
    until(lambda: health(server) == (200, {"status": "ok"}))


def test_writes_do_not_queue_behind_a_hung_disk(tmp_path, monkeypatch):
    monkeypatch.setattr("hayya.store.db.database._STUCK_SECONDS", 0)

    async def run(database, disk):
        hung = asyncio.create_task(database.write(lambda connection: disk.wait(20)))
        await asyncio.sleep(0.05)
        with pytest.raises(Unavailable):
            await database.write(lambda connection: pytest.fail("It was refused."))
        disk.set()
        assert (await hung, await database.write(lambda connection: 2)) == (True, 2)
        await database.close()

    with open_database(database_url(tmp_path, None)) as engine:
        asyncio.run(run(Database(engine), threading.Event()))
