"""What is done to a player as a whole, at all their tables."""

from contextlib import suppress
from functools import partial

from hayya.club import departure, seating
from hayya.club.blocks import Blocks, is_former
from hayya.club.chores import Chores
from hayya.club.clock import Clock
from hayya.club.devices import Devices
from hayya.club.door import Door
from hayya.club.errors import Conflict
from hayya.club.limits import Limits
from hayya.club.players import Players
from hayya.club.retention import TIDY_SECONDS, Retention
from hayya.club.room import Change
from hayya.club.rooms import Rooms
from hayya.club.storage import Storage
from hayya.club.table import Player, Table


class Accounts:
    def __init__(
        self, storage: Storage, clock: Clock, limits: Limits, players: Players, rooms: Rooms
    ) -> None:
        self._storage, self._clock, self._players, self._rooms = storage, clock, players, rooms
        self.blocks = Blocks(storage.players.blocks)
        self.devices = Devices(storage.players.devices, clock, limits)
        self.door = Door(storage.players.door, storage.news, clock)
        self.retention = Retention(storage.players.traces, clock, rooms)

    def open(self, chores: Chores) -> None:
        chores.every(TIDY_SECONDS, self.retention.tidy)

    async def rename(self, player: Player, name: str) -> Player:
        """Finished matches keep the name under which they were played."""
        player = await self._players.rename(player, name)
        await self._at_unfinished(player, partial(seating.rename, player=player))
        return player

    async def replace_name(self, player: Player, name: str) -> Player:
        """For a name that should never have been: it goes from the past as well."""
        player = await self._players.rename(player, name)
        await self.retention.rename_everywhere(player)
        return player

    async def ban(self, player: Player) -> None:
        await self._storage.players.ban(player.id, self._clock.now())
        await self._at_unfinished(player, partial(departure.withdraw, player=player))

    async def unban(self, player: Player) -> None:
        await self._storage.players.ban(player.id, None)

    async def check_welcome(self, player: Player, table: Table) -> None:
        """Before the player sits down with the people of this table, or plays them again."""
        seat = table.seat_of(player)
        if table.status != "finished":
            # A block does not take a seat from someone who has it already.
            if seat is not None and table.seats[seat].ready:
                return
        elif seat is not None and table.rematch is None and any(map(is_former, table.seats)):
            raise Conflict("player_gone", "A player of this match has left the club.")
        await self.blocks.check(player, table)

    async def _at_unfinished(self, player: Player, change: Change) -> None:
        for table in await self._storage.tables.unfinished(player):
            # A table that does not replay must not spare the others.
            with suppress(ValueError):
                await self._rooms.change(table.id, None, change)
