"""SIGTERM and Ctrl-C, while people play."""

import os
import signal
import socket
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.server import gather, receive, until

pytestmark = pytest.mark.slow


def children(server):
    found = subprocess.check_output(["pgrep", "-P", str(server.process.pid)])
    return [int(pid) for pid in found.split()]


def is_running(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False


def complaints(server):
    return [line for line in server.log.read_text().splitlines()[1:] if " INFO " not in line]


def begin_move(server, guest, table):
    """A move that the server has begun to read, and the rest of it."""
    body = f'{{"seq": {table["seq"]}, "move": "{guest.look(table)["legal_moves"][0]}"}}'
    line = socket.create_connection(("127.0.0.1", server.port), timeout=20)
    line.sendall(
        f"POST /api/tables/{table['id']}/moves HTTP/1.1\r\nHost: club\r\nExpect: 100-continue\r\n"
        f"Authorization: Bearer {guest.token}\r\nContent-Type: application/json\r\n"
        f"Content-Length: {len(body)}\r\n\r\n".encode()
    )
    assert line.recv(1024).startswith(b"HTTP/1.1 100")
    return line, body.encode()


@pytest.mark.parametrize(("stop", "stalls"), [(signal.SIGTERM, True), (signal.SIGINT, False)])
def test_a_stop_in_mid_play_loses_nothing_and_leaves_nothing(own_server, stop, stalls):
    server, acknowledged = own_server, {}

    def keep_playing(guests):
        with suppress(httpx.TransportError):
            while True:
                table = guests[0].create(seats=["me", "open"])
                table = guests[1].do(table, "join")
                while table["status"] == "playing":
                    table = guests[table["to_move"]].move(table)
                    acknowledged[table["id"]] = table["seq"]

    over, (reviewer, _) = gather(server, "chkobba", 2, 2)
    reviewer.do(over, "resign")
    table, guests = gather(server)
    line, rest = begin_move(server, guests[table["to_move"]], table)
    with ThreadPoolExecutor() as threads, line, guests[0].stream(table) as stream:
        playing = [threads.submit(keep_playing, [server.guest(), server.guest()]) for _ in "abc"]
        until(lambda: sum(acknowledged.copy().values()) > 20)
        before = children(server)
        reviewer.ask(over, "review").raise_for_status()
        family = until(lambda: len(now := children(server)) > len(before) and now)
        # A terminal signals the whole group, with the review still starting up.
        for pid in [server.process.pid, *(family if stop == signal.SIGINT else ())]:
            os.kill(pid, stop)
        with pytest.raises(ConnectionClosed) as closed:
            until(lambda: not receive(stream))
        assert closed.value.rcvd.code == 1012
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", server.port))
        # Impatience changes nothing.
        server.process.send_signal(stop)
        # A move in flight is finished, but a caller who stalls cannot hold up the stop.
        line.sendall(rest[:-1] if stalls else rest)
        assert line.recv(1024).split()[1] == (b"503" if stalls else b"200")
        assert server.process.wait(20) == 0
        for each in playing:
            each.result()
    until(lambda: not any(map(is_running, family)))
    assert ["timeout graceful" in line for line in complaints(server)] == [True] * stalls
    with closing(sqlite3.connect(server.data / "hayya.db")) as database:
        stored = dict(database.execute("SELECT table_id, count(*) FROM moves GROUP BY table_id"))
    assert stored == (acknowledged if stalls else {**acknowledged, table["id"]: 1})
