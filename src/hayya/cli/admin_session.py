"""Opens the club for one command, whether or not servers are running."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import NoReturn

from sqlalchemy import Engine

from hayya.cli.database_options import club_url
from hayya.cli.output import fail
from hayya.club.club import Club
from hayya.club.core.clock import SystemClock
from hayya.club.core.errors import Refusal
from hayya.club.core.offload import Offloader
from hayya.store.db.connections import CannotOpen, open_existing
from hayya.store.db.database import Database
from hayya.store.repositories import sql_repositories


class _NoBots:
    """Never answers, so a bot's move soon becomes overdue and a server takes it over."""

    async def choose(self, *arguments: object, **named: object) -> NoReturn:
        while True:
            await asyncio.Event().wait()


def run(data: Path | None, database: str | None, work: Callable[[Club], Awaitable[None]]) -> None:
    try:
        with open_existing(club_url(data, database)) as engine:
            asyncio.run(_run(engine, work))
    except CannotOpen as error:
        fail(error)
    except Refusal as refusal:
        fail(refusal.message)


async def _run(engine: Engine, work: Callable[[Club], Awaitable[None]]) -> None:
    database, offloader, no_bots = Database(engine), Offloader(), _NoBots()
    club = Club(
        sql_repositories(database, offloader),
        database.pubsub,
        SystemClock(),
        offloader,
        no_bots,
        no_bots.choose,
    )
    try:
        await work(club)
    finally:
        await club.close()
        await database.close()
