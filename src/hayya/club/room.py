"""A table in use: its queue of changes, its watchers, and the task for its clock and bots."""

import asyncio
import logging
import math
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Protocol, TypeAlias

from hayya.club import play, presence
from hayya.club.attendance import Attendance
from hayya.club.clock import Clock
from hayya.club.copying import replace
from hayya.club.errors import Unavailable, Unknown
from hayya.club.presence import PRESENCE_SECONDS
from hayya.club.pulse import Pulse
from hayya.club.storage import Storage
from hayya.club.table import Mover, Player, Table
from hayya.club.turns import Duty, duty
from hayya.games.cards import Move
from hayya.games.protocol import View

log = logging.getLogger(__name__)

# From the table and the time to the next table. Returning the same one changes nothing.
Change: TypeAlias = Callable[[Table, float], Table]

RETRY_SECONDS = 1.0
# More than a whole deal, which computer players can finish in a moment.
_BACKLOG = 64


class Thinker(Protocol):
    async def choose(self, name: str, view: View) -> Move: ...


def no_table() -> Unknown:
    return Unknown("no_table", "There is no such table.")


class Room:
    def __init__(
        self,
        table: Table,
        storage: Storage,
        clock: Clock,
        thinker: Thinker,
        pulse: Pulse,
        moves: Counter[Mover],
    ) -> None:
        self.table = table
        self._tables, self._shared = storage.tables, storage.shared
        self._clock, self._thinker, self._pulse, self._moves = clock, thinker, pulse, moves
        self._lock = asyncio.Lock()
        self._stirred = asyncio.Event()
        self._watchers: set[asyncio.Queue[Table]] = set()
        self._used = clock.now()
        self._attendance = Attendance(self._used, self._shared)
        self._thought: tuple[int, str, Move] | None = None
        # The revision whose duty is this server's: the one that it stored, or took over.
        self._on_duty: int | None = None
        # When `run` will next look by itself.
        self._alarm = math.inf

    async def change(self, change: Change, *added: Table) -> Table:
        """Check, store, and only then tell anyone. `added` tables are stored with the change."""
        async with self._lock:
            if self.table.deadline is not None and not self._pulse.steady:
                await self._pulse.beat(unless_steady=True)
                await self.catch_up()
            while True:
                now, old = self._clock.now(), self.table
                if (new := change(old, now)) is old:
                    return old
                new = replace(new, revision=old.revision + 1, updated=now)
                if await self._tables.save(old, new, *added):
                    self._on_duty = new.revision
                    self._publish(new)
                    if new.last and new.seq != old.seq:
                        self._moves[new.last.by] += 1
                    return new
                # Memory is only a cache: where it disagrees with the database, that is right.
                await self.catch_up()
                if self.table is old:
                    raise no_table()

    async def catch_up(self) -> None:
        """Read what others have stored."""
        if newer := await self._tables.load(self.table.id, self.table):
            self._publish(newer)

    def take_duty(self) -> None:
        self._on_duty = self.table.revision
        self._stirred.set()

    async def visit(self, player: Player | None, *, catch_up: bool) -> None:
        """Note a request, which counts as presence."""
        # Before any waiting, or the room could close and leave its visitor with no updates.
        self._used = self._clock.now()
        if catch_up:
            await self.catch_up()
        if player is None:
            return
        self._attendance.saw(player.id, self._clock.now())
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
            self._attendance.connected(player.id, self._clock.now())
            self._stirred.set()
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
            except Unknown:
                return
            except Exception as error:
                if not isinstance(error, Unavailable):
                    log.exception("A table's own turn failed.")
                due = self._clock.now() + RETRY_SECONDS
            if due is None:
                return
            self._alarm = due
            await self._clock.wait(self._stirred, due)
            self._alarm = math.inf

    async def _step(self) -> float | None:
        """Do what is due, and say when to look again, or None for never."""
        await self._attend()
        times = [self._attendance.settled_until]
        if self._on_duty == self.table.revision and (task := duty(self.table)):
            times.append(task.due)
            # A bot thinks during its pause; a timeout needs no thought until it happens.
            if task.by != "timeout" or task.due <= self._clock.now():
                await self._carry_out(task)
        now = self._clock.now()
        if self._watchers:
            times.append(now + PRESENCE_SECONDS)
        elif self._used + PRESENCE_SECONDS > now:
            times.append(self._used + PRESENCE_SECONDS)
        return min(times) if min(times) < math.inf else None

    async def _carry_out(self, task: Duty) -> None:
        move = await self._think(task.seq, task.bot) if task.bot else None

        def make(table: Table, now: float) -> Table:
            # Its owner may have moved or come back meanwhile.
            if duty(table) != task or now < task.due:
                return table
            return play.played(table, now, move, task.by) if move else play.missed(table, now)

        await self.change(make)

    async def _think(self, seq: int, bot: str) -> Move:
        if self._thought is None or self._thought[:2] != (seq, bot):
            view = self.table.playing().view(self.table.to_move)
            self._thought = (seq, bot, await self._thinker.choose(bot, view))
        return self._thought[2]

    async def _attend(self) -> None:
        here = self._attendance
        if self._clock.now() < here.settled_until:
            return

        def attend(table: Table, now: float) -> Table:
            return presence.attend(table, now, here.present(table, now), here.offline(table, now))

        visits = here.unshared(self._clock.now())
        if visits and self._shared and self.table.status != "finished":
            try:
                await self._tables.share_visits(self.table.id, visits)
            except Unavailable:
                here.share_again()
                raise
        # Mostly nothing has changed, and then there is no need to queue behind a move.
        if attend(self.table, now := self._clock.now()) is self.table:
            here.settle(now)
            return
        if self._shared:
            here.elsewhere = await self._tables.visits_elsewhere(self.table.id)
        await self.change(attend)

    def _publish(self, table: Table) -> None:
        # A read and a write of the same revision may come back in either order.
        if table.revision > self.table.revision:
            if _company(table) != _company(self.table):
                self._attendance.settled_until = 0
            self.table = table
            for updates in self._watchers:
                if updates.full():
                    updates.get_nowait()
                updates.put_nowait(table)
        # Most moves only put a timeout off, and the alarm that is set will do.
        task = duty(self.table)
        pressing = task is not None and (task.by != "timeout" or task.due < self._alarm)
        if pressing or not self._attendance.settled_until:
            self._stirred.set()


def _company(table: Table) -> object:
    """All of a table that bears on who counts as present."""
    return table.seats, table.host, table.status, table.paused, table.closes
