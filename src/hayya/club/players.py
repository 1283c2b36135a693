"""Guests, and the tokens by which their devices are known."""

import hashlib
import secrets
from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Protocol

from hayya.club.clock import Clock
from hayya.club.errors import Stranger, Unavailable
from hayya.club.news import News
from hayya.club.seating import new_id, new_secret
from hayya.club.table import Player
from hayya.club.text import clean_name
from hayya.record.proof import commit

if TYPE_CHECKING:
    from hayya.club.blocks import BlockStorage
    from hayya.club.devices import DeviceStorage
    from hayya.club.door import DoorStorage
    from hayya.club.retention import TraceStorage

_REMEMBERED = 20_000
# A visit is a write, so a device's is noted no more often than this.
_SEEN_SECONDS = 6 * 3600.0


@dataclass(frozen=True, slots=True)
class Bearer:
    """Whoever sent a token."""

    player: Player
    token_hash: str
    banned: bool
    seen: float


@dataclass(frozen=True, slots=True)
class Entry:
    """A player as the club's books have them."""

    id: str
    name: str
    created: float
    seen: float
    banned: float | None


class PlayerStorage(Protocol):
    @property
    def blocks(self) -> "BlockStorage": ...
    @property
    def devices(self) -> "DeviceStorage": ...
    @property
    def door(self) -> "DoorStorage": ...
    @property
    def traces(self) -> "TraceStorage": ...

    async def add(
        self,
        player: Player,
        token_hash: str,
        secret: str,
        now: float,
        label: str = "",
        invitation_hash: str | None = None,
    ) -> None:
        """`secret` is for this player's first table. Raises Forbidden if the door stays shut."""

    async def find(self, token_hash: str) -> Bearer | None: ...
    async def note_visit(self, bearer: Bearer) -> None: ...
    async def entry(self, player_id: str) -> Entry | None: ...
    async def search(self, text: str, most: int) -> list[Entry]:
        """Those whose name contains the text, in any case and accents, the last seen first."""

    async def rename(self, player: Player) -> None: ...
    async def ban(self, player_id: str, since: float | None) -> None: ...
    async def next_secret(self, player: Player) -> str: ...


class Players:
    def __init__(self, storage: PlayerStorage, news: News, clock: Clock) -> None:
        self._storage, self._clock = storage, clock
        self._by_token: OrderedDict[str, Bearer] = OrderedDict()
        self._tokens_of: dict[str, set[str]] = {}
        # For each read under way, the players of whom word has come since it began.
        self._reads: dict[object, set[str | None]] = {}
        news.listen("player", self._forget)

    async def add_guest(
        self,
        name: str | None,
        label: str = "",
        invitation: str | None = None,
        program: bool = False,
    ) -> tuple[Player, str]:
        """A new player, and the token of their first device."""
        name = f"Guest {1000 + secrets.randbelow(9000)}" if name is None else clean_name(name)
        player, token, now = Player(new_id(), name, program=program), new_token(), self._clock.now()
        invited = hashed(invitation) if invitation else None
        await self._storage.add(player, hashed(token), new_secret(), now, label, invited)
        return player, token

    async def find(self, token: str) -> Bearer | None:
        key = hashed(token)
        bearer = self._by_token.get(key) or await self._read(key)
        if bearer and bearer.seen + _SEEN_SECONDS <= (now := self._clock.now()):
            bearer = replace(bearer, seen=now)
            if key in self._by_token:
                self._by_token[key] = bearer
            with suppress(Unavailable):
                await self._storage.note_visit(bearer)
        return bearer

    async def entry(self, player: Player) -> Entry:
        if (entry := await self._storage.entry(player.id)) is None:
            raise unknown_token()
        return entry

    async def rename(self, player: Player, name: str) -> Player:
        renamed = replace(player, name=clean_name(name))
        await self._storage.rename(renamed)
        return renamed

    async def next_commitment(self, player: Player) -> str:
        return commit(await self._storage.next_secret(player))

    async def _read(self, key: str) -> Bearer | None:
        heard = self._reads[read := object()] = set()
        try:
            bearer = await self._storage.find(key)
        finally:
            del self._reads[read]
        # An answer that word has overtaken serves this request, which came first, and no other.
        if bearer and heard.isdisjoint((None, bearer.player.id)):
            self._by_token[key] = bearer
            self._tokens_of.setdefault(bearer.player.id, set()).add(key)
            if len(self._by_token) > _REMEMBERED:
                self._drop(next(iter(self._by_token.values())).player.id)
        return bearer

    def _forget(self, player_id: str | None) -> None:
        for heard in self._reads.values():
            heard.add(player_id)
        if player_id is None:
            self._by_token, self._tokens_of = OrderedDict(), {}
        else:
            self._drop(player_id)

    def _drop(self, player_id: str) -> None:
        for key in self._tokens_of.pop(player_id, ()):
            del self._by_token[key]


def topic(player_id: str) -> str:
    return f"player {player_id}"


def unknown_token() -> Stranger:
    return Stranger("bad_token", "This club does not know that token.")


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hashed(secret: str) -> str:
    # Each secret has at least 100 random bits, so a plain hash is as good as a slow one.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
