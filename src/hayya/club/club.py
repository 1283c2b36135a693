"""The club: finds the room for each table, and does what spans several tables."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from hayya.club import presence, seating
from hayya.club.clock import Clock
from hayya.club.codes import Codes
from hayya.club.errors import Conflict, TooMany, Unavailable, Unknown
from hayya.club.limits import UNFINISHED_TABLES, Limits
from hayya.club.lobby import Lobby
from hayya.club.players import Players
from hayya.club.reviews import Reviewer, Reviews
from hayya.club.room import Room, Thinker
from hayya.club.storage import Storage
from hayya.club.table import Player, Table

log = logging.getLogger(__name__)

# How much of a turn a crash can leave uncounted, in the player's favour.
_PULSE_SECONDS = 1.0
_SWEEP_SECONDS = 600.0


class Club:
    def __init__(
        self, storage: Storage, clock: Clock, thinker: Thinker, reviewer: Reviewer
    ) -> None:
        self.storage, self.clock, self._thinker = storage, clock, thinker
        self.players = Players(storage, clock)
        self.limits = Limits(clock)
        self.codes = Codes(storage, clock, self.limits)
        self.reviews = Reviews(storage, self.limits, reviewer)
        self.lobby = Lobby()
        self._rooms: dict[str, Room] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def open(self) -> None:
        """Pick up the tables that were in use when the server stopped."""
        stopped = await self.storage.last_alive()
        # All are loaded before any clock starts, since nobody can move until this returns.
        tables = []
        for table_id in await self.storage.awake_tables():
            try:
                tables.append(await self.storage.load_table(table_id))
            except ValueError:
                log.error("Table %s does not replay, and is left as it is.", table_id)
        for table in filter(None, tables):
            self._enter(table).down_since = stopped
        self._spawn(self.reviews.run())
        self._spawn(self._every(_PULSE_SECONDS, self._pulse))
        self._spawn(self._every(_SWEEP_SECONDS, self._sweep))

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def room(self, table_id: str, visitor: Player | None) -> Room:
        room = self._rooms.get(table_id)
        if room is None:
            table = await self.storage.load_table(table_id) if table_id.isalnum() else None
            if table is None:
                raise Unknown("no_table", "There is no such table.")
            room = self._enter(table)
        await room.visit(visitor)
        return room

    async def add(self, table: Table, host: Player) -> Table:
        """Open a new table, on the secret to which its host was given a commitment."""
        await self.check_room_for_one_more(host, table.id)
        secret = await self.storage.take_secret(host, seating.new_secret())
        table = seating.start_if_full(replace(table, secret=secret), self.clock.now())
        await self.storage.add_table(table)
        await self._enter(table).visit(host)
        return table

    async def check_room_for_one_more(self, player: Player, table_id: str) -> None:
        besides = table_id if table_id.isalnum() else ""
        if await self.storage.count_unfinished(player, besides) >= UNFINISHED_TABLES:
            message = f"You have {UNFINISHED_TABLES} unfinished tables. End one of them first."
            raise TooMany("too_many_tables", message, most=UNFINISHED_TABLES)

    async def rematch(self, table_id: str, player: Player, entropy: str) -> Table:
        """Ask for a rematch, or accept one. Everyone who asks ends up at the same new table."""
        room = await self.room(table_id, player)
        room.table.own_seat(player)
        if room.table.status != "finished":
            raise Conflict("not_finished", "A rematch comes after the match.")
        await self.check_room_for_one_more(player, room.table.rematch or table_id)
        if room.table.rematch is None:
            secret = await self.storage.take_secret(player, seating.new_secret())
            new = seating.rematch(room.table, self.clock.now(), player, secret)
            await room.change(
                lambda table, now: table if table.rematch else replace(table, rematch=new.id), new
            )
        assert room.table.rematch is not None
        room = await self.room(room.table.rematch, player)
        return await room.change(partial(seating.join, player=player, seat=None, entropy=entropy))

    async def rename(self, player: Player, name: str) -> Player:
        player = await self.players.rename(player, name)
        for table in await self.storage.unfinished_tables(player):
            room = await self.room(table.id, None)
            await room.change(partial(seating.rename, player=player))
        return player

    def _enter(self, table: Table) -> Room:
        # Another request may have loaded it meanwhile.
        if table.id in self._rooms:
            return self._rooms[table.id]
        room = Room(table, self.storage, self.clock, self._thinker, self.lobby)
        self._rooms[table.id] = room

        async def keep() -> None:
            await room.run()
            del self._rooms[table.id]

        self._spawn(keep())
        return room

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _every(self, seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
        while True:
            await self.clock.wait(asyncio.Event(), self.clock.now() + seconds)
            with suppress(Unavailable):
                await chore()

    async def _pulse(self) -> None:
        """While any clock runs, note that the server does, to know later how long it was down."""
        if any(room.table.deadline for room in self._rooms.values()):
            await self.storage.mark_alive(self.clock.now())

    async def _sweep(self) -> None:
        for table_id in await self.storage.tables_to_close(self.clock.now()):
            await (await self.room(table_id, None)).change(presence.close_if_due)
