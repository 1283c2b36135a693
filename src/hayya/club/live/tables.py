"""Making tables, and listing a player's."""

from dataclasses import replace

from hayya.club.core.clock import Clock
from hayya.club.core.errors import TooMany
from hayya.club.core.limits import MAX_UNFINISHED_TABLES
from hayya.club.core.player import Player
from hayya.club.live.repository import TableRepository
from hayya.club.live.rooms import Rooms
from hayya.club.table import seating
from hayya.club.table.model import Table


class Tables:
    def __init__(self, repository: TableRepository, clock: Clock, rooms: Rooms) -> None:
        self._repository, self._clock, self._rooms = repository, clock, rooms

    async def create(self, table: Table, host: Player) -> Table:
        """Open a new table, on the secret to which its host was given a commitment."""
        await self.check_limit(host)
        now = self._clock.now()
        table = await self._repository.add_with_secret(
            host, lambda secret: seating.start_if_full(replace(table, secret=secret), now)
        )
        await self._open(table, host)
        return table

    async def add(self, table: Table, host: Player) -> None:
        """Store a table that has its own secret and may already have moves."""
        await self._repository.add(table)
        if table.result is None:
            await self._open(table, host)

    async def check_limit(self, player: Player, besides: str = "") -> None:
        """Refuse a player who may have no more unfinished tables, not counting `besides`."""
        besides = besides if besides.isalnum() else ""
        if await self._repository.count_unfinished(player, besides) >= MAX_UNFINISHED_TABLES:
            message = f"You have {MAX_UNFINISHED_TABLES} unfinished tables. End one of them first."
            raise TooMany("too_many_tables", message, most=MAX_UNFINISHED_TABLES)

    async def take_secret(self, player: Player) -> str:
        return await self._repository.take_secret(player)

    async def load(self, table_id: str) -> Table | None:
        """Read a table without opening a room. Raises ValueError if its moves do not replay."""
        return await self._repository.load(table_id)

    async def unfinished(self, player: Player) -> list[Table]:
        return await self._repository.unfinished(player)

    async def finished(self, player: Player, before: float | None, limit: int) -> list[Table]:
        return await self._repository.finished(player, before, limit)

    async def _open(self, table: Table, host: Player) -> None:
        self._rooms.room_for(table).take_ownership()
        await self._rooms.visit(table.id, host)
