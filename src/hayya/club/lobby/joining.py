"""Joining a table, with the checks that need more than that table."""

from functools import partial

from hayya.club.core.player import Player
from hayya.club.live.rooms import Rooms
from hayya.club.live.tables import Tables
from hayya.club.players.blocks import Blocks
from hayya.club.table import seating
from hayya.club.table.model import Table


class Joining:
    def __init__(self, tables: Tables, rooms: Rooms, blocks: Blocks) -> None:
        self._tables, self._rooms, self._blocks = tables, rooms, blocks

    async def join(self, table_id: str, player: Player, seat: int | None, entropy: str) -> Table:
        await self._tables.check_limit(player, table_id)
        table = (await self._rooms.visit(table_id, None)).table
        own = table.seat_of(player)
        # A block does not take a seat from someone who has it already.
        if own is None or not (table.seats[own].ready or table.policy.reserved_seats):
            await self._blocks.check(player, table)
        join = partial(seating.join, player=player, seat=seat, entropy=entropy)
        return await self._rooms.change(table_id, player, join)
