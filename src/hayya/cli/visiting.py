"""A club for the length of one command, beside whatever servers are running it."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import NoReturn

from sqlalchemy import Engine

from hayya.cli.output import fail
from hayya.cli.place import club_url
from hayya.club.clock import WallClock
from hayya.club.club import Club
from hayya.club.errors import Refusal
from hayya.store.database import Database
from hayya.store.opening import CannotOpen, open_beside_server
from hayya.store.store import Store


class _Onlooker:
    """Never answers, so a move that falls to the command is soon overdue, and a server's."""

    async def choose(self, *arguments: object, **named: object) -> NoReturn:
        while True:
            await asyncio.Event().wait()


def visit(data: Path | None, database: str | None, work: Callable[[Club], Awaitable[None]]) -> None:
    try:
        with open_beside_server(club_url(data, database)) as engine:
            asyncio.run(_visit(engine, work))
    except CannotOpen as error:
        fail(error)
    except Refusal as refusal:
        fail(refusal.message)


async def _visit(engine: Engine, work: Callable[[Club], Awaitable[None]]) -> None:
    database, onlooker = Database(engine), _Onlooker()
    club = Club(Store(database), WallClock(), onlooker, onlooker.choose)
    try:
        await work(club)
    finally:
        await club.close()
        await database.close()
