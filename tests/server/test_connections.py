"""Connections that send too much, too little, or read nothing."""

import json
import socket
import sys
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from hayya.club.core.limits import address_key
from tests.support.server import ROOT, gather, metrics, receive, running, until

pytestmark = pytest.mark.slow

STATIC = ROOT / "src/hayya/server/static"
METRICS = ["--metrics-port", "0"]
SHORT = {
    "server.runtime.http_limits.REQUEST_SECONDS": 1,
    "server.runtime.connections._SWEEP_SECONDS": 0.2,
    "server.runtime.connections._STALL_SECONDS": 1,
    "server.runtime.websocket._PING_SECONDS": 0.5,
    "server.runtime.websocket._PONG_SECONDS": 3,
}


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with running(tmp_path_factory.mktemp("club"), SHORT, options=METRICS) as server:
        yield server


def connect(server, sent=b"", source="127.0.0.1"):
    peer = socket.create_connection(("127.0.0.1", server.port), 20, (source, 0))
    peer.sendall(sent)
    return peer


def handshake(path):
    key = "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="
    head = f"GET {path} HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket"
    return f"{head}\r\n{key}\r\n\r\n".encode()


def until_closed(peer):
    data = b""
    with peer, suppress(ConnectionResetError):
        while chunk := peer.recv(65536):
            data += chunk
    return data


@pytest.mark.parametrize("size", [40_000, 40_000_000])
def test_a_huge_header_is_refused(server, size):
    request = b"GET /api/club HTTP/1.1\r\nHost: x\r\nCookie: " + b"a" * size + b"\r\n\r\n"
    head, _, body = until_closed(connect(server, request)).partition(b"\r\n\r\n")
    assert (head.split()[1], json.loads(body)["code"]) == (b"431", "too_large")


def test_large_headers_within_the_limit_work_again_and_again(server):
    http = server.spectator().http
    for _ in range(3):
        assert http.get("/api/club", headers={"Cookie": "a=" + "b" * 30_000}).status_code == 200


def test_a_request_that_never_ends_and_a_socket_that_never_answers_are_closed(impatient):
    whole = b"GET /api/club HTTP/1.1\r\nHost: x\r\n\r\n"
    post = b"POST /api/guests HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{"
    starts = [b"", whole[:-9], post, whole + whole[:-9], handshake("/api/lobby/stream")]
    with impatient.spectator().stream(None) as live:
        for peer in [connect(impatient, start) for start in starts]:
            until_closed(peer)
        receive(live)
        live.send("ping")
        assert "pong" in receive(live)
    assert metrics(impatient)["connections_dropped_total timeout"] >= len(starts)


def test_a_timeout_finds_sockets_that_have_gone_silent_and_the_table_waits(tmp_path):
    short = {
        "server.runtime.connections._SWEEP_SECONDS": 0.2,
        "server.runtime.websocket._PROBE_SECONDS": 0.2,
    }
    with running(tmp_path, short) as server, ExitStack() as held:
        table, guests = gather(server, "chkobba", 2, 2, turn_seconds=2)
        request = handshake(f"/api/tables/{table['id']}/stream")[:-2]
        for guest in guests:
            token = f"Authorization: Bearer {guest.token}\r\n\r\n".encode()
            held.enter_context(connect(server, request + token))
        seen = server.spectator().await_table(
            table, lambda it: all(s["offline"] for s in it["seats"])
        )
        # Left to the regular ping, stand-ins would have played for a minute.
        assert (seen["deadline"], seen["seq"] < 10) == (None, True)


def test_a_client_that_reads_no_response_is_cut_off(impatient):
    before = metrics(impatient)["connections_dropped_total timeout"]
    largest = max(STATIC.glob("assets/*"), key=lambda file: file.stat().st_size).name
    with connect(impatient, f"GET /assets/{largest} HTTP/1.1\r\nHost: x\r\n\r\n".encode() * 99):
        until(lambda: metrics(impatient)["connections_dropped_total timeout"] > before)


def test_endless_pipelining_is_cut_off(server):
    answers = until_closed(connect(server, b"GET /api/club HTTP/1.1\r\nHost: x\r\n\r\n" * 500))
    assert answers.count(b"HTTP/1.1 200") <= 100


def test_a_flood_of_control_frames_closes_its_socket(server):
    with server.spectator().stream(None) as flood, pytest.raises(ConnectionClosed):  # noqa: PT012
        for _ in range(20_000):
            flood.pong(b"x" * 120)


@pytest.mark.skipif(sys.platform != "linux", reason="It uses several loopback addresses.")
def test_idle_connections_cannot_use_up_the_servers_files(tmp_path):
    few_files = ["sh", "-c", 'ulimit -n 256; exec "$@"', "-", sys.executable, "-m", "hayya"]
    with running(tmp_path, command=few_files, options=METRICS) as server, ExitStack() as held:
        table, guests = gather(server)
        live = held.enter_context(guests[0].stream(table))
        for number in range(300):
            held.enter_context(connect(server, source=f"127.0.0.{1 + number % 3}"))
            if not number % 50:
                server.spectator().http.get("/api/club").raise_for_status()
        server.guest().create()
        figures = metrics(server)
        assert figures["connections"] <= 128 < figures["connections_dropped_total over_limit"]
        assert receive(live)["seat"] == 0
        assert figures["sockets"] == 1
        assert server.log.read_text().count("closed at the limit") == 1


def test_small_messages_are_not_delayed_without_uvloop(tmp_path):
    program = """
import socket, sys
sys.modules["uvloop"] = None
from hayya.cli import main
from hayya.server.runtime.connections import Connections
add = Connections.add
def spy(self, connection):
    peer = connection.transport.get_extra_info("socket")
    print("nodelay", bool(peer.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)), flush=True)
    return add(self, connection)
Connections.add = spy
main()
"""
    with running(tmp_path, command=[sys.executable, "-c", program]) as server:
        guest = server.guest()
        with guest.stream(guest.create()) as live:
            assert receive(live)["seat"] == 0
    assert "nodelay True" in server.log.read_text()
    assert "nodelay False" not in server.log.read_text()


def test_an_ipv6_customer_is_one_address():
    assert (
        address_key("2001:db8::1")
        == address_key("2001:db8::ffff:2")
        != address_key("2001:db8:0:1::1")
    )
    assert address_key("::ffff:127.0.0.2") == address_key("127.0.0.2") == "127.0.0.2"
