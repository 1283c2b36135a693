"""What is done to a player as a whole, at all their tables."""

from functools import partial

from hayya.club import seating
from hayya.club.chores import Chores
from hayya.club.clock import Clock
from hayya.club.limits import Limits
from hayya.club.players import Players
from hayya.club.rooms import Rooms
from hayya.club.storage import Storage
from hayya.club.table import Player, Table


class Accounts:
    def __init__(
        self, storage: Storage, clock: Clock, limits: Limits, players: Players, rooms: Rooms
    ) -> None:
        self._storage, self._clock, self._limits = storage, clock, limits
        self._players, self._rooms = players, rooms

    def open(self, chores: Chores) -> None:
        pass

    async def rename(self, player: Player, name: str) -> Player:
        player = await self._players.rename(player, name)
        for table in await self._storage.tables.unfinished(player):
            await self._rooms.change(table.id, None, partial(seating.rename, player=player))
        return player

    async def check_welcome(self, player: Player, table: Table) -> None:
        """Before the player sits down with the people of this table."""
