"""Making tables, and listing a player's."""

from dataclasses import replace

from hayya.club.core.clock import Clock
from hayya.club.core.errors import Conflict, TooMany
from hayya.club.core.ids import hash_secret
from hayya.club.core.limits import MAX_COPIED_MOVES, MAX_UNFINISHED_TABLES
from hayya.club.core.player import Player
from hayya.club.live.repository import TableRepository, Transaction
from hayya.club.live.rooms import Rooms
from hayya.club.table import seating
from hayya.club.table.model import Table


class Tables:
    def __init__(self, repository: TableRepository, clock: Clock, rooms: Rooms) -> None:
        self._repository, self._clock, self._rooms = repository, clock, rooms

    async def create(self, table: Table, host: Player, key: str | None = None) -> Table:
        """Open a new table, on the secret to which its host was given a commitment.

        A request that repeats its idempotency key gets the table that the first one made.
        """
        table, now = _keyed(table, key), self._clock.now()
        await self.check_limit(host, table.id)
        made = await self._repository.add_with_secret(
            table, lambda secret: seating.start_if_full(replace(table, secret=secret), now)
        )
        if made:
            self._rooms.room_for(made).take_ownership()
        room = await self._rooms.visit(table.id, host)
        return made or room.table

    async def add(self, table: Table, host: Player, key: str | None = None) -> Table:
        """The same for a table that has its own secret and may already have moves."""
        table = _keyed(table, key)
        if not await self._repository.add(table):
            return (await self._rooms.visit(table.id, host)).table
        if table.result is None:
            self._rooms.room_for(table).take_ownership()
            await self._rooms.visit(table.id, host)
        return table

    async def add_reserved(self, table: Table) -> None:
        """Store a table that has no host and waits for its players. Doing it twice is harmless."""
        await self._repository.add(table)

    async def check_limit(self, player: Player, besides: str = "") -> None:
        """Refuse early, without a write. `enforce_limits` decides among concurrent requests."""
        besides = besides if besides.isalnum() else ""
        _check_count(await self._repository.count_unfinished(player, besides))

    def enforce_limits(self, transaction: Transaction, old: Table | None, new: Table) -> None:
        copies = old is None and new.quota_size is not None
        if copies and self._repository.count_copied_in(transaction, new.host) > MAX_COPIED_MOVES:
            message = f"Your imports and retries may hold {MAX_COPIED_MOVES:,} moves in all."
            raise Conflict("quota_exceeded", message, most=MAX_COPIED_MOVES)
        if new.result or new.tournament or (old and old.seats is new.seats):
            return
        for player_id in sorted(_joined(new) - (_joined(old) if old else set())):
            _check_count(self._repository.count_unfinished_in(transaction, player_id, new.id))

    async def take_secret(self, player: Player) -> str:
        return await self._repository.take_secret(player)

    async def load(self, table_id: str) -> Table | None:
        """Read a table without opening a room. Raises ValueError if its moves do not replay."""
        return await self._repository.load(table_id)

    async def unfinished(self, player: Player) -> list[Table]:
        return await self._repository.unfinished(player)

    async def finished(self, player: Player, before: float | None, limit: int) -> list[Table]:
        return await self._repository.finished(player, before, limit)


def _keyed(table: Table, key: str | None) -> Table:
    # The host's id never leaves the server, so nobody else can work out the table's.
    return replace(table, id=hash_secret(f"table {table.host} {key}")[:24]) if key else table


def _joined(table: Table) -> set[str]:
    return {table.host, *(seat.player for seat in table.seats if seat.player and seat.ready)} - {""}


def _check_count(unfinished: int) -> None:
    if unfinished >= MAX_UNFINISHED_TABLES:
        message = f"You have {MAX_UNFINISHED_TABLES} unfinished tables. End one of them first."
        raise TooMany("too_many_tables", message, most=MAX_UNFINISHED_TABLES)
