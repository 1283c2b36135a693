"""Keeping away from another player."""

from collections.abc import Collection
from typing import Protocol

from hayya.club.errors import Conflict, Forbidden, Invalid
from hayya.club.players import hashed
from hayya.club.seating import check_seat
from hayya.club.table import Player, Seat, Table

MOST_BLOCKS = 500


class BlockStorage(Protocol):
    async def add(self, player: Player, blocked_id: str) -> None:
        """Nothing happens if either of the two is gone."""

    async def remove(self, player: Player, blocked_id: str) -> None: ...
    async def of(self, player: Player) -> list[Player]: ...
    async def any_against(self, player: Player, others: Collection[str]) -> bool: ...


class Blocks:
    def __init__(self, storage: BlockStorage) -> None:
        self._storage = storage

    async def mark(self, player: Player, table: Table, seat: int, blocked: bool) -> None:
        check_seat(table, seat)
        if table.veiled:
            # The list of blocks would show the name.
            table.begun()
        other = table.seats[seat].player
        if other is None or other == player.id or is_former(table.seats[seat]):
            raise Invalid("nobody_to_block", "Only another player can be blocked.")
        if not blocked:
            return await self._storage.remove(player, other)
        if len(player.blocked - {other}) >= MOST_BLOCKS:
            message = f"You have blocked {MOST_BLOCKS} players. Unblock one first."
            raise Conflict("too_many_blocks", message, most=MOST_BLOCKS)
        return await self._storage.add(player, other)

    async def names(self, player: Player) -> dict[str, str]:
        """By an id that means nothing to anyone else: a player's own stays on the server."""
        return {_block_id(player, each): each.name for each in await self._storage.of(player)}

    async def lift(self, player: Player, block_id: str) -> None:
        for each in await self._storage.of(player):
            if _block_id(player, each) == block_id:
                await self._storage.remove(player, each.id)

    async def check(self, player: Player, table: Table) -> None:
        others = {*table.people, table.host} - {player.id}
        if others and await self._storage.any_against(player, others):
            # It does not say who, or why.
            raise Forbidden("not_welcome", "You cannot play at this table.")


def is_former(seat: Seat) -> bool:
    """Whether its player has been deleted."""
    return seat.player is not None and seat.name is None


def _block_id(player: Player, blocked: Player) -> str:
    return hashed(player.id + blocked.id)[:16]
