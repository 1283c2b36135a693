"""The club: its parts, and what spans several tables."""

from dataclasses import replace
from functools import partial

from hayya.club import seating
from hayya.club.accounts import Accounts
from hayya.club.chores import Chores
from hayya.club.clock import Clock
from hayya.club.codes import Codes
from hayya.club.errors import Conflict, TooMany
from hayya.club.limits import UNFINISHED_TABLES, Limits
from hayya.club.lobby import Lobby
from hayya.club.players import Players
from hayya.club.rated.queue import Queue
from hayya.club.reviews import Reviewer, Reviews
from hayya.club.room import Thinker
from hayya.club.rooms import Rooms
from hayya.club.storage import Storage
from hayya.club.table import Player, Table


class Club:
    def __init__(
        self, storage: Storage, clock: Clock, thinker: Thinker, reviewer: Reviewer
    ) -> None:
        self.storage, self.clock = storage, clock
        self._chores = Chores(clock)
        self.limits = Limits(clock)
        self.rooms = Rooms(storage, clock, thinker, self._chores)
        self.players = Players(storage.players, storage.news, clock)
        self.accounts = Accounts(storage, clock, self.limits, self.players, self.rooms)
        self.queue = Queue(storage, clock, self.limits, self.rooms)
        self.codes = Codes(storage.codes, clock, self.limits)
        self.reviews = Reviews(storage, clock, self.limits, reviewer)
        self.lobby = Lobby(storage)

    async def open(self) -> None:
        """Start the clocks, the computer players and the chores."""
        await self.rooms.open()
        self.accounts.open(self._chores)
        self.queue.open(self._chores)
        self._chores.start(self.reviews.run())

    async def close(self) -> None:
        await self._chores.stop()

    async def add(self, table: Table, host: Player) -> Table:
        """Open a new table, on the secret to which its host was given a commitment."""
        await self.check_room_for_one_more(host, table.id)
        now = self.clock.now()
        table = await self.storage.tables.add_on_secret(
            host, lambda secret: seating.start_if_full(replace(table, secret=secret), now)
        )
        await self.admit(table, host)
        return table

    async def admit(self, table: Table, host: Player) -> None:
        """Give a table that this server has just stored its room."""
        self.rooms.enter(table).take_duty()
        await self.rooms.visit(table.id, host)

    async def check_room_for_one_more(self, player: Player, table_id: str) -> None:
        besides = table_id if table_id.isalnum() else ""
        if await self.storage.tables.count_unfinished(player, besides) >= UNFINISHED_TABLES:
            message = f"You have {UNFINISHED_TABLES} unfinished tables. End one of them first."
            raise TooMany("too_many_tables", message, most=UNFINISHED_TABLES)

    async def rematch(self, table_id: str, player: Player, entropy: str) -> Table:
        """Ask for a rematch, or accept one. Everyone who asks ends up at the same new table."""
        room = await self.rooms.visit(table_id, player)
        room.table.own_seat(player)
        if room.table.status != "finished":
            raise Conflict("not_finished", "A rematch comes after the match.")
        # A rated table that was called off would otherwise name whom the queue had found.
        room.table.begun()
        await self.check_room_for_one_more(player, room.table.rematch or table_id)
        await self.accounts.check_welcome(player, room.table)
        if room.table.rematch is None:
            secret = await self.storage.tables.take_secret(player)
            new = seating.rematch(room.table, self.clock.now(), player, secret)
            await room.change(
                lambda table, now: table if table.rematch else replace(table, rematch=new.id), new
            )
        assert room.table.rematch is not None
        join = partial(seating.join, player=player, seat=None, entropy=entropy)
        return await self.rooms.change(room.table.rematch, player, join)
