"""Joining a table or a rematch, with the checks that need more than that table."""

from dataclasses import replace
from functools import partial

from hayya.club.core.clock import Clock
from hayya.club.core.errors import Conflict
from hayya.club.core.player import Player
from hayya.club.live.rooms import Rooms
from hayya.club.live.tables import Tables
from hayya.club.players.blocks import Blocks
from hayya.club.table import seating
from hayya.club.table.model import Table


class Joining:
    def __init__(self, clock: Clock, tables: Tables, rooms: Rooms, blocks: Blocks) -> None:
        self._clock, self._tables, self._rooms, self._blocks = clock, tables, rooms, blocks

    async def join(self, table_id: str, player: Player, seat: int | None, entropy: str) -> Table:
        await self._tables.check_limit(player, table_id)
        table = (await self._rooms.visit(table_id, None)).table
        own = table.seat_of(player)
        # A block does not take a seat from someone who has it already.
        if own is None or not table.seats[own].ready:
            await self._blocks.check(player, table)
        join = partial(seating.join, player=player, seat=seat, entropy=entropy)
        return await self._rooms.change(table_id, player, join)

    async def rematch(self, table_id: str, player: Player, entropy: str) -> Table:
        """Ask for a rematch, or accept one. Everyone who asks ends up at the same new table."""
        room = await self._rooms.visit(table_id, player)
        room.table.require_seat(player)
        if room.table.status != "finished":
            raise Conflict("not_finished", "A rematch comes after the match.")
        # The rematch of a cancelled table would reveal its hidden opponents.
        room.table.require_started()
        await self._tables.check_limit(player, room.table.rematch or table_id)
        if room.table.rematch is None and any(seat.former for seat in room.table.seats):
            raise Conflict("player_gone", "A player of this match has left the club.")
        await self._blocks.check(player, room.table)
        if room.table.rematch is None:
            secret = await self._tables.take_secret(player)
            new = seating.rematch(room.table, self._clock.now(), player, secret)
            await room.change(
                lambda table, now: table if table.rematch else replace(table, rematch=new.id), new
            )
        assert room.table.rematch is not None
        join = partial(seating.join, player=player, seat=None, entropy=entropy)
        return await self._rooms.change(room.table.rematch, player, join)
