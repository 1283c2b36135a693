"""A player on several devices: links and recovery codes that sign one in, and signing out."""

import secrets
from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias

from hayya.club.core.clock import Clock
from hayya.club.core.errors import Conflict, NotFound
from hayya.club.core.ids import hash_secret, new_token
from hayya.club.core.limits import Limits
from hayya.club.core.player import Player
from hayya.club.core.text import normalize_code
from hayya.club.players.model import Session

SignInMethod: TypeAlias = Literal["link", "recovery"]

LINK_SECONDS = 10 * 60.0
# Signing in on one more device signs out the least recently used.
MAX_DEVICES = 20

# Crockford's base 32, in which O is read as 0, and I and L as 1.
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OILU", "011V")


@dataclass(frozen=True, slots=True)
class Device:
    id: str
    label: str
    created: float
    seen: float


class DeviceRepository(Protocol):
    async def of(self, player: Player) -> list[Device]:
        """The last used first."""

    async def sign_out(self, player: Player, device_ids: list[str]) -> None:
        """Also withdraws the player's link, which one of these may have made."""

    async def save_secret(
        self,
        player: Player,
        method: SignInMethod,
        secret_hash: str,
        now: float,
        expires: float | None,
    ) -> None:
        """Replaces the player's earlier secret of this kind."""

    async def recovery_made(self, player: Player) -> float | None: ...
    async def owner(self, method: SignInMethod, secret_hash: str, now: float) -> Player | None: ...
    async def sign_in(
        self,
        method: SignInMethod,
        secret_hash: str,
        now: float,
        token_hash: str,
        label: str,
        old: str | None,
    ) -> bool:
        """Use up a link, add the token and remove the device's old one, in one transaction."""


class Devices:
    def __init__(self, repository: DeviceRepository, clock: Clock, limits: Limits) -> None:
        self._repository, self._clock, self._limits = repository, clock, limits

    async def of(self, player: Player) -> list[Device]:
        return await self._repository.of(player)

    async def recovery_made(self, player: Player) -> float | None:
        return await self._repository.recovery_made(player)

    async def sign_out(self, player: Player, device: str) -> None:
        await self._repository.sign_out(player, [device])

    async def new_link(self, player: Player) -> str:
        """The secret for a link."""
        secret, now = secrets.token_hex(16), self._clock.now()
        await self._repository.save_secret(
            player, "link", _hash_of(secret), now, now + LINK_SECONDS
        )
        return secret

    async def new_recovery_code(self, player: Player) -> str:
        code = "-".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(5))
        await self._repository.save_secret(
            player, "recovery", _hash_of(code), self._clock.now(), None
        )
        return code

    async def owner(self, method: SignInMethod, typed: str, address: str) -> Player:
        """Whom this would sign in. It uses nothing up."""
        with self._limits.guess_sign_in(address):
            owner = await self._repository.owner(method, _hash_of(typed), self._clock.now())
            if owner is None:
                raise _not_found(method)
        return owner

    async def sign_in(
        self,
        method: SignInMethod,
        typed: str,
        address: str,
        label: str,
        old: Session | None,
        replace: bool,
    ) -> tuple[Player, str]:
        """The player, and a token for this device. `old` is the device's present session."""
        owner = await self.owner(method, typed, address)
        if old and old.player.id != owner.id and not replace:
            message = "This device is another player. To sign that one out, send replace."
            raise Conflict("has_guest", message)
        token, now, old_hash = new_token(), self._clock.now(), old.token_hash if old else None
        if not await self._repository.sign_in(
            method, _hash_of(typed), now, hash_secret(token), label, old_hash
        ):
            raise _not_found(method)
        return owner, token

    async def sign_out_others(self, session: Session) -> None:
        ids = {device.id for device in await self._repository.of(session.player)}
        await self._repository.sign_out(session.player, list(ids - {device_id(session.token_hash)}))


def device_id(token_hash: str) -> str:
    return token_hash[:16]


def _hash_of(typed: str) -> str:
    return hash_secret(normalize_code(typed).translate(_MISREAD))


def _not_found(method: SignInMethod) -> NotFound:
    if method == "link":
        return NotFound("bad_link", "This link has been used or has expired. Make a new one.")
    return NotFound("bad_recovery_code", "No player has that recovery code.")
