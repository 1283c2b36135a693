"""A club in this process, on a real database, with a clock that the test moves."""

import asyncio
import time
from contextlib import contextmanager
from functools import partial

import pytest

import hayya
from hayya.bots.workers import BotMove
from hayya.club.club import Club
from hayya.club.core.clock import Clock
from hayya.club.core.errors import Refusal, Unavailable
from hayya.club.core.offload import Offloader
from hayya.club.table import play, seating
from hayya.club.table.model import Settings
from hayya.store.db.connections import database_url, open_database
from hayya.store.db.database import Database
from hayya.store.repositories import sql_repositories


class ManualClock(Clock):
    def __init__(self):
        self.time = 1_800_000_000.0
        # How far the wall clock has been stepped.
        self.step = 0.0
        self.alarms = {}

    def now(self):
        return self.time + self.step

    def monotonic(self):
        return self.time

    async def wait(self, event, seconds):
        if (until := self.time + seconds) > self.time:
            self.alarms[asyncio.current_task()] = (event, until)
            try:
                await event.wait()
            finally:
                del self.alarms[asyncio.current_task()]


class InlineBots:
    def __init__(self):
        self.asked = []

    async def choose(self, name, view, requester):
        self.asked.append(name)
        return BotMove(hayya.bot("greedy", seed=0).choose(view))


class FlakyDatabase(Database):
    broken = False

    async def write(self, job, locks=""):
        if self.broken:
            raise Unavailable("storage_unavailable", "The disk is full.")
        return await super().write(job, locks)


class LocalClub:
    """Each call returns once the club has done all that is due."""

    def __init__(self, engine, runner, push=None):
        self.push = push
        self.clock, self.bots = ManualClock(), InlineBots()
        self._engine, self._runner = engine, runner
        self.open()

    def open(self):
        self.database = FlakyDatabase(self._engine)
        self.repos = sql_repositories(self.database, Offloader())
        self.club = self.another_server(self.database, self.repos)
        self.run(self.club.open())

    def another_server(self, database, repos=None):
        repos = repos or sql_repositories(database, Offloader())
        return Club(repos, database.pubsub, self.clock, Offloader(), self.bots, None, self.push)

    def run(self, work):
        async def settled():
            try:
                return await work
            finally:
                await self._settle()

        return self._runner.run(settled())

    def close(self):
        self.run(self.club.close())
        self.run(self.database.close())

    def restart(self, after):
        self.close()
        self.clock.time += after
        self.open()

    def wait(self, seconds):
        self.run(self._advance(self.clock.time + seconds))

    def guests(self, count):
        return [self.run(self.club.sessions.add_guest(f"Guest {n}"))[0] for n in range(count)]

    def table(self, game, seats, rules=None, **settings):
        """A table with a guest in each open seat: its room, and the guests, the host first."""
        host, *others = self.guests(1 + seats.count("open"))
        new = seating.new_table(
            host, game, rules or {}, seats, Settings(**settings), "", self.clock.now()
        )
        room = self.visit(self.run(self.club.tables.create(new, host)).id, host)
        for guest in others:
            self.do(room, guest, seating.join, seat=None, entropy="")
        return room, [host, *others]

    def visit(self, table_id, player=None):
        return self.run(self.club.rooms.visit(table_id, player))

    def do(self, room, player, change, **arguments):
        room = self.visit(room.table.id, player)
        return self.run(room.change(partial(change, player=player, **arguments)))

    def move(self, room, guests, move=None):
        table = room.table
        (player,) = (each for each in guests if table.seat_of(each) == table.to_move)
        move = move or table.match.legal_moves()[0]
        return self.do(room, player, play.move, seq=table.seq, text=move)

    async def _advance(self, end):
        await self._settle()
        while (due := min(until for _, until in self.clock.alarms.values())) <= end:
            self.clock.time = max(due, self.clock.time)
            for event, until in self.clock.alarms.values():
                if until <= self.clock.time:
                    event.set()
            await self._settle()
        self.clock.time = end

    async def _settle(self):
        def busy(task):
            return task not in self.clock.alarms or self.clock.alarms[task][0].is_set()

        async with asyncio.timeout(30):
            # A callback may be about to start a task.
            await asyncio.sleep(0)
            # No event signals that every other task is idle.
            while any(map(busy, asyncio.all_tasks() - {asyncio.current_task()})):
                await asyncio.sleep(0)
                # Spinning would take the processor from the database's threads.
                time.sleep(0.00005)  # noqa: ASYNC251


@contextmanager
def local_club(folder, database=None, push=None):
    with open_database(database_url(folder, database)) as engine, asyncio.Runner() as runner:
        club = LocalClub(engine, runner, push)
        yield club
        club.close()


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code
