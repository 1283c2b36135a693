"""Blocking another player."""

from collections.abc import Callable, Collection
from typing import Protocol, TypeAlias

from hayya.club.core.errors import Conflict, Forbidden, Invalid
from hayya.club.core.ids import hash_secret
from hayya.club.core.player import Player
from hayya.club.live.repository import Transaction
from hayya.club.table.model import Table

MAX_BLOCKS = 500

# Runs in the transaction that stores a block, with the ids of who blocks and whom, both locked.
BlockHandler: TypeAlias = Callable[[Transaction, str, str], None]


class BlockRepository(Protocol):
    @property
    def handlers(self) -> list[BlockHandler]: ...
    async def add(self, player: Player, blocked_id: str) -> None:
        """Nothing happens if either of the two is gone."""

    async def remove(self, player: Player, blocked_id: str) -> None: ...
    async def of(self, player: Player) -> list[Player]: ...
    async def any_against(self, player: Player, others: Collection[str]) -> bool: ...


class Blocks:
    def __init__(self, repository: BlockRepository) -> None:
        self._repository = repository

    async def set_for_seat(self, player: Player, table: Table, seat: int, blocked: bool) -> None:
        table.require_seat_number(seat)
        if table.opponents_hidden:
            # The list of blocks would show the name.
            table.require_started()
        other = table.seats[seat].player
        if other is None or other == player.id or table.seats[seat].former:
            raise Invalid("nobody_to_block", "Only another player can be blocked.")
        if not blocked:
            return await self._repository.remove(player, other)
        if len(player.blocked - {other}) >= MAX_BLOCKS:
            message = f"You have blocked {MAX_BLOCKS} players. Unblock one first."
            raise Conflict("too_many_blocks", message, most=MAX_BLOCKS)
        return await self._repository.add(player, other)

    async def names(self, player: Player) -> dict[str, str]:
        """The blocked players' names by an opaque id, since their own ids stay on the server."""
        return {_block_id(player, each): each.name for each in await self._repository.of(player)}

    async def remove(self, player: Player, block_id: str) -> None:
        for each in await self._repository.of(player):
            if _block_id(player, each) == block_id:
                await self._repository.remove(player, each.id)

    async def check(self, player: Player, table: Table) -> None:
        """Refuse a player whom anyone at the table has blocked."""
        others = {*table.people, table.host} - {player.id}
        if others and await self._repository.any_against(player, others):
            # The message must not reveal the block.
            raise Forbidden("not_welcome", "You cannot play at this table.")


def _block_id(player: Player, blocked: Player) -> str:
    return hash_secret(player.id + blocked.id)[:16]
