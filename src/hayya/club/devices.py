"""A player on several devices: links and recovery codes that sign one in, and signing out."""

import secrets
from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias

from hayya.club.clock import Clock
from hayya.club.errors import Conflict, Unknown
from hayya.club.limits import Limits
from hayya.club.players import Bearer, hashed, new_token
from hayya.club.table import Player
from hayya.club.text import plain_code

Way: TypeAlias = Literal["link", "recovery"]

LINK_SECONDS = 10 * 60.0
# One more signs out the one that has gone unused the longest.
MOST_DEVICES = 20

# Crockford's base 32, in which O is read as 0, and I and L as 1.
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OILU", "011V")


@dataclass(frozen=True, slots=True)
class Device:
    id: str
    label: str
    created: float
    seen: float


class DeviceStorage(Protocol):
    async def of(self, player: Player) -> list[Device]:
        """The last used first."""

    async def sign_out(self, player: Player, device_ids: list[str]) -> None:
        """Also withdraws the player's link, which one of these may have made."""

    async def offer(
        self, player: Player, way: Way, secret_hash: str, now: float, expires: float | None
    ) -> None:
        """In place of the player's last one of this kind."""

    async def recovery_made(self, player: Player) -> float | None: ...
    async def owner(self, way: Way, secret_hash: str, now: float) -> Player | None: ...
    async def sign_in(
        self, way: Way, secret_hash: str, now: float, token_hash: str, label: str, old: str | None
    ) -> bool:
        """Use a link up, add the token, and remove the device's old one: all, or nothing."""


class Devices:
    def __init__(self, storage: DeviceStorage, clock: Clock, limits: Limits) -> None:
        self._storage, self._clock, self._limits = storage, clock, limits

    async def new_link(self, player: Player) -> str:
        """The secret for a link."""
        secret, now = secrets.token_hex(16), self._clock.now()
        await self._storage.offer(player, "link", _hash_of(secret), now, now + LINK_SECONDS)
        return secret

    async def new_recovery_code(self, player: Player) -> str:
        code = "-".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(5))
        await self._storage.offer(player, "recovery", _hash_of(code), self._clock.now(), None)
        return code

    async def owner(self, way: Way, typed: str, address: str) -> Player:
        """Whom this would sign in. It uses nothing up."""
        with self._limits.guess_sign_in(address):
            owner = await self._storage.owner(way, _hash_of(typed), self._clock.now())
            if owner is None:
                raise _wrong(way)
        return owner

    async def sign_in(
        self, way: Way, typed: str, address: str, label: str, old: Bearer | None, replace: bool
    ) -> tuple[Player, str]:
        """The player, and a token for this device. `old` is who the device has been so far."""
        owner = await self.owner(way, typed, address)
        if old and old.player.id != owner.id and not replace:
            message = "This device is another player. To sign that one out, send replace."
            raise Conflict("has_guest", message)
        token, now, old_hash = new_token(), self._clock.now(), old.token_hash if old else None
        if not await self._storage.sign_in(
            way, _hash_of(typed), now, hashed(token), label, old_hash
        ):
            raise _wrong(way)
        return owner, token

    async def sign_out_others(self, bearer: Bearer) -> None:
        ids = {device.id for device in await self._storage.of(bearer.player)}
        await self._storage.sign_out(bearer.player, list(ids - {device_id(bearer.token_hash)}))


def device_id(token_hash: str) -> str:
    return token_hash[:16]


def _hash_of(typed: str) -> str:
    return hashed(plain_code(typed).translate(_MISREAD))


def _wrong(way: Way) -> Unknown:
    if way == "link":
        return Unknown("bad_link", "This link has been used or has expired. Make a new one.")
    return Unknown("bad_recovery_code", "No player has that recovery code.")
