"""Whether the leaderboard, a profile or the queue slows as rated matches pile up.

python -m benchmarks.club.ratings [URL of an empty database]
"""

import asyncio
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from random import Random

from sqlalchemy import Connection, Engine, insert

from hayya.club.core.offload import Offloader
from hayya.club.players.public_id import profile_id
from hayya.store.db.connections import database_url, open_database
from hayya.store.db.database import Database
from hayya.store.repos.rated.standings import rated_match_for
from hayya.store.repositories import sql_repositories
from hayya.store.schema.players import players
from hayya.store.schema.rated import ratings, results, tickets

MODE = "chkobba-2"
SIZES = (1_000, 100_000)
NOW = 1_800_000_000.0
WAITING = 50
# One player is in every tenth match, and matches are this far apart.
SECONDS_APART = 600


def fill(connection: Connection, start: int, end: int) -> None:
    """Matches `start` to `end`, going back in time, with a new player for every ten."""
    random, ids = Random(start), [f"p{number}" for number in range(start // 10, end // 10)]
    known = [{"id": each, "name": each, "next_secret": "", "created": 0} for each in ids]
    connection.execute(insert(players), known)
    same = {"mode": MODE, "sigma": 90, "experience": 20, "wins": 10, "losses": 10}
    rated = [
        {"player_id": each, "profile": profile_id(each), "mu": random.gauss(1500, 150)}
        | {"provisional": random.random() < 0.3, **same}
        for each in ids
    ]
    connection.execute(insert(ratings), rated)
    played = []
    for number in range(start, end):
        one, other = random.sample(ids[1:], 2)
        shared = {"table_id": f"t{number}", "mode": MODE, "at": NOW - number * SECONDS_APART}
        for player, won in ((one if number % 10 else "p0", True), (other, False)):
            played.append({**shared, "player_id": player, "won": won, "rating": 1500, "change": 0})
    connection.execute(insert(results), played)
    if not start:
        waiting = [{"player_id": each, "mode": MODE, "since": NOW, "seen": NOW} for each in ids]
        connection.execute(insert(tickets), waiting[:WAITING])
    if connection.dialect.name == "postgresql":
        # As autovacuum would have by now.
        connection.exec_driver_sql("ANALYZE")


async def milliseconds(read: Callable[[], Awaitable[object]]) -> float:
    times = []
    for _ in range(200):
        began = time.perf_counter()
        await read()
        times.append(time.perf_counter() - began)
    # The fastest, since other programs can only add to it.
    return 1000 * min(times)


async def measure(engine: Engine) -> None:
    database = Database(engine)
    repos = sql_repositories(database, Offloader())

    async def profile() -> None:
        await repos.standings.of_profile(profile_id("p0"))
        await repos.standings.results("p0", MODE, 100)

    reads: dict[str, Callable[[], Awaitable[object]]] = {
        "leaderboard": partial(repos.standings.leaders, MODE, 50),
        "profile": profile,
        "queue": partial(repos.tickets.candidates, NOW),
        "new table": partial(
            database.read, partial(rated_match_for, seated=["p0", "p1"], mode=MODE, now=NOW)
        ),
    }
    times: dict[str, list[float]] = {name: [] for name in reads}
    for start, end in zip((0, *SIZES), SIZES, strict=False):
        await database.write(partial(fill, start=start, end=end))
        for name, read in reads.items():
            times[name].append(await milliseconds(read))
    await database.close()
    for name, (few, many) in times.items():
        print(f"{name:12} {few:6.2f} ms {many:6.2f} ms  ratio {many / few:.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        url = database_url(Path(folder), sys.argv[1] if len(sys.argv) > 1 else None)
        with open_database(url) as engine:
            asyncio.run(measure(engine))
