"""The rooms that this server has open, kept in step with the database."""

import asyncio
import logging
import math
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

from hayya.club.core.clock import Clock
from hayya.club.core.errors import NotFound, Unavailable
from hayya.club.core.player import Player
from hayya.club.core.pubsub import PubSub
from hayya.club.core.tasks import BackgroundTasks, log_errors
from hayya.club.core.trusted_time import TrustedTime
from hayya.club.live.heartbeat import Heartbeat
from hayya.club.live.presence import PRESENCE_SECONDS
from hayya.club.live.repository import TableRepository
from hayya.club.live.room import RETRY_SECONDS, BotRunner, Room, no_table
from hayya.club.table import absence
from hayya.club.table.log_entries import Mover
from hayya.club.table.model import Change, Table

log = logging.getLogger(__name__)

# The heartbeat's interval. A crash can give a player back this much more than it took.
_TICK_SECONDS = 1.0
_SWEEP_SECONDS = 60.0


class Rooms:
    def __init__(
        self,
        repository: TableRepository,
        pubsub: PubSub,
        clock: Clock,
        trusted_time: TrustedTime,
        bots: BotRunner,
        tasks: BackgroundTasks,
    ) -> None:
        self._repository, self._clock, self._bots, self._tasks = repository, clock, bots, tasks
        self._heartbeat = Heartbeat(repository, clock, self._take_over)
        self._trusted_time = trusted_time
        self._open: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Table | None]] = {}
        # How many moves this server has stored, by who made them.
        self.moves: Counter[Mover] = Counter()
        self._damaged: set[str] = set()
        pubsub.subscribe("table", self._on_published)
        pubsub.subscribe("table_removed", self._on_removed)

    def tables(self) -> list[Table]:
        return [room.table for room in self._open.values()]

    async def open(self) -> None:
        # With a single server, starting means an outage, and every table in use needs taking over.
        alone = self._heartbeat.interrupted = not self._repository.shared
        with suppress(Unavailable):
            await self._heartbeat.beat()
        if alone:
            self._take_over(await self._repository.unattended(math.inf, math.inf))
        self._tasks.every(_TICK_SECONDS, self._tick)
        self._tasks.every(_SWEEP_SECONDS, self._sweep)

    async def visit(self, table_id: str, visitor: Player | None, *, polling: bool = False) -> Room:
        """The table's room, no older than any change that any server has acknowledged."""
        room = self._open.get(table_id)
        # A new room refreshes too, since a change published while it loaded reached nobody.
        refresh = self._repository.shared or room is None
        if room is None:
            table = await self._load(table_id) if table_id.isalnum() else None
            if table is None:
                raise no_table()
            room = self.room_for(table)
        await room.visit(visitor, refresh=refresh, polling=polling)
        return room

    async def change(self, table_id: str, visitor: Player | None, change: Change) -> Table:
        return await (await self.visit(table_id, visitor)).change(change)

    def room_for(self, table: Table) -> Room:
        # Another request may have loaded it meanwhile.
        if table.id in self._open:
            return self._open[table.id]
        room = Room(table, self._repository, self._clock, self._bots, self._heartbeat, self.moves)
        self._open[table.id] = room

        async def run() -> None:
            await room.run()
            if self._open.get(table.id) is room:
                del self._open[table.id]

        self._tasks.start(run())
        return room

    async def _load(self, table_id: str) -> Table | None:
        """Concurrent requests for one table share a replay."""
        if table_id not in self._loading:
            task = self._loading[table_id] = asyncio.create_task(self._repository.load(table_id))
            task.add_done_callback(lambda _: self._loading.pop(table_id))
        return await asyncio.shield(self._loading[table_id])

    def _on_published(self, subject: str | None) -> None:
        if subject is None:
            for room in self._open.values():
                self._tasks.start(self._refresh(room))
        else:
            # This server's own change has reached its room by the time that this runs.
            asyncio.get_running_loop().call_soon(self._refresh_if_behind, subject)

    def _on_removed(self, table_id: str | None) -> None:
        self._open.pop(table_id or "", None)

    def _refresh_if_behind(self, subject: str) -> None:
        table_id, revision = subject.split()
        if (room := self._open.get(table_id)) and room.table.revision < int(revision):
            room.published = max(room.published, int(revision))
            self._tasks.start(self._refresh(room))

    async def _refresh(self, room: Room) -> None:
        while True:
            with suppress(Unavailable):
                return await room.refresh()
            await self._clock.sleep(RETRY_SECONDS)

    async def _tick(self) -> None:
        if self._trusted_time.has_stepped():
            for room in self._open.values():
                room.wake()
        own = any(room.table.clock.deadline for room in self._open.values())
        # Other servers' clocks count too: while any server is up, there is no outage.
        if own or (self._repository.shared and await self._repository.any_clock_runs()):
            await self._heartbeat.beat()
        if overdue := await self._repository.claim_overdue(self._clock.now()):
            self._take_over(overdue)

    def _take_over(self, table_ids: Iterable[str]) -> None:
        async def take_each() -> None:
            for table_id in table_ids:
                # After a failure the lease expires, and the table is claimed again.
                with log_errors("Taking a table over failed."):
                    if room := await self._open_undamaged(table_id):
                        await room.refresh()
                        room.take_ownership()

        self._tasks.start(take_each())

    async def _sweep(self) -> None:
        now, repository = self._clock.now(), self._repository
        for table_id in await repository.due_to_close(await self._trusted_time.now()):
            if room := await self._open_undamaged(table_id):
                await room.change(absence.close_if_due)
        recent = now - PRESENCE_SECONDS, now + PRESENCE_SECONDS
        # A table whose server has died falls asleep only if another opens a room for it.
        await repository.delete_visits(*recent)
        for table_id in await repository.unattended(*recent):
            if table_id not in self._open:
                await self._open_undamaged(table_id)

    async def _open_undamaged(self, table_id: str) -> Room | None:
        """The table's room, unless it is damaged: one such table must not stop the others."""
        if table_id not in self._damaged:
            try:
                return await self.visit(table_id, None)
            except NotFound:
                pass
            except ValueError:
                self._damaged.add(table_id)
                log.error("Table %s does not replay, and is left as it is.", table_id)
        return None
