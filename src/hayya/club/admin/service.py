"""Invitations, moderation and the club's name, for the commands and for the console."""

import re

from hayya.club.admin.log import AdminLog
from hayya.club.admin.model import ADMIN_TOPIC, AdminRepository, Counts
from hayya.club.core.cache import Cache
from hayya.club.core.clock import DAY
from hayya.club.core.errors import Invalid, NotFound
from hayya.club.core.player import Player
from hayya.club.core.pubsub import PubSub
from hayya.club.core.text import clean_name
from hayya.club.live.room import Room
from hayya.club.live.rooms import Rooms
from hayya.club.players.accounts import Accounts
from hayya.club.players.invitations import Invitation, Invitations
from hayya.club.players.model import PlayerRecord
from hayya.club.players.retention import Retention
from hayya.club.table import removal
from hayya.club.table.model import Table

MAX_INVITATION_USES = 1_000_000
MAX_INVITATION_DAYS = 3650

_ID = re.compile(r"[0-9a-f]{24}")


class Admin:
    """Every change is logged. `by` is the administrator who makes it, or None for a command."""

    def __init__(
        self,
        repository: AdminRepository,
        pubsub: PubSub,
        log: AdminLog,
        accounts: Accounts,
        invitations: Invitations,
        retention: Retention,
        rooms: Rooms,
    ) -> None:
        self._repository, self._log = repository, log
        self._accounts, self._invitations = accounts, invitations
        self._retention, self._rooms = retention, rooms
        self._club_name = Cache(pubsub, ADMIN_TOPIC, lambda key: repository.club_name())

    async def club_name(self) -> str | None:
        return await self._club_name.get()

    async def set_club_name(self, by: Player | None, name: str) -> None:
        """An empty name removes it."""
        name = clean_name(name) if name.strip() else ""
        async with self._log.recording(by, "club_named", detail=name):
            await self._repository.set_club_name(name or None)

    async def counts(self) -> Counts:
        return await self._repository.counts()

    async def invitation_only(self) -> bool:
        return await self._invitations.required()

    async def set_invitation_only(self, by: Player | None, required: bool) -> None:
        async with self._log.recording(by, "door_shut" if required else "door_opened"):
            await self._invitations.set_required(required)

    async def invite(self, by: Player | None, uses: int, days: float) -> tuple[str, Invitation]:
        """The secret for the invitation's link, and the invitation."""
        secret, made = await self._invitations.create(uses, days * DAY)
        await self._log.add(by, "invited", detail=made.id)
        return secret, made

    async def invitations(self) -> list[Invitation]:
        return await self._invitations.valid()

    async def revoke(self, by: Player | None, invitation: str) -> None:
        unknown = NotFound(
            "no_invitation", "No invitation has that id. See hayya club invitations."
        )
        if not invitation.isalnum():
            raise unknown
        async with self._log.recording(by, "revoked", detail=invitation):
            if not await self._invitations.revoke(invitation):
                raise unknown

    async def player(self, player_id: str) -> Player:
        found = await self._accounts.find(player_id) if _ID.fullmatch(player_id) else None
        if found is None:
            message = "No player has that id. Find it with hayya club players NAME."
            raise NotFound("no_player", message)
        return Player(found.id, found.name)

    async def search_players(self, name: str, limit: int) -> list[PlayerRecord]:
        return await self._accounts.search(name, limit)

    async def players_at(self, id_or_link: str) -> list[PlayerRecord]:
        """By seat, then the host and whoever else has chatted."""
        table = (await self._room(id_or_link)).table
        ids = dict.fromkeys([*table.people, table.host, *(line.player for line in table.chat)])
        return [found for each in ids if (found := await self._accounts.find(each))]

    async def ban(self, by: Player | None, player: Player) -> None:
        if by and by.id == player.id:
            raise Invalid("own_ban", "You cannot ban yourself.")
        async with self._log.recording(by, "banned", player):
            await self._repository.dismiss(player.id)
            await self._accounts.ban(player)

    async def unban(self, by: Player | None, player: Player) -> None:
        async with self._log.recording(by, "unbanned", player):
            await self._accounts.unban(player)

    async def rename(self, by: Player | None, player: Player, name: str) -> Player:
        """For an offensive name, so it is replaced in finished matches and chat as well."""
        async with self._log.recording(by, "renamed", player):
            player = await self._accounts.set_name(player, name)
        await self._retention.rename_everywhere(player)
        return player

    async def close_table(self, by: Player | None, id_or_link: str) -> Table:
        room = await self._room(id_or_link)
        async with self._log.recording(by, "table_closed", detail=room.table.id):
            return await room.change(removal.close)

    async def _room(self, id_or_link: str) -> Room:
        if not (ids := _ID.findall(id_or_link)):
            raise Invalid("bad_table_link", "That is neither a table's id nor its link.")
        try:
            return await self._rooms.visit(ids[-1], None)
        except ValueError:
            raise Invalid(
                "bad_request", "That table is damaged: its moves do not replay."
            ) from None
