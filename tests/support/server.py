"""A real server process on loopback, and guests who talk to it."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
from prometheus_client.parser import text_string_to_metric_families
from websockets.sync.client import connect

ROOT = Path(__file__).parents[2]


def until(condition, seconds=20):
    """Wait for a condition and return its value. The limit only keeps a failure from hanging."""
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up, "the condition never came true"
        time.sleep(0.02)
    return value


class Server:
    def __init__(self, folder, command=None, options=(), env=None):
        self.data = folder / "data"
        self.log = folder / "server.log"
        self.port = 0
        self._stack = folder / "stack.json"
        self._command = command or [sys.executable, "-m", "tests.support.stacked_server"]
        self._cwd = folder if command else ROOT
        self._options = options
        self._env = env or {}
        self.start()

    def start(self):
        """Start, or start again on the same port and data."""
        seen = len(self.log.read_text()) if self.log.exists() else 0
        options = ["--port", str(self.port), "--data", self.data, *self._options]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self._command, "serve", *options],
                stdout=log,
                stderr=log,
                cwd=self._cwd,
                env={**os.environ, "STACKED_DECKS": str(self._stack), **self._env},
            )

        def announced():
            assert self.process.poll() is None, self.log.read_text()
            return re.search(r"http://[\d.]+:(\d+)", self.log.read_text()[seen:])

        self.port = int(until(announced, 60)[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def stack(self, *decks, dealer):
        """Deal the next match that starts from these decks, and then as usual."""
        self._stack.write_text(json.dumps({"decks": decks, "dealer": dealer}))

    def guest(self, name="Amel"):
        answer = httpx.post(f"{self.url}/api/guests", json={"name": name}, verify=False)
        return Guest(self.url, answer.raise_for_status().json()["token"])

    def spectator(self):
        return Guest(self.url, None)


@contextmanager
def running(folder, constants=None, env=None, **options):
    """A server of the test's own. `constants` replaces some, such as "club.core.limits.NAME"."""
    server = Server(
        folder, env={"CONSTANTS": json.dumps(constants or {}), **(env or {})}, **options
    )
    try:
        yield server
    finally:
        server.kill()
    assert "Traceback" not in server.log.read_text(), server.log.read_text()


def metrics(server):
    """Each figure under its name and its labels' values. It needs --metrics-port."""
    port = until(lambda: re.findall(r"metrics_port=(\d+)", server.log.read_text()))[-1]
    text = httpx.get(f"http://127.0.0.1:{port}/metrics", verify=False).raise_for_status().text
    return {
        " ".join([sample.name.removeprefix("hayya_"), *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }


class Guest:
    def __init__(self, url, token):
        self.url, self.token = url, token
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}
        # No TLS on loopback, and loading certificates would be most of a test's time.
        self.http = httpx.Client(base_url=url, headers=self.headers, timeout=20, verify=False)

    def create(self, game="chkobba", seats=("me", "bot:greedy"), **body):
        answer = self.http.post("/api/tables", json={"game": game, "seats": seats, **body})
        assert answer.status_code == 200, answer.text
        return answer.json()

    def look(self, table):
        return self.http.get(f"/api/tables/{table['id']}").raise_for_status().json()

    def record(self, table):
        return self.http.get(f"/api/tables/{table['id']}/record").raise_for_status().json()

    def ask(self, table, action, **body):
        """POST to one of the table's routes, and return the response, whatever it is."""
        return self.http.post(f"/api/tables/{table['id']}/{action}", json=body)

    def do(self, table, action, **body):
        answer = self.ask(table, action, **body)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def move(self, table, move=None):
        """Play this move, or the first legal one, on the table as it now stands."""
        table = self.look(table)
        return self.do(table, "moves", seq=table["seq"], move=move or table["legal_moves"][0])

    def await_table(self, table, condition):
        return until(lambda: condition(seen := self.look(table)) and seen)

    def await_turn(self, table):
        return self.await_table(table, lambda t: t["legal_moves"] or t["status"] == "finished")

    def play_out(self, table):
        while (table := self.await_turn(table))["status"] != "finished":
            self.do(table, "moves", seq=table["seq"], move=table["legal_moves"][0])
        return table

    def stream(self, table, **options):
        """A table's socket, or with None the lobby's."""
        return self.connect(f"tables/{table['id']}" if table else "lobby", **options)

    def connect(self, path, **options):
        url = f"{self.url.replace('http', 'ws')}/api/{path}/stream"
        return connect(url, additional_headers=self.headers, proxy=None, **options)


def receive(socket):
    return json.loads(socket.recv(timeout=20))


def refusal(answer):
    """An error's status and code. It must also have a message for people."""
    assert answer.json()["message"]
    return answer.status_code, answer.json()["code"]


def gather(server, game="stovkahra", people=4, seats=4, **body):
    """A new table, and the guests in its first seats, the host first."""
    guests = [server.guest(f"Player {seat}") for seat in range(people)]
    table = guests[0].create(game, ["me"] + ["open"] * (seats - 1), **body)
    for guest in guests[1:]:
        guest.do(table, "join")
    return guests[0].look(table), guests
