"""Offering, accepting and declining a rematch."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from hayya.club.core.clock import Clock
from hayya.club.core.errors import Conflict, NotFound
from hayya.club.core.player import Player
from hayya.club.live.repository import TableRepository, Transaction
from hayya.club.live.room import Room
from hayya.club.live.rooms import Rooms
from hayya.club.live.tables import Tables
from hayya.club.players.accounts import Accounts
from hayya.club.players.blocks import Blocks
from hayya.club.table import offers, seating
from hayya.club.table.model import RematchOffer, Table

# Gets the asker, the finished table and their entropy. It may seat them at another table.
RematchRedirect: TypeAlias = Callable[[Player, Table, str], Awaitable[Table | None]]


class Rematches:
    def __init__(
        self,
        repository: TableRepository,
        clock: Clock,
        tables: Tables,
        rooms: Rooms,
        accounts: Accounts,
        blocks: Blocks,
    ) -> None:
        self._repository, self._clock, self._tables = repository, clock, tables
        self._rooms, self._accounts, self._blocks = rooms, accounts, blocks
        self.redirects: list[RematchRedirect] = []

    async def ask(self, table_id: str, player: Player, entropy: str) -> Table:
        """Offer a rematch, or accept one. Everyone who asks ends up at the same new table."""
        room = await self._finished_room(table_id, player)
        known = room.table.rematch
        standing = known if known and await self._is_unfinished(known) else None
        for redirect in self.redirects if standing is None else ():
            if table := await redirect(player, room.table, entropy):
                return table
        await self._tables.check_limit(player, standing or table_id)
        if standing is None:
            await self._check_nobody_gone(room.table)
        await self._blocks.check(player, room.table)
        if standing is None:
            secret = await self._tables.take_secret(player)
            new = seating.rematch(room.table, self._clock.now(), player, secret)

            def offer(table: Table, now: float) -> Table:
                if table.rematch not in (None, known):
                    return table  # Someone else has just offered one.
                made = RematchOffer(table.require_seat(player))
                return replace(table, rematch=new.id, rematch_offer=made)

            standing = (await room.change(offer, new)).rematch
        assert standing is not None
        join = partial(seating.join, player=player, seat=None, entropy=entropy)
        return await self._rooms.change(standing, player, join)

    async def decline(self, table_id: str, player: Player) -> Table:
        """Decline the rematch, or withdraw one's own offer. Returns the finished table."""

        def leave(table: Table, now: float) -> Table:
            own = table.status == "waiting" and table.seat_of(player) is not None
            return seating.leave(table, now, player) if own else table

        room = await self._finished_room(table_id, player)
        if (rematch := room.table.rematch) and await self._is_unfinished(rematch):
            await self._rooms.change(rematch, None, leave)
            await room.refresh()
        return room.table

    def on_changed(self, transaction: Transaction, old: Table | None, new: Table) -> None:
        """Keep a finished table in step with its rematch."""
        if new.previous is None or old is None:
            return
        if old.status != new.status or (new.started is None and old.people != new.people):
            follow = partial(offers.follow_rematch, rematch=new)
            self._repository.rewrite_in(transaction, new.previous, follow)

    async def _finished_room(self, table_id: str, player: Player) -> Room:
        room = await self._rooms.visit(table_id, player)
        room.table.require_seat(player)
        if room.table.status != "finished":
            raise Conflict("not_finished", "A rematch comes after the match.")
        # The rematch of a cancelled table would reveal its hidden opponents.
        room.table.require_started()
        return room

    async def _is_unfinished(self, table_id: str) -> bool:
        try:
            return (await self._rooms.visit(table_id, None)).table.result is None
        except NotFound:
            return False

    async def _check_nobody_gone(self, table: Table) -> None:
        for player_id in table.people:
            if (found := await self._accounts.find(player_id)) is None or found.banned is not None:
                raise Conflict("player_gone", "A player of this match has left the club.")
