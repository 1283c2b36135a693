"""The public tables at which someone is present."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from hayya.club.table import Table

_SHOWN = 50


class Lobby:
    def __init__(self) -> None:
        self._tables: dict[str, Table] = {}
        self._watchers: set[asyncio.Event] = set()

    def note(self, table: Table) -> None:
        old = self._tables.pop(table.id, None)
        listed = table.settings.public and table.status != "finished" and not table.asleep
        if listed:
            self._tables[table.id] = table
        # A move is no news here, unless it changes the score.
        if _headline(old) != _headline(table if listed else None):
            for changed in self._watchers:
                changed.set()

    def tables(self) -> list[Table]:
        """Those that wait for players first, and the newest first."""
        tables = self._tables.values()
        return sorted(tables, key=lambda each: (each.status != "waiting", -each.created))[:_SHOWN]

    @contextmanager
    def watch(self) -> Iterator[asyncio.Event]:
        """An event that is set now, and again at each change."""
        changed = asyncio.Event()
        changed.set()
        self._watchers.add(changed)
        try:
            yield changed
        finally:
            self._watchers.remove(changed)


def _headline(table: Table | None) -> object:
    return table and (table.status, table.seats, table.scores)
