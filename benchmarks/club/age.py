"""Whether a club slows as it ages: with many finished matches, and late in a long series."""

import argparse
import asyncio
import secrets
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Any

import uvloop

from benchmarks.club.client import Phone
from benchmarks.club.processes import HAYYA, running, take_client_core
from benchmarks.club.tables import MODES

_YOUNG = 100
_STARTS, _ROUNDS = 5, 200


async def seat(port: int, game: str, seats: int, **options: object) -> tuple[str, list[Phone]]:
    phones = [Phone(port, number) for number in range(seats)]
    for phone in phones:
        await phone.sign_up()
    places = ["me"] + ["open"] * (seats - 1)
    table = await phones[0].post("/tables", game=game, seats=places, **options)
    for phone in phones[1:]:
        await phone.post(f"/tables/{table['id']}/join")
    return f"/tables/{table['id']}", phones


async def move(path: str, phones: list[Phone]) -> float | None:
    """How long the next move takes to be acknowledged. None once the match is over."""
    if (turn := (await phones[0].get(path))["to_move"]) is None:
        return None
    table = await phones[turn].get(path)
    body = {"seq": table["seq"], "move": next(m for m in table["legal_moves"] if m != "enough")}
    return await timed(partial(phones[turn].ask, "POST", f"{path}/moves", body))


async def timed(ask: Callable[[], Awaitable[object]]) -> float:
    began = time.perf_counter()
    await ask()
    return time.perf_counter() - began


async def first_match(port: int) -> str:
    """One whole match to copy, and a lobby. Gives a token of one of its players."""
    path, phones = await seat(port, "chkobba", 2)
    while await move(path, phones):
        pass
    for _ in range(50):
        await phones[1].post("/tables", game="chkobba", seats=["me", "open"], public=True)
    return phones[0].token


def multiply(file: Path, matches: int) -> None:
    """Copy the finished match into its players' history, with a rated player for every tenth."""
    with closing(sqlite3.connect(file)) as club, club:
        club.execute("PRAGMA cache_size = -1000000")
        ((first,),) = club.execute("SELECT id FROM tables WHERE status = 'finished'")
        club.execute("CREATE TEMP TABLE copies (name, nth)")
        names = sorted(secrets.token_hex(12) for _ in range(matches - 1))
        club.executemany(
            "INSERT INTO copies VALUES (?, ?)", zip(names, range(1, matches), strict=True)
        )
        for table in ("tables", "members", "decks", "moves"):
            key, *rest = (row[1] for row in club.execute(f"PRAGMA table_info({table})"))
            values = ", ".join("finished - nth" if each == "finished" else each for each in rest)
            club.execute(
                f"INSERT INTO {table} SELECT name, {values}"
                f" FROM copies CROSS JOIN (SELECT * FROM {table} WHERE {key} = ?)",
                [first],
            )
        # Enough in both clubs to fill a leaderboard.
        some = f"FROM copies WHERE nth % 10 = 0 OR nth < {_YOUNG}"
        club.execute(
            f"INSERT INTO players (id, name, next_secret, created) SELECT name, name, '', 0 {some}"
        )
        club.execute(
            "INSERT INTO ratings SELECT name, 'chkobba-2', name, 20 + random() % 999 / 100.0,"
            f" 3, 20, 0, 10, 10 {some}"
        )


async def browse(ports: list[int], tokens: list[str]) -> dict[str, list[float]]:
    """The median time of each request in each club. They take turns, so noise falls on both."""
    asks: dict[str, list[Callable[[], Awaitable[Any]]]] = {}
    for port, token in zip(ports, tokens, strict=True):
        phone = Phone(port)
        phone.token = token
        path, phones = await seat(port, "chkobba", 2, rules={"target": 101})
        own: dict[str, Callable[[], Awaitable[Any]]] = {
            "lobby, just changed": partial(changed_lobby, phone),
            "history": partial(timed, partial(phone.ask, "GET", "/me/history")),
            "home": partial(timed, partial(phone.ask, "GET", "/me")),
            "leaderboard": partial(timed, partial(phone.ask, "GET", "/leaderboard/chkobba-2")),
            "a move": partial(move, path, phones),
        }
        for name, ask in own.items():
            asks.setdefault(name, []).append(ask)
    medians = {}
    for name, pair in asks.items():
        rounds = [[await ask() for ask in pair] for _ in range(_ROUNDS)]
        medians[name] = list(map(statistics.median, zip(*rounds, strict=True)))
    return medians


async def changed_lobby(phone: Phone) -> float:
    table = await phone.post("/tables", game="chkobba", seats=["me", "open"], public=True)
    await phone.post(f"/tables/{table['id']}/close")
    return await timed(partial(phone.ask, "GET", "/lobby"))


async def long_series(port: int) -> dict[str, list[float]]:
    """The last moves of the longest match of each kind, in turn with the first of a new one."""
    medians = {}
    for game, seats, rules in MODES[1:]:
        early, late = [await seat(port, game, seats, rules=rules) for _ in range(2)]
        played = 0
        while not _near_end((await late[1][-1].get(late[0]))["view"]):
            played += bool(await move(*late))
            # Any faster, and the club's limit on a player's requests would refuse them.
            await asyncio.sleep(0.02)
        rounds = [(await move(*early), await move(*late)) for _ in range(_ROUNDS)]
        both = [(first, last) for first, last in rounds if first and last]
        medians[f"{game}, after {played:,} moves"] = list(
            map(statistics.median, zip(*both, strict=True))
        )
    return medians


def _near_end(view: dict[str, Any]) -> bool:
    if view["game"] == "chkobba":
        return bool(max(view["scores"]) >= 85)
    return bool(max(view["matchsticks"]) >= 17)


def report(heading: str, medians: dict[str, list[float]]) -> None:
    print(heading)
    for name, (first, second) in medians.items():
        print(f"  {name:32} {1000 * first:7.1f} ms {1000 * second:7.1f} ms  {second / first:.2f}x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100_000)
    parser.add_argument("--folder", help="where SQLite writes; it must be a real disk")
    options = parser.parse_args()
    take_client_core()
    with tempfile.TemporaryDirectory(dir=options.folder) as folder, ExitStack() as stack:
        commands, tokens = [], []
        for matches in (_YOUNG, options.matches):
            data = Path(folder, str(matches))
            commands.append(command := [*HAYYA, "--data", str(data)])
            with running(command) as server:
                tokens.append(uvloop.run(first_match(server.port)))
            multiply(data / "hayya.db", matches)
            print(f"{matches:,} matches: {(data / 'hayya.db').stat().st_size / 2**20:,.0f} MB")
        starts: list[list[float]] = [[], []]
        for _ in range(_STARTS):
            for times, command in zip(starts, commands, strict=True):
                with running(command) as server:
                    times.append(server.start_seconds)
        servers = [stack.enter_context(running(command)) for command in commands]
        for server in servers:
            server.settle()
        medians = uvloop.run(browse([server.port for server in servers], tokens))
        heading = f"With {_YOUNG} and with {options.matches:,} finished matches"
        report(heading, {"start": list(map(statistics.median, starts)), **medians})
        report("A move, early and late", uvloop.run(long_series(servers[1].port)))


if __name__ == "__main__":
    main()
