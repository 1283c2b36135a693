"""Tables of people on one server, beside a release and a bare echo server. See docs/load.md."""

import argparse
import asyncio
import gc
import statistics
import sys
import tempfile
import time
from pathlib import Path

import uvloop
from sqlalchemy import URL, select

from benchmarks.club.friends import Friends
from benchmarks.club.processes import HAYYA, Server, export_source, running, take_client_core
from benchmarks.club.tables import Table, Tally
from hayya.store.db.connections import database_url, open_existing
from hayya.store.schema.table import moves


async def measure(
    name: str,
    server: Server,
    options: argparse.Namespace,
    post: bool,
    friends: tuple[URL, int] | None = None,
) -> Tally:
    """`friends` has the server's database, and how many friends each player gets."""
    tally, seating, people = Tally(), asyncio.Semaphore(20), options.tables
    bots = [None] * people + ["master"] * (0 if name == "Echo" else options.masters)
    tables = [Table(server.port, number, tally, post, bot) for number, bot in enumerate(bots)]

    async def seat(table: Table) -> None:
        async with seating:
            await table.sit_down()
            for phone in table.phones if options.notifications and name == "Hayya" else ():
                await phone.watch_notifications()

    await asyncio.wait_for(asyncio.gather(*map(seat, tables)), 600)
    print(f"Seated {len(tables):,} tables.", flush=True)
    others = None
    if friends:
        players = [phone for table in tables for phone in table.phones]
        others = Friends(server.port, friends[0], players, friends[1])
        await others.prepare()
    # The clients' own pauses would count against the server.
    gc.disable()
    used, own, seconds = server.processor_seconds(), time.process_time(), options.seconds
    # A message that never came would otherwise be awaited for ever.
    async with asyncio.timeout(5 * seconds + 60):
        visits = [others.come_and_go(seconds)] if others else []
        await asyncio.gather(*visits, *(table.play(seconds) for table in tables))
    used, own = server.processor_seconds() - used, time.process_time() - own
    gc.enable()
    tally.processor_seconds = used / len(tally.delays)
    way = "by POST" if post else "over the socket"
    print(f"{name}: {len(tally.delays):,} moves {way} at {people:,} tables, {spread(tally.delays)}")
    print(
        f"  server {used / seconds:.0%} of a core,"
        f" {1000 * tally.processor_seconds:.2f} ms a move;"
        f" clients {own / seconds:.0%};"
        f" {server.peak_megabytes():.0f} MB, {server.peak_megabytes(workers=True):.0f} with workers"
    )
    if tally.replies:
        print(f"  {len(tally.replies):,} moves by Master, {spread(tally.replies)}")
    for table in tables:
        table.leave()
    return tally


def spread(seconds: list[float]) -> str:
    cuts = [1000 * each for each in statistics.quantiles(seconds, n=100)]
    return f"median {cuts[49]:.1f} ms, 99% {cuts[98]:.1f} ms, worst {1000 * max(seconds):.0f} ms"


def measure_club(
    options: argparse.Namespace, commit: str | None = None, friends: int | None = None
) -> Tally:
    """This checkout, or that commit, whose moves go by POST as its own page sent them."""
    with tempfile.TemporaryDirectory(dir=options.folder) as folder:
        url = database_url(Path(folder), options.database)
        command = [*HAYYA, "--database", url.render_as_string(hide_password=False)]
        with running(command, export_source(commit, Path(folder)) if commit else None) as server:
            server.settle()
            post = options.post or commit is not None
            tally = uvloop.run(
                measure(
                    commit or "Hayya",
                    server,
                    options,
                    post,
                    None if friends is None else (url, friends),
                )
            )
        with open_existing(url, any_release=True) as engine, engine.connect() as connection:
            stored = connection.execute(select(moves.c.table_id, moves.c.seq, moves.c.move))
            lost = tally.acknowledged - set(map(tuple, stored))
    print(f"  after kill -9: {len(lost)} of {len(tally.acknowledged):,} acknowledged moves lost")
    print(f"  sockets skipped {tally.skipped} positions; a message has {tally.size:,} characters")
    if lost:
        sys.exit(1)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000, help="tables of people")
    parser.add_argument("--masters", type=int, default=0, help="tables of one person and Masters")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--post", action="store_true", help="send moves by HTTP")
    parser.add_argument("--folder", help="where SQLite writes; it must be a real disk")
    parser.add_argument("--no-echo", action="store_true")
    alone = parser.add_mutually_exclusive_group()
    alone.add_argument("--database", help="an empty PostgreSQL database, which it fills")
    alone.add_argument("--release", metavar="COMMIT", help="also run this commit's server")
    alone.add_argument(
        "--friends", type=int, metavar="EVEN", help="friends each, and a run with none"
    )
    alone.add_argument(
        "--notifications", action="store_true", help="with each page's second socket, and without"
    )
    options = parser.parse_args()
    take_client_core()
    club = measure_club(options, friends=options.friends)
    if options.friends:
        ratio = club.processor_seconds / measure_club(options, friends=0).processor_seconds
        print(f"With friends, a move takes {ratio:.2f} of the processor time that it does without.")
    if options.notifications:
        options.notifications = False
        ratio = club.processor_seconds / measure_club(options).processor_seconds
        print(f"With that socket, a move takes {ratio:.2f} of the processor time.")
    if options.release:
        ratio = club.processor_seconds / measure_club(options, options.release).processor_seconds
        print(f"Hayya takes {ratio:.2f} of the release's processor time a move.")
    if not options.no_echo:
        with running([sys.executable, "-m", "benchmarks.club.echo", str(club.size)]) as server:
            echo = uvloop.run(measure("Echo", server, options, options.post))
        ratio = statistics.median(club.delays) / statistics.median(echo.delays)
        print(f"Hayya's median is {ratio:.1f} times the echo's.")


if __name__ == "__main__":
    main()
