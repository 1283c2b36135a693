"""Whether anyone may become a guest, or only those with an invitation."""

import secrets
from dataclasses import dataclass
from typing import Protocol

from hayya.club.clock import Clock
from hayya.club.errors import Forbidden
from hayya.club.news import News
from hayya.club.players import hashed

TOPIC = "door"


@dataclass(frozen=True, slots=True)
class Invitation:
    id: str
    uses: int
    used: int
    expires: float


class DoorStorage(Protocol):
    async def invitation_only(self) -> bool: ...
    async def switch(self, invitation_only: bool) -> None: ...
    async def invite(self, secret_hash: str, uses: int, now: float, expires: float) -> None: ...
    async def invitations(self, now: float) -> list[Invitation]:
        """Those that still admit someone."""

    async def revoke(self, wanted: str) -> bool: ...


class Door:
    def __init__(self, storage: DoorStorage, news: News, clock: Clock) -> None:
        self._storage, self._clock = storage, clock
        self._invitation_only = False
        self._changes, self._read = 1, 0
        news.listen(TOPIC, self._changed)

    async def invitation_only(self) -> bool:
        while self._read < (changes := self._changes):
            found = await self._storage.invitation_only()
            # A slow read must not undo a later one.
            if self._read < changes:
                self._invitation_only, self._read = found, changes
        return self._invitation_only

    async def invite(self, uses: int, seconds: float) -> tuple[str, Invitation]:
        """The secret for the link, which is not kept."""
        secret, now = secrets.token_hex(16), self._clock.now()
        await self._storage.invite(hashed(secret), uses, now, now + seconds)
        return secret, Invitation(invitation_id(hashed(secret)), uses, 0, now + seconds)

    def _changed(self, about: str | None) -> None:
        self._changes += 1


def invitation_id(secret_hash: str) -> str:
    return secret_hash[:8]


def uninvited() -> Forbidden:
    return Forbidden("invitation_only", "This club is by invitation. Ask its host for a link.")
