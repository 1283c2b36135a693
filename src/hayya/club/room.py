"""A table in use: its queue of changes, its watchers, and the task for its clock and bots."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Protocol, TypeAlias

from hayya.club import play, presence
from hayya.club.attendance import Attendance
from hayya.club.clock import Clock
from hayya.club.errors import Unavailable
from hayya.club.lobby import Lobby
from hayya.club.presence import PRESENCE_SECONDS
from hayya.club.storage import Storage
from hayya.club.table import Player, Table
from hayya.club.turns import Duty, duty
from hayya.games.cards import Move
from hayya.games.protocol import View

log = logging.getLogger(__name__)

# From the table and the time to the next table. Returning the same one changes nothing.
Change: TypeAlias = Callable[[Table, float], Table]

_RETRY_SECONDS = 1.0
# More than a whole deal, which computer players can finish in a moment.
_BACKLOG = 64


class Thinker(Protocol):
    async def choose(self, name: str, view: View) -> Move: ...


class Room:
    def __init__(
        self, table: Table, storage: Storage, clock: Clock, thinker: Thinker, lobby: Lobby
    ) -> None:
        self._storage, self._clock, self._thinker, self._lobby = storage, clock, thinker, lobby
        self._lock = asyncio.Lock()
        self._stirred = asyncio.Event()
        self._watchers: set[asyncio.Queue[Table]] = set()
        self._used = clock.now()
        self._attendance = Attendance(table, self._used)
        self._thought: tuple[int, str, Move] | None = None
        # Since when nobody has been able to move, through no fault of theirs.
        self.down_since: float | None = None
        self._publish(table)

    async def change(self, change: Change, *added: Table) -> Table:
        """Check, store, and only then tell anyone. `added` tables are stored with the change."""
        async with self._lock:
            while True:
                now, old = self._clock.now(), self.table
                new = old
                if self.down_since is not None:
                    new = presence.after_outage(old, now, self.down_since)
                new = change(new, now)
                if new is old:
                    self.down_since = None
                    return old
                new = replace(new, revision=old.revision + 1, updated=now)
                if await self._store(old, new, added):
                    return new

    async def visit(self, player: Player | None) -> None:
        """Note a request, which counts as presence."""
        self._used = self._clock.now()
        if player is None:
            return
        self._attendance.saw(player.id, self._used)
        # Looking at a table works even while nothing can be stored.
        with suppress(Unavailable):
            await self._attend()

    @contextmanager
    def watch(self, player: Player | None) -> Iterator[asyncio.Queue[Table]]:
        """The table now and after each change. Whoever falls far behind loses the oldest."""
        updates: asyncio.Queue[Table] = asyncio.Queue(_BACKLOG)
        updates.put_nowait(self.table)
        self._watchers.add(updates)
        if player:
            self._attendance.connected(player.id)
        try:
            yield updates
        finally:
            self._watchers.remove(updates)
            self._used = self._clock.now()
            if player:
                self._attendance.disconnected(player.id, self._used)
            self._stirred.set()

    async def run(self) -> None:
        """Keep the table going until nobody has needed it for a while."""
        while True:
            self._stirred.clear()
            try:
                due = await self._step()
            except Exception as error:
                if not isinstance(error, Unavailable):
                    log.error("Table %s failed: %s", self.table.id, type(error).__name__)
                due = self._clock.now() + _RETRY_SECONDS
            if due is None:
                return
            await self._clock.wait(self._stirred, due)

    async def _step(self) -> float | None:
        """Do what is due, and say when to look again, or None for never."""
        if self.down_since is not None:
            await self.change(lambda table, now: table)
        times = self._attendance.changes(self._clock.now())
        await self._attend()
        if task := duty(self.table):
            times.append(task.due)
            # A bot thinks during its pause; a timeout needs no thought until it happens.
            if task.by != "timeout" or task.due <= self._clock.now():
                await self._carry_out(task)
        now = self._clock.now()
        if self._watchers:
            times.append(now + PRESENCE_SECONDS)
        elif self._used + PRESENCE_SECONDS > now:
            times.append(self._used + PRESENCE_SECONDS)
        return min(times, default=None)

    async def _carry_out(self, task: Duty) -> None:
        if self._thought is None or self._thought[:2] != (task.seq, task.bot):
            view = self.table.playing().view(self.table.to_move)
            self._thought = (task.seq, task.bot, await self._thinker.choose(task.bot, view))
        move = self._thought[2]

        def make(table: Table, now: float) -> Table:
            # Its owner may have moved or come back meanwhile.
            still_due = duty(table) == task and task.due <= now
            return play.played(table, now, move, task.by) if still_due else table

        await self.change(make)

    async def _attend(self) -> None:
        def attend(table: Table, now: float) -> Table:
            here = self._attendance
            return presence.attend(table, now, here.present(now), here.offline(now))

        # Mostly nothing has changed, and then there is no need to queue behind a move.
        if attend(self.table, self._clock.now()) is not self.table:
            await self.change(attend)

    async def _store(self, old: Table, new: Table, added: tuple[Table, ...]) -> bool:
        try:
            stored = await self._storage.save_table(old, new, *added)
        except Unavailable:
            if self.down_since is None:
                self.down_since = new.updated
                self._stirred.set()
            raise
        self.down_since = None
        # Memory is only a cache: where it disagrees with the database, the database is right.
        self._publish(new if stored else await self._storage.load_table(old.id) or old)
        return stored

    def _publish(self, table: Table) -> None:
        self.table = table
        self._lobby.note(table)
        for updates in self._watchers:
            if updates.full():
                updates.get_nowait()
            updates.put_nowait(table)
        self._stirred.set()
