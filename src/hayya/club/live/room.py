"""A table in use: it serializes changes, broadcasts them, and makes the scheduled moves."""

import asyncio
import logging
import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Protocol

from hayya.club.core.clock import Clock
from hayya.club.core.errors import NotFound, Unavailable
from hayya.club.core.player import Player
from hayya.club.live.heartbeat import Heartbeat
from hayya.club.live.presence import PRESENCE_SECONDS, PresenceTracker
from hayya.club.live.repository import TableRepository
from hayya.club.table import absence, play
from hayya.club.table.model import Change, Mover, Table
from hayya.club.table.scheduling import ScheduledMove, scheduled_move
from hayya.games.cards import Move
from hayya.games.protocol import View

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0
# More than a whole deal, which computer players can finish in a moment.
_BACKLOG = 64


class BotRunner(Protocol):
    async def choose(self, name: str, view: View) -> Move: ...


def no_table() -> NotFound:
    return NotFound("no_table", "There is no such table.")


class Room:
    def __init__(
        self,
        table: Table,
        repository: TableRepository,
        clock: Clock,
        bots: BotRunner,
        heartbeat: Heartbeat,
        moves: Counter[Mover],
    ) -> None:
        self.table = table
        self._repository, self._shared = repository, repository.shared
        self._clock, self._bots, self._heartbeat, self._moves = clock, bots, heartbeat, moves
        self._lock = asyncio.Lock()
        self._wake = asyncio.Event()
        self._watchers: set[asyncio.Queue[Table]] = set()
        self._used = clock.now()
        self._presence = PresenceTracker(self._used, self._shared)
        self._chosen: tuple[int, str, Move] | None = None
        # This server makes the scheduled move of the revision that it stored or took over.
        self._owned_revision: int | None = None
        # When `run` will next wake by itself.
        self._wakes_at = math.inf

    async def change(self, change: Change, *added: Table) -> Table:
        """Validate, store, and only then broadcast. `added` tables are stored with the change."""
        async with self._lock:
            if self.table.clock.deadline is not None and not self._heartbeat.steady:
                await self._heartbeat.beat(unless_steady=True)
                await self.refresh()
            while True:
                now, old = self._clock.now(), self.table
                if (new := change(old, now)) is old:
                    return old
                new = replace(new, revision=old.revision + 1, updated=now)
                if stored := await self._repository.save(old, new, *added):
                    self._owned_revision = stored.revision
                    self._broadcast(stored)
                    if new.last and new.seq != old.seq:
                        self._moves[new.last.by] += 1
                    return stored
                # The optimistic lock failed: reload the table, and validate the change again.
                await self.refresh()
                if self.table is old:
                    raise no_table()

    async def refresh(self) -> None:
        """Read what other servers have stored."""
        if newer := await self._repository.load(self.table.id, self.table):
            self._broadcast(newer)

    def take_ownership(self) -> None:
        self._owned_revision = self.table.revision
        self._wake.set()

    async def visit(self, player: Player | None, *, refresh: bool) -> None:
        """Record a request, which counts as presence."""
        # Set before any await, or the room could close and leave its visitor with no updates.
        self._used = self._clock.now()
        if refresh:
            await self.refresh()
        if player is None:
            return
        self._presence.requested(player.id, self._clock.now())
        # Looking at a table works even while nothing can be stored.
        with suppress(Unavailable):
            await self._update_presence()

    @contextmanager
    def watch(self, player: Player | None) -> Iterator[asyncio.Queue[Table]]:
        """The table now and after each change. A slow reader loses the oldest."""
        updates: asyncio.Queue[Table] = asyncio.Queue(_BACKLOG)
        updates.put_nowait(self.table)
        self._watchers.add(updates)
        if player:
            self._presence.connected(player.id, self._clock.now())
            self._wake.set()
        try:
            yield updates
        finally:
            self._watchers.remove(updates)
            self._used = self._clock.now()
            if player:
                self._presence.disconnected(player.id, self._used)
            self._wake.set()

    async def run(self) -> None:
        """Make scheduled moves and track presence, until the table has been idle for a while."""
        while True:
            self._wake.clear()
            try:
                due = await self._step()
            except NotFound:
                return
            except Exception as error:
                if not isinstance(error, Unavailable):
                    log.exception("A scheduled move failed.")
                due = self._clock.now() + RETRY_SECONDS
            if due is None:
                return
            self._wakes_at = due
            await self._clock.wait(self._wake, due)
            self._wakes_at = math.inf

    async def _step(self) -> float | None:
        """Do what is due. Returns when to run again, or None to close the room."""
        await self._update_presence()
        times = [self._presence.valid_until]
        if self._owned_revision == self.table.revision and (
            scheduled := scheduled_move(self.table)
        ):
            times.append(scheduled.due)
            # A bot searches during its pause. A timeout needs no search until it happens.
            if scheduled.by != "timeout" or scheduled.due <= self._clock.now():
                await self._make_move(scheduled)
        now = self._clock.now()
        if self._watchers:
            times.append(now + PRESENCE_SECONDS)
        elif self._used + PRESENCE_SECONDS > now:
            times.append(self._used + PRESENCE_SECONDS)
        return min(times) if min(times) < math.inf else None

    async def _make_move(self, scheduled: ScheduledMove) -> None:
        move = await self._choose(scheduled.seq, scheduled.bot) if scheduled.bot else None

        def make(table: Table, now: float) -> Table:
            # Its owner may have moved or come back meanwhile.
            if scheduled_move(table) != scheduled or now < scheduled.due:
                return table
            return (
                play.apply_move(table, now, move, scheduled.by)
                if move
                else play.forfeit_turn(table, now)
            )

        await self.change(make)

    async def _choose(self, seq: int, bot: str) -> Move:
        if self._chosen is None or self._chosen[:2] != (seq, bot):
            view = self.table.require_playing().view(self.table.to_move)
            self._chosen = (seq, bot, await self._bots.choose(bot, view))
        return self._chosen[2]

    async def _update_presence(self) -> None:
        tracker = self._presence
        if self._clock.now() < tracker.valid_until:
            return

        def apply(table: Table, now: float) -> Table:
            return absence.apply_presence(
                table, now, tracker.present(table, now), tracker.offline(table, now)
            )

        visits = tracker.unshared(self._clock.now())
        if visits and self._shared and self.table.status != "finished":
            try:
                await self._repository.save_visits(self.table.id, visits)
            except Unavailable:
                tracker.share_again()
                raise
        # Mostly nothing has changed, and then there is no need to queue behind a move.
        if apply(self.table, now := self._clock.now()) is self.table:
            tracker.mark_applied(now)
            return
        if self._shared:
            tracker.elsewhere = await self._repository.visits_elsewhere(self.table.id)
        await self.change(apply)

    def _broadcast(self, table: Table) -> None:
        # A read and a write of the same revision may come back in either order.
        if table.revision > self.table.revision:
            if _presence_inputs(table) != _presence_inputs(self.table):
                self._presence.valid_until = 0
            self.table = table
            for updates in self._watchers:
                if updates.full():
                    updates.get_nowait()
                updates.put_nowait(table)
        # Most moves only postpone a timeout, which needs no earlier wake-up.
        scheduled = scheduled_move(self.table)
        urgent = scheduled is not None and (
            scheduled.by != "timeout" or scheduled.due < self._wakes_at
        )
        if urgent or not self._presence.valid_until:
            self._wake.set()


def _presence_inputs(table: Table) -> object:
    """The fields that `apply_presence` depends on."""
    return table.seats, table.host, table.status, table.clock.paused, table.closes
