"""Whether anyone may become a guest, or only those with an invitation."""

import secrets
from dataclasses import dataclass
from typing import Protocol

from hayya.club.core.cache import Cache
from hayya.club.core.clock import Clock
from hayya.club.core.errors import Forbidden
from hayya.club.core.ids import hash_secret
from hayya.club.core.pubsub import PubSub

INVITATIONS_TOPIC = "invitations"


@dataclass(frozen=True, slots=True)
class Invitation:
    id: str
    uses: int
    used: int
    expires: float


class InvitationRepository(Protocol):
    async def required(self) -> bool: ...
    async def set_required(self, required: bool) -> None: ...
    async def add(self, secret_hash: str, uses: int, now: float, expires: float) -> None: ...
    async def valid(self, now: float) -> list[Invitation]:
        """Those that still admit someone."""

    async def revoke(self, wanted: str) -> bool: ...


class Invitations:
    def __init__(self, repository: InvitationRepository, pubsub: PubSub, clock: Clock) -> None:
        self._repository, self._clock = repository, clock
        self._required = Cache(pubsub, INVITATIONS_TOPIC, lambda key: repository.required())

    async def required(self) -> bool:
        return await self._required.get()

    async def set_required(self, required: bool) -> None:
        await self._repository.set_required(required)

    async def create(self, uses: int, seconds: float) -> tuple[str, Invitation]:
        """The secret for the link, of which only a hash is stored."""
        secret, now = secrets.token_hex(16), self._clock.now()
        await self._repository.add(hash_secret(secret), uses, now, now + seconds)
        return secret, Invitation(invitation_id(hash_secret(secret)), uses, 0, now + seconds)

    async def valid(self) -> list[Invitation]:
        return await self._repository.valid(self._clock.now())

    async def check(self, secret: str) -> None:
        """Refuse an invitation that would not admit anyone. It is not used up."""
        wanted = invitation_id(hash_secret(secret))
        if await self.required() and all(each.id != wanted for each in await self.valid()):
            raise bad_invitation()

    async def revoke(self, invitation: str) -> bool:
        return await self._repository.revoke(invitation)


def invitation_id(secret_hash: str) -> str:
    return secret_hash[:8]


def invitation_required() -> Forbidden:
    return Forbidden("invitation_only", "This club is by invitation. Ask its host for a link.")


def bad_invitation() -> Forbidden:
    return Forbidden("bad_invitation", "This invitation is used up or has expired.")
