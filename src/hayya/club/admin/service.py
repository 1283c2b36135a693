"""Invitations and moderation. The commands go through this, and so can any other front end."""

import re

from hayya.club.core.clock import DAY
from hayya.club.core.errors import Invalid
from hayya.club.core.player import Player
from hayya.club.live.room import Room
from hayya.club.live.rooms import Rooms
from hayya.club.players.accounts import Accounts
from hayya.club.players.invitations import Invitation, Invitations
from hayya.club.players.model import PlayerRecord
from hayya.club.players.retention import Retention
from hayya.club.table import removal
from hayya.club.table.model import Table

_ID = re.compile(r"[0-9a-f]{24}")


class Admin:
    def __init__(
        self, accounts: Accounts, invitations: Invitations, retention: Retention, rooms: Rooms
    ) -> None:
        self._accounts, self._invitations = accounts, invitations
        self._retention, self._rooms = retention, rooms

    async def invitation_only(self) -> bool:
        return await self._invitations.required()

    async def set_invitation_only(self, required: bool) -> None:
        await self._invitations.set_required(required)

    async def invite(self, uses: int, days: float) -> tuple[str, Invitation]:
        """The secret for the invitation's link, and the invitation."""
        return await self._invitations.create(uses, days * DAY)

    async def invitations(self) -> list[Invitation]:
        return await self._invitations.valid()

    async def revoke(self, invitation: str) -> bool:
        """False if no invitation has this id."""
        return await self._invitations.revoke(invitation)

    async def find_player(self, player_id: str) -> Player | None:
        found = await self._accounts.find(player_id) if _ID.fullmatch(player_id) else None
        return Player(found.id, found.name) if found else None

    async def search_players(self, name: str, limit: int) -> list[PlayerRecord]:
        return await self._accounts.search(name, limit)

    async def players_at(self, id_or_link: str) -> list[PlayerRecord]:
        """By seat, then the host and whoever else has chatted."""
        table = (await self._room(id_or_link)).table
        ids = dict.fromkeys([*table.people, table.host, *(line.player for line in table.chat)])
        return [found for each in ids if (found := await self._accounts.find(each))]

    async def ban(self, player: Player) -> None:
        await self._accounts.ban(player)

    async def unban(self, player: Player) -> None:
        await self._accounts.unban(player)

    async def rename(self, player: Player, name: str) -> Player:
        """For an offensive name, so it is replaced in finished matches and chat as well."""
        player = await self._accounts.set_name(player, name)
        await self._retention.rename_everywhere(player)
        return player

    async def close_table(self, id_or_link: str) -> Table:
        return await (await self._room(id_or_link)).change(removal.close)

    async def _room(self, id_or_link: str) -> Room:
        if not (ids := _ID.findall(id_or_link)):
            raise Invalid("bad_request", "That is neither a table's id nor its link.")
        try:
            return await self._rooms.visit(ids[-1], None)
        except ValueError:
            raise Invalid(
                "bad_request", "That table is damaged: its moves do not replay."
            ) from None
