"""New guests, and the tokens by which their devices are known."""

import secrets
from contextlib import suppress
from dataclasses import replace

from hayya.club.core.cache import Cache
from hayya.club.core.clock import Clock
from hayya.club.core.errors import Unavailable
from hayya.club.core.ids import hash_secret, new_id, new_secret, new_token
from hayya.club.core.player import Player
from hayya.club.core.pubsub import PubSub
from hayya.club.core.text import clean_guest_name
from hayya.club.players.model import PlayerRepository, Session

_CACHED_SESSIONS = 20_000
# Storing a device's last visit is a write, so it is done no more often than this.
_SEEN_SECONDS = 6 * 3600.0


class Sessions:
    def __init__(self, repository: PlayerRepository, pubsub: PubSub, clock: Clock) -> None:
        self._repository, self._clock = repository, clock
        self._cache: Cache[Session | None] = Cache(
            pubsub,
            "player",
            repository.find_session,
            lambda session: session.player.id if session else None,
            _CACHED_SESSIONS,
        )

    async def add_guest(
        self,
        name: str | None,
        label: str = "",
        invitation: str | None = None,
        program: bool = False,
    ) -> tuple[Player, str]:
        """A new player, and the token of their first device."""
        name = (
            f"Guest {1000 + secrets.randbelow(9000)}"
            if name is None
            else clean_guest_name(name, program)
        )
        player, token, now = Player(new_id(), name, program=program), new_token(), self._clock.now()
        invited = hash_secret(invitation) if invitation else None
        await self._repository.add(player, hash_secret(token), new_secret(), now, label, invited)
        return player, token

    async def find(self, token: str) -> Session | None:
        key = hash_secret(token)
        session = await self._cache.get(key)
        if session and abs((now := self._clock.now()) - session.seen) >= _SEEN_SECONDS:
            self._cache.update(key, session := replace(session, seen=now))
            with suppress(Unavailable):
                await self._repository.save_last_seen(session)
        return session
