"""Who may use the console, and the one-time links that make them so."""

import secrets

from hayya.club.admin.log import AdminLog
from hayya.club.admin.model import ADMIN_TOPIC, Administrator, AdminRepository
from hayya.club.core.cache import Cache
from hayya.club.core.clock import DAY, Clock
from hayya.club.core.errors import Forbidden, NotFound
from hayya.club.core.ids import hash_secret
from hayya.club.core.player import Player
from hayya.club.core.pubsub import PubSub
from hayya.club.players.invitations import Invitations
from hayya.club.players.sessions import Sessions

_LINK_SECONDS = DAY


class Administrators:
    def __init__(
        self,
        repository: AdminRepository,
        pubsub: PubSub,
        clock: Clock,
        log: AdminLog,
        sessions: Sessions,
        invitations: Invitations,
    ) -> None:
        self._repository, self._clock, self._log = repository, clock, log
        self._sessions, self._invitations = sessions, invitations
        self._cached = Cache(pubsub, ADMIN_TOPIC, lambda key: repository.administrators())

    async def all(self) -> list[Administrator]:
        return await self._repository.administrators()

    async def includes(self, player: Player) -> bool:
        """From a cache, so only for showing the way to the console."""
        return any(each.id == player.id for each in await self._cached.get())

    async def require(self, player: Player) -> None:
        if await self._find(player) is None:
            raise Forbidden("not_administrator", "Only the club's administrators may do that.")

    async def make_link(self, by: Player | None) -> tuple[str, float]:
        """The link's secret, of which only a hash is stored, and when it expires."""
        secret, expires = secrets.token_hex(16), self._clock.now() + _LINK_SECONDS
        async with self._log.recording(by, "link_made"):
            await self._repository.add_link(hash_secret(secret), by.id if by else None, expires)
        return secret, expires

    async def check_link(self, secret: str) -> None:
        if not await self._repository.link_works(hash_secret(secret), self._clock.now()):
            raise _bad_link()

    async def appoint(self, secret: str, player: Player) -> None:
        """An administrator uses no link up, so they may open one before they send it on."""
        if await self._find(player):
            return
        await self.check_link(secret)
        async with self._log.recording(player, "appointed", player):
            if not await self._repository.use_link(
                hash_secret(secret), player.id, self._clock.now()
            ):
                raise _bad_link()

    async def appoint_visitor(
        self, secret: str, name: str | None, label: str
    ) -> tuple[Player, str]:
        """A new guest and their token. The link also admits them to a club by invitation."""
        await self.check_link(secret)
        invitation, made = await self._invitations.create(1, 60)
        try:
            player, token = await self._sessions.add_guest(name, label, invitation)
        finally:
            await self._invitations.revoke(made.id)
        await self.appoint(secret, player)
        return player, token

    async def dismiss(self, by: Player | None, player: Player) -> None:
        async with self._log.recording(by, "dismissed", player):
            if not await self._repository.dismiss(player.id):
                raise NotFound("no_administrator", "That player is not an administrator.")

    async def export(self, player: Player) -> object:
        found = await self._find(player)
        log = await self._repository.entries_about(player.id)
        return {"administrator_since": found.since if found else None, "log": log}

    async def _find(self, player: Player) -> Administrator | None:
        return next((each for each in await self.all() if each.id == player.id), None)


def _bad_link() -> Forbidden:
    return Forbidden("bad_admin_link", "This link has been used, or has expired.")
