"""Changes to a player that also reach their tables."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from hayya.club.core.clock import Clock
from hayya.club.core.errors import Invalid
from hayya.club.core.player import Picture, Player
from hayya.club.core.text import clean_guest_name
from hayya.club.live.rooms import Rooms
from hayya.club.live.tables import Tables
from hayya.club.players.model import PlayerRecord, PlayerRepository
from hayya.club.table import removal, seating
from hayya.club.table.model import Change
from hayya.record.proof import commit


class Accounts:
    def __init__(
        self, repository: PlayerRepository, clock: Clock, tables: Tables, rooms: Rooms
    ) -> None:
        self._repository, self._clock, self._tables, self._rooms = repository, clock, tables, rooms

    async def find(self, player_id: str) -> PlayerRecord | None:
        return await self._repository.find(player_id)

    async def search(self, text: str, limit: int) -> list[PlayerRecord]:
        return await self._repository.search(text, limit)

    async def next_commitment(self, player: Player) -> str:
        return commit(await self._repository.next_secret(player))

    async def rename(self, player: Player, name: str) -> Player:
        """Finished matches keep the name under which they were played."""
        player = await self.set_name(player, name)
        await self._change_unfinished(player, partial(seating.rename, player=player))
        return player

    async def set_name(self, player: Player, name: str) -> Player:
        """It changes no table."""
        player = replace(player, name=clean_guest_name(name, player.program))
        await self._repository.rename(player)
        return player

    async def choose_picture(self, player: Player, picture: Picture | None) -> Player:
        """Finished matches keep the picture with which they were played."""
        if picture and player.program:
            raise Invalid("bad_request", "A bot cannot have a picture, since all are of people.")
        player = replace(player, picture=picture)
        await self._repository.save_picture(player)
        await self._change_unfinished(player, partial(seating.change_picture, player=player))
        return player

    async def ban(self, player: Player) -> None:
        await self._repository.ban(player.id, self._clock.now())
        await self._change_unfinished(player, partial(removal.withdraw, player=player))

    async def unban(self, player: Player) -> None:
        await self._repository.ban(player.id, None)

    async def _change_unfinished(self, player: Player, change: Change) -> None:
        for table in await self._tables.unfinished(player):
            # One table whose moves do not replay must not stop the rest.
            with suppress(ValueError):
                await self._rooms.change(table.id, None, change)
