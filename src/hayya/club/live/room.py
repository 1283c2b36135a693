"""A table in use: it serializes changes, broadcasts them, and makes the scheduled moves."""

import asyncio
import logging
import math
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Protocol, TypeAlias

from hayya.bots.fair_queue import Requester
from hayya.bots.workers import BotMove
from hayya.club.core.clock import Clock
from hayya.club.core.errors import NotFound, Unavailable
from hayya.club.core.player import Player
from hayya.club.live.heartbeat import Heartbeat
from hayya.club.live.presence import PRESENCE_SECONDS, PresenceTracker, shifted
from hayya.club.live.repository import TableRepository
from hayya.club.table import absence, play, timing
from hayya.club.table.log_entries import Mover
from hayya.club.table.model import Change, Table
from hayya.club.table.scheduling import ScheduledMove, scheduled_move
from hayya.games.protocol import View

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0

# Gets each new revision of a table. It must neither raise nor stop watching during the call.
Watcher: TypeAlias = Callable[[Table], None]


class BotRunner(Protocol):
    async def choose(self, name: str, view: View, requester: Requester) -> BotMove: ...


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
        # A later revision that is known to be stored, while it is being read.
        self.published = table.revision
        self._repository, self._shared = repository, repository.shared
        self._clock, self._bots, self._heartbeat, self._moves = clock, bots, heartbeat, moves
        self._lock = asyncio.Lock()
        self._wake = asyncio.Event()
        self._watchers: list[Watcher] = []
        self._used = clock.monotonic()
        self._presence = PresenceTracker(self._used, self._shared)
        self._chosen: tuple[int, str, BotMove] | None = None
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
                if (new := change(timing.after_step_back(old, now), now)) is old:
                    return old
                new = new.copy(revision=old.revision + 1, updated=now)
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

    async def visit(self, player: Player | None, *, refresh: bool, polling: bool) -> None:
        """Record a request, which counts as presence."""
        # Set before any await, or the room could close and leave its visitor with no updates.
        self._used = self._clock.monotonic()
        if refresh or self.table.revision < self.published:
            await self.refresh()
        if player:
            self._presence.requested(player.id, self._clock.monotonic(), polling)
        # Looking at a table works even while nothing can be stored.
        with suppress(Unavailable):
            await self._follow_step_back()
            if player:
                await self._update_presence()

    def wake(self) -> None:
        self._wake.set()

    @contextmanager
    def watch(self, player: Player | None, watcher: Watcher) -> Iterator[None]:
        """Call the watcher after each change. Its player counts as present meanwhile."""
        self._watchers.append(watcher)
        if player:
            self._presence.connected(player.id, self._clock.monotonic())
            self._wake.set()
        try:
            yield
        finally:
            self._watchers.remove(watcher)
            self._used = self._clock.monotonic()
            if player:
                self._presence.disconnected(player.id, self._used)
            self._wake.set()

    async def run(self) -> None:
        """Make scheduled moves and track presence, until the table has been idle for a while."""
        while True:
            self._wake.clear()
            try:
                delay = await self._step()
            except NotFound:
                return
            except Exception as error:
                if not isinstance(error, Unavailable):
                    log.exception("A scheduled move failed.")
                delay = RETRY_SECONDS
            if delay == math.inf:
                return
            self._wakes_at = self._clock.now() + delay
            await self._clock.wait(self._wake, delay)
            self._wakes_at = math.inf

    async def _step(self) -> float:
        """Do what is due. Returns how long to wait, which is infinite if the room can close."""
        await self._follow_step_back()
        await self._update_presence()
        owned = self._owned_revision == self.table.revision
        scheduled = scheduled_move(self.table) if owned else None
        # A bot searches during its pause. A timeout needs no search until it happens.
        if scheduled and (scheduled.by != "timeout" or scheduled.due <= self._clock.now()):
            await self._make_move(scheduled)
        now = self._clock.monotonic()
        delays = [self._presence.valid_until - now]
        if scheduled:
            delays.append(scheduled.due - self._clock.now())
        if self._watchers:
            delays.append(PRESENCE_SECONDS)
        elif self._used + PRESENCE_SECONDS > now:
            delays.append(self._used + PRESENCE_SECONDS - now)
        return max(0, min(delays))

    async def _follow_step_back(self) -> None:
        if timing.ahead_of(self.table, self._clock.now()):
            # Every change begins by correcting the table's times.
            await self.change(lambda table, now: table)

    async def _make_move(self, scheduled: ScheduledMove) -> None:
        chosen = await self._choose(scheduled.seq, scheduled.bot) if scheduled.bot else None

        def make(table: Table, now: float) -> Table:
            # Its owner may have moved or come back meanwhile.
            if scheduled_move(table) != scheduled or now < scheduled.due:
                return table
            if chosen is None:
                return play.forfeit_turn(table, now)
            if chosen.weaker:
                table = play.count_weaker_move(table, now)
            return play.apply_move(table, now, chosen.move, scheduled.by)

        await self.change(make)

    async def _choose(self, seq: int, bot: str) -> BotMove:
        if self._chosen is None or self._chosen[:2] != (seq, bot):
            view = self.table.require_playing().view(self.table.to_move)
            requester = Requester(self.table.host, urgent=bool(self.table.people))
            self._chosen = (seq, bot, await self._bots.choose(bot, view, requester))
        return self._chosen[2]

    async def _update_presence(self) -> None:
        tracker, clock, table_id = self._presence, self._clock, self.table.id
        if clock.monotonic() < tracker.valid_until:
            return

        def apply(table: Table, now: float) -> Table:
            at = clock.monotonic()
            present, offline = tracker.present(table, at), tracker.offline(table, at)
            return absence.apply_presence(table, now, present, offline)

        to_wall = clock.now() - clock.monotonic()
        visits = tracker.unshared(clock.monotonic())
        if visits and self._shared and self.table.status != "finished":
            try:
                await self._repository.save_visits(table_id, shifted(visits, to_wall))
            except Unavailable:
                tracker.share_again()
                raise
        # Mostly nothing has changed, and then there is no need to queue behind a move.
        checked = clock.monotonic()
        if apply(self.table, clock.now()) is self.table:
            tracker.mark_applied(checked)
            return
        if self._shared:
            tracker.elsewhere = shifted(await self._repository.visits_elsewhere(table_id), -to_wall)
        await self.change(apply)

    def _broadcast(self, table: Table) -> None:
        # A read and a write of the same revision may come back in either order.
        if table.revision > self.table.revision:
            if _presence_inputs(table) != _presence_inputs(self.table):
                self._presence.valid_until = -math.inf
            self.table = table
            for watcher in self._watchers:
                watcher(table)
        # Most moves only postpone a timeout, which needs no earlier wake-up.
        scheduled = scheduled_move(self.table)
        urgent = scheduled is not None and (
            scheduled.by != "timeout" or scheduled.due < self._wakes_at
        )
        if urgent or self._presence.valid_until == -math.inf:
            self._wake.set()


def _presence_inputs(table: Table) -> object:
    """The fields that `apply_presence` depends on."""
    owed = table.computer_owes_move
    return table.seats, table.host, table.status, table.clock.paused, table.closes, owed
