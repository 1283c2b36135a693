"""The rooms that this server has open, kept in step with the database."""

import asyncio
import logging
import math
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

from hayya.club import presence
from hayya.club.chores import Chores, surviving
from hayya.club.clock import Clock
from hayya.club.errors import Unavailable, Unknown
from hayya.club.presence import DAY, PRESENCE_SECONDS
from hayya.club.pulse import Pulse
from hayya.club.room import RETRY_SECONDS, Change, Room, Thinker, no_table
from hayya.club.storage import Storage
from hayya.club.table import Mover, Player, Table

log = logging.getLogger(__name__)

# How much of a turn a crash can leave uncounted, in the player's favour.
_TICK_SECONDS = 1.0
_SWEEP_SECONDS = 60.0


class Rooms:
    def __init__(self, storage: Storage, clock: Clock, thinker: Thinker, chores: Chores) -> None:
        self._storage, self._clock, self._thinker, self._chores = storage, clock, thinker, chores
        self._pulse = Pulse(storage.tables, clock, self._take_over)
        self._open: dict[str, Room] = {}
        # How many moves this server has stored, by who made them.
        self.moves: Counter[Mover] = Counter()
        self._damaged: set[str] = set()
        # The latest revision that each table is said to have.
        self._heard: dict[str, float] = {}
        self._stirred = asyncio.Event()
        storage.news.listen("table", self._hear)

    def tables(self) -> list[Table]:
        return [room.table for room in self._open.values()]

    async def open(self) -> None:
        # A server on its own has just been down, and every table that was in use falls to it.
        alone = self._pulse.interrupted = not self._storage.shared
        with suppress(Unavailable):
            await self._pulse.beat()
        if alone:
            self._take_over(await self._storage.tables.unattended(math.inf))
        self._chores.start(self._follow())
        self._chores.every(_TICK_SECONDS, self._tick)
        self._chores.every(_SWEEP_SECONDS, self._sweep)

    async def visit(self, table_id: str, visitor: Player | None) -> Room:
        """The table's room, no older than any change that any server has acknowledged."""
        room = self._open.get(table_id)
        # Also after loading: word of a change meanwhile found no room to reach.
        catch_up = self._storage.shared or room is None
        if room is None:
            table = await self._storage.tables.load(table_id) if table_id.isalnum() else None
            if table is None:
                raise no_table()
            room = self.enter(table)
        await room.visit(visitor, catch_up=catch_up)
        return room

    async def change(self, table_id: str, visitor: Player | None, change: Change) -> Table:
        return await (await self.visit(table_id, visitor)).change(change)

    def enter(self, table: Table) -> Room:
        # Another request may have loaded it meanwhile.
        if table.id in self._open:
            return self._open[table.id]
        room = Room(table, self._storage, self._clock, self._thinker, self._pulse, self.moves)
        self._open[table.id] = room

        async def keep() -> None:
            await room.run()
            del self._open[table.id]

        self._chores.start(keep())
        return room

    def _hear(self, about: str | None) -> None:
        if about is None:
            self._heard = dict.fromkeys(self._open, math.inf)
        else:
            table_id, revision = about.split()
            if table_id not in self._open:
                return
            self._heard[table_id] = max(int(revision), self._heard.get(table_id, 0))
        self._stirred.set()

    async def _follow(self) -> None:
        while True:
            await self._clock.wait(self._stirred, self._clock.now() + DAY)
            self._stirred.clear()
            heard, self._heard = self._heard, {}
            for table_id, revision in heard.items():
                if (room := self._open.get(table_id)) and room.table.revision < revision:
                    self._chores.start(self._catch_up(room))

    async def _catch_up(self, room: Room) -> None:
        while True:
            with suppress(Unavailable):
                return await room.catch_up()
            await self._clock.wait(asyncio.Event(), self._clock.now() + RETRY_SECONDS)

    async def _tick(self) -> None:
        own = any(room.table.deadline for room in self._open.values())
        # A clock whose server has gone runs on: while any server is up, there is no outage.
        if own or (self._storage.shared and await self._storage.tables.clock_runs()):
            await self._pulse.beat()
        if overdue := await self._storage.tables.claim_overdue(self._clock.now()):
            self._take_over(overdue)

    def _take_over(self, table_ids: Iterable[str]) -> None:
        async def take_each() -> None:
            for table_id in table_ids:
                # Whatever is left undone here falls overdue again.
                with surviving("Taking a table over failed."):
                    if room := await self._sound(table_id):
                        await room.catch_up()
                        room.take_duty()

        self._chores.start(take_each())

    async def _sweep(self) -> None:
        now, tables = self._clock.now(), self._storage.tables
        for table_id in await tables.to_close(now):
            if room := await self._sound(table_id):
                await room.change(presence.close_if_due)
        # A table whose server has gone needs a room in which to fall asleep.
        await tables.forget_visits(now - PRESENCE_SECONDS)
        for table_id in await tables.unattended(now - PRESENCE_SECONDS):
            if table_id not in self._open:
                await self._sound(table_id)

    async def _sound(self, table_id: str) -> Room | None:
        """The table's room, unless it is damaged: one such table must not stop the others."""
        if table_id not in self._damaged:
            try:
                return await self.visit(table_id, None)
            except Unknown:
                pass
            except ValueError:
                self._damaged.add(table_id)
                log.error("Table %s does not replay, and is left as it is.", table_id)
        return None
