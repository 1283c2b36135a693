"""The log says what happened and where, and holds no card, token, password or table's key."""

import json
import re
import subprocess
import sys

import psycopg
import pytest

from tests.support.server import Server, gather, receive, refusal, until

pytestmark = pytest.mark.slow

# Every way in which Python or a library would print an exception's words by itself.
FAILURES = """
import asyncio, logging, sys, threading, warnings
from hayya.bots.processes import CONTEXT
from hayya.server.runtime import logs, worker_logging

logs.configure(sys.argv[1], "debug")
worker_logging.configure(sys.argv[1], "debug")
secret = "hidden"

worker = CONTEXT.Process(target=int, args=(secret,))
worker.start()
worker.join()
assert worker.exitcode == 1
thread = threading.Thread(target=float, args=(secret,))
thread.start()
thread.join()
warnings.warn(secret)

class Brittle:
    def __del__(self):
        raise KeyError(secret)
Brittle()

async def fail():
    raise ExceptionGroup(secret, [IndexError(secret)]) from OSError(28, secret)
async def main():
    asyncio.create_task(fail())
    asyncio.get_running_loop().call_soon(int, secret)
    await asyncio.sleep(0.01)
asyncio.run(main())

logging.getLogger("uvicorn.error").warning("Bad request %s", secret)
logging.getLogger("uvicorn.error").info(secret)
own = logging.getLogger("hayya.club")
own.error("Table %s: %s", "abcdef" + "0" * 18, ValueError(secret))
own.error("%s\\n%s %s", f"postgresql://club:{secret}@db/club", secret + "x" * 37, [secret])
own.error("Too few: %s %s", secret)
raise LookupError(secret)
"""


@pytest.mark.parametrize("style", ["text", "json"])
def test_no_exception_gets_its_message_into_the_log(style):
    log = subprocess.run([sys.executable, "-c", FAILURES, style], capture_output=True, text=True)
    assert "hidden" not in log.stderr
    for expected in (
        "A worker process failed.",
        "A thread failed.",
        "UserWarning at",
        "in Brittle.__del__",
        "Task exception was never retrieved",
        "IndexError",
        "OSError (ENOSPC)",
        "Exception in callback int",
        "Bad request ...",
        "Table abcdef...: ValueError",
        "postgresql://...@db/club",
        "Too few",
        "LookupError",
    ):
        assert expected in log.stderr
    if style == "json":
        assert len([json.loads(line) for line in log.stderr.splitlines()]) == 11
    else:
        # The word by which the other tests find a fault in a server's log.
        assert "Traceback" in log.stderr


def test_play_and_faults_at_debug_level_give_nothing_away(tmp_path, postgres_url):
    url = postgres_url.replace("hayya@", "hayya:sesame@")
    env = {"HAYYA_LOG_FORMAT": "json", "HAYYA_LOG_LEVEL": "debug"}
    server = Server(tmp_path, options=["--database", url], env=env)
    try:
        table, guests = gather(server)
        with guests[0].stream(table) as socket:
            receive(socket)
            for _ in range(4):
                table = guests[table["to_move"]].move(table)
        guests[0].http.get(f"/t/{table['id']}?token={guests[0].token}").raise_for_status()
        cards = {card for guest in guests for card in guest.look(table)["view"]["hand"]}
        mover = guests[table["to_move"]]
        assert mover.ask(table, "moves", seq=table["seq"], move=min(cards) * 2).status_code == 422

        # PostgreSQL's refusal quotes the row, with its table and its card.
        with psycopg.connect(url) as database:
            database.execute("ALTER TABLE moves ADD CHECK (false) NOT VALID")
        move = mover.look(table)["legal_moves"][0]
        answer = mover.ask(table, "moves", seq=table["seq"], move=move)
        assert refusal(answer) == (500, "server_error")
        bots = mover.create(seats=["bot:greedy"] * 2)
        until(lambda: "scheduled move failed" in server.log.read_text())
        server.process.terminate()
        server.process.wait(20)
    finally:
        server.kill()

    log = server.log.read_text()
    for secret in ("sesame", table["id"], bots["id"], *(guest.token for guest in guests)):
        assert secret not in log
    assert len(cards) > 20
    assert cards.isdisjoint(re.findall(r"\w+", log))
    lines = [json.loads(line) for line in log.splitlines()]
    assert (lines[0]["message"], lines[-1]["message"]) == ("Started.", "Stopped.")
    moves = [line for line in lines if line.get("route") == "/api/tables/{table_id}/moves"]
    assert [line.get("status") for line in moves] == [200] * 4 + [422, None, 500]
    assert any(line.get("route") == "/api/tables/{table_id}/stream" for line in lines)
    for message in ("A request failed.", "A scheduled move failed."):
        faults = next(line["faults"] for line in lines if line["message"] == message)
        assert "psycopg.errors.CheckViolation (23514)" in [fault["type"] for fault in faults]
        assert any("in Room.change" in frame for frame in faults[0]["frames"])
