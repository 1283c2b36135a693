"""The public tables at which someone is present."""

import asyncio

from hayya.club.storage import Storage
from hayya.club.table import Table

TOPIC = "lobby"

_SHOWN = 50


def listed(table: Table) -> bool:
    return table.settings.public and table.status != "finished" and not table.asleep


def headline(table: Table) -> object:
    """What the lobby shows of a table. A move is no news here, unless it changes the score."""
    return listed(table) and (table.status, table.seats, table.scores)


class Lobby:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._tables: list[Table] = []
        self._changes, self._read = 1, 0
        # However many people look, one of them reads.
        self._reading = asyncio.Lock()
        storage.news.listen(TOPIC, self._changed)

    async def tables(self) -> list[Table]:
        """Those that wait for players first, and the newest first."""
        wanted = self._changes
        async with self._reading:
            if self._read < wanted:
                changes = self._changes
                self._tables = await self._storage.tables.listed(_SHOWN)
                self._read = changes
        return self._tables

    def _changed(self, about: str | None) -> None:
        self._changes += 1
