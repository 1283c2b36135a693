"""Starting, stopping and restarting `hayya serve`."""

import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import ifaddr
import pytest

from hayya.server.runtime.addresses import lan_addresses, urls
from tests.support.server import Server


def complaint(*options):
    """The one line with which the server refuses to start."""
    command = [sys.executable, "-m", "hayya", "serve", "--port", "0", *map(str, options)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    return line


@pytest.mark.slow
class TestStarting:
    def test_a_busy_port(self, server, tmp_path):
        assert f"Port {server.port} is in use" in complaint(
            "--port", server.port, "--data", tmp_path
        )

    def test_a_folder_that_cannot_be_written(self, tmp_path):
        (tmp_path / "file").touch()
        assert "Cannot write to" in complaint("--data", tmp_path / "file" / "club")

    def test_a_folder_that_another_server_uses(self, server):
        assert "Another Hayya server" in complaint("--data", server.data)

    def test_a_file_that_is_no_database_is_left_alone(self, tmp_path):
        (tmp_path / "hayya.db").write_text("my notes " * 100)
        assert "not a database" in complaint("--data", tmp_path)
        assert (tmp_path / "hayya.db").read_text() == "my notes " * 100

    def test_a_newer_database_is_left_alone(self, tmp_path):
        file = tmp_path / "hayya.db"
        with closing(sqlite3.connect(file)) as database, database:
            database.execute("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
        before = file.read_bytes()
        assert "newer Hayya" in complaint("--data", tmp_path)
        assert file.read_bytes() == before

    def test_a_database_url_that_makes_no_sense(self):
        assert "--database takes" in complaint("--database", "club.db")


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
def test_a_match_goes_on_after_a_restart(own_server, stop):
    guest = own_server.guest()
    table = guest.create("stovkahra", ["me"] + ["bot:greedy"] * 3)
    for _ in range(4):
        acknowledged = guest.move(guest.await_turn(table))
    moves = guest.record(table)["moves"][: acknowledged["seq"]]
    own_server.process.send_signal(stop)
    own_server.process.wait(20)
    own_server.start()
    assert guest.record(guest.play_out(table))["moves"][: len(moves)] == moves
    said = [line for line in own_server.log.read_text().splitlines() if " INFO " not in line]
    assert said == [f"Hayya is open at {own_server.url}"] * 2


def test_the_address_for_the_room_is_the_wifis_not_a_bridges(monkeypatch):
    def adapter(name, *ips):
        return ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name) for ip in ips])

    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "192.168.0.1"),
        adapter("wlan0", ("fe80::1", 0, 2), "169.254.3.3", "10.0.0.7"),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    route = "hayya.server.runtime.addresses._default_route_address"
    monkeypatch.setattr(route, lambda: "10.0.0.7")
    for name in ("bridge100", "VirtualBox Host-Only Ethernet Adapter", "Ethernet 2"):
        adapters.append(adapter(name, f"192.168.{len(adapters)}.1"))
    assert lan_addresses()[:2] == ["10.0.0.7", "192.168.5.1"]
    # A VPN has the default route.
    adapters[3:] = [adapter("utun3", "10.8.0.2")]
    monkeypatch.setattr(route, lambda: "10.8.0.2")
    assert urls("0.0.0.0", 80) == ("http://127.0.0.1:80", "http://10.0.0.7:80")
    assert urls("127.0.0.1", 80) == ("http://127.0.0.1:80", None)
    del adapters[1:]
    assert urls("0.0.0.0", 80) == ("http://127.0.0.1:80", None)


@pytest.mark.slow
def test_lan_prints_the_rooms_address_and_invites_to_it(tmp_path):
    if (address := next(iter(lan_addresses()), None)) is None:
        pytest.skip("This machine is on no network.")
    server = Server(tmp_path, options=["--lan"])
    try:
        shared = f"http://{address}:{server.port}"
        guest = server.guest()
        invite = guest.do(guest.create(seats=["me", "open"]), "invite")
        assert (invite["url"].startswith(f"{shared}/t/"), invite["local_only"]) == (True, False)
        assert shared in server.log.read_text()
        assert "█" in server.log.read_text()
    finally:
        server.kill()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("proxy", "trusted"), [("", False), ("127.0.0.2", False), ("127.0.0.0/8", True)]
)
def test_forwarded_headers_are_believed_only_from_a_trusted_proxy(
    tmp_path, monkeypatch, proxy, trusted
):
    monkeypatch.setenv("HAYYA_TRUSTED_PROXY", proxy)
    server = Server(tmp_path)
    try:
        answer = server.spectator().http.post("/api/guests", headers={"X-Forwarded-Proto": "https"})
        assert ("; Secure" in answer.headers["set-cookie"]) == trusted
    finally:
        server.kill()
