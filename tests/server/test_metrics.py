"""What a host's monitoring sees: /metrics and /healthz."""

import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import psycopg
import pytest

from tests.support.server import Server, gather, metrics, receive, refusal, until

pytestmark = pytest.mark.slow


def scrape(server):
    port = until(lambda: re.search(r"metrics_port=(\d+)", server.log.read_text()))[1]
    assert httpx.get(f"http://127.0.0.1:{port}/api/lobby", verify=False).status_code == 404
    return metrics(server)


@pytest.mark.skipif(sys.platform != "linux", reason="Process figures come from /proc.")
def test_the_figures_follow_play(tmp_path):
    few_files = ["sh", "-c", 'ulimit -Sn 256; exec "$@"', "-", sys.executable, "-m", "hayya"]
    server = Server(tmp_path, few_files, ["--metrics-port", "0"])
    try:
        table, guests = gather(server)
        guests[0].create(seats=["me", "open"])
        for _ in range(3):
            table = guests[table["to_move"]].move(table)
        guests[0].ask(table, "moves", seq=0, move="no")
        guests[0].http.request("PURGE", "/anything")
        assert "hayya_" not in guests[0].http.get("/metrics").text
        with guests[0].stream(table) as one, guests[1].stream(None) as other:
            receive(one), receive(other)
            figures = scrape(server)
        expected = {
            "request_seconds_count POST /api/tables/{table_id}/moves 200": 3,
            "request_seconds_count POST /api/tables/{table_id}/moves 409": 1,
            "request_seconds_count other /{path:path} 405": 1,
            "sockets": 2,
            "tables playing": 1,
            "tables waiting": 1,
            "moves_total person": 3,
            "moves_total bot": 0,
            "database_reachable": 1,
            "database_writable": 1,
            "bot_fallbacks_total": 0,
        }
        assert {name: figures[name] for name in expected} == expected
        assert not any(table["id"] in name for name in figures)
        assert figures["database_commit_seconds_count"] >= 3
        limits = Path(f"/proc/{server.process.pid}/limits").read_text()
        assert figures["process_max_fds"] == int(re.search(r"open files +\d+ +(\d+)", limits)[1])

        # No kernel is ready yet, so greedy stands in for Master.
        against = guests[0].create(seats=["me", "bot:master"])
        guests[0].await_turn(guests[0].move(guests[0].await_turn(against)))
        until(lambda: scrape(server)["sockets"] == 0)
        figures = scrape(server)
        assert figures["bot_answer_seconds_count"] >= figures["bot_fallbacks_total"] >= 1
        assert figures["moves_total bot"] >= 1
        assert guests[0].look(against)["seats"][1]["weaker_moves"] >= 1
        assert "greedy moved for master" in server.log.read_text()
        assert figures["loop_lag_seconds_count"] > 0
        assert "Request." not in server.log.read_text()
    finally:
        server.kill()


def test_not_ready_without_the_database_or_while_stopping(tmp_path, postgres_url):
    server = Server(tmp_path, options=["--database", postgres_url, "--metrics-port", "0"])
    http, (place, _, name) = server.spectator().http, postgres_url.rpartition("/")
    try:
        assert http.get("/healthz").json() == {"status": "ok"}
        with psycopg.connect(f"{place}/postgres", autocommit=True) as admin:
            admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
            sessions = "FROM pg_stat_activity WHERE datname = %s"
            admin.execute(f"SELECT pg_terminate_backend(pid) {sessions}", [name])
            until(lambda: http.get("/healthz").status_code != 200)
            assert refusal(http.get("/healthz")) == (503, "storage_unavailable")
            assert scrape(server)["database_reachable"] == 0
            admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
            until(lambda: http.get("/healthz").status_code == 200)
            log = server.log.read_text()
            assert (log.count("cannot be reached"), log.count("reached again")) == (1, 1)

            # A lock holds one check back until the stop has begun.
            with ThreadPoolExecutor(1) as thread, psycopg.connect(postgres_url) as blocker:
                blocker.execute("LOCK alembic_version")
                waiting = f"SELECT 1 {sessions} AND wait_event_type = 'Lock'"
                last = thread.submit(until, lambda: (it := http.get("/healthz")).is_error and [it])
                until(lambda: admin.execute(waiting, [name]).fetchone())
                server.process.terminate()
                until(lambda: "Stopping." in server.log.read_text())
            assert refusal(last.result()[0]) == (503, "stopping")
        assert server.process.wait(20) == 0
    finally:
        server.kill()
