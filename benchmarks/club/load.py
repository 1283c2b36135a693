"""Tables of people on one server, beside a bare echo server. See docs/load.md."""

import argparse
import asyncio
import gc
import statistics
import sys
import tempfile
import time
from pathlib import Path

import uvloop
from sqlalchemy import select

from benchmarks.club.crowd import Table, Tally
from benchmarks.club.processes import HAYYA, Server, running, take_client_core
from hayya.store.db.connections import database_url, open_existing
from hayya.store.schema.table import moves


async def measure(name: str, server: Server, people: int, masters: int, seconds: float) -> Tally:
    tally, door = Tally(), asyncio.Semaphore(20)
    tables = [Table(server.port, number, tally) for number in range(people)]
    tables += [Table(server.port, people + number, tally, "master") for number in range(masters)]

    async def seat(table: Table) -> None:
        async with door:
            await table.sit_down()

    await asyncio.wait_for(asyncio.gather(*map(seat, tables)), 600)
    print(f"Seated {len(tables):,} tables.", flush=True)
    # The clients' own pauses would count against the server.
    gc.disable()
    used, own = server.processor_seconds(), time.process_time()
    # A message that never came would otherwise be awaited for ever.
    async with asyncio.timeout(5 * seconds + 60):
        await asyncio.gather(*(table.play(seconds) for table in tables))
    used, own = server.processor_seconds() - used, time.process_time() - own
    gc.enable()
    print(f"{name}: {len(tally.delays):,} moves at {people:,} tables, {spread(tally.delays)}")
    print(
        f"  server {used / seconds:.0%} of a core,"
        f" {1000 * used / len(tally.delays):.2f} ms a move;"
        f" clients {own / seconds:.0%};"
        f" {server.peak_megabytes():.0f} MB, {server.peak_megabytes(workers=True):.0f} with workers"
    )
    if masters:
        print(f"  {len(tally.replies):,} moves by Master, {spread(tally.replies)}")
    for table in tables:
        table.leave()
    return tally


def spread(seconds: list[float]) -> str:
    cuts = [1000 * each for each in statistics.quantiles(seconds, n=100)]
    return f"median {cuts[49]:.1f} ms, 99% {cuts[98]:.1f} ms, worst {1000 * max(seconds):.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000, help="tables of people")
    parser.add_argument("--masters", type=int, default=0, help="tables of one person and Masters")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--database", help="an empty PostgreSQL database, which it fills")
    parser.add_argument("--folder", help="where SQLite writes; it must be a real disk")
    parser.add_argument("--no-echo", action="store_true")
    options = parser.parse_args()
    take_client_core()
    with tempfile.TemporaryDirectory(dir=options.folder) as folder:
        url = database_url(Path(folder), options.database)
        with running([*HAYYA, "--database", url.render_as_string(hide_password=False)]) as server:
            server.settle()
            run = measure("Hayya", server, options.tables, options.masters, options.seconds)
            club = uvloop.run(run)
        with open_existing(url) as engine, engine.connect() as connection:
            stored = connection.execute(select(moves.c.table_id, moves.c.seq, moves.c.move))
            lost = club.acknowledged - set(map(tuple, stored))
    size = club.characters // club.messages
    print(f"  after kill -9: {len(lost)} of {len(club.acknowledged):,} acknowledged moves lost")
    print(f"  sockets skipped {club.skipped} positions; a message has {size:,} characters")
    if not options.no_echo:
        with running([sys.executable, "-m", "benchmarks.club.echo", str(size)]) as server:
            echo = uvloop.run(measure("Echo", server, options.tables, 0, options.seconds))
        ratio = statistics.median(club.delays) / statistics.median(echo.delays)
        print(f"Hayya's median is {ratio:.1f} times the echo's.")
    sys.exit(bool(lost))


if __name__ == "__main__":
    main()
