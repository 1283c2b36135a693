"""Guests and their tokens."""

import hashlib
import secrets
from typing import Protocol

from hayya.club.clock import Clock
from hayya.club.news import News
from hayya.club.seating import new_id, new_secret
from hayya.club.table import Player
from hayya.club.text import clean_name
from hayya.record.proof import commit

_REMEMBERED = 20_000


class PlayerStorage(Protocol):
    async def add(self, player: Player, token_hash: str, secret: str, now: float) -> None:
        """`secret` is for the first table that this player makes."""

    async def find(self, token_hash: str) -> Player | None: ...
    async def rename(self, player: Player) -> None: ...
    async def next_secret(self, player: Player) -> str: ...


class Players:
    def __init__(self, storage: PlayerStorage, news: News, clock: Clock) -> None:
        self._storage, self._clock = storage, clock
        self._by_token: dict[str, Player] = {}
        news.listen("player", self._forget)

    async def add_guest(self, name: str | None) -> tuple[Player, str]:
        """A new player, and the token that is the only way to be them."""
        name = f"Guest {1000 + secrets.randbelow(9000)}" if name is None else clean_name(name)
        player, token = Player(new_id(), name), secrets.token_urlsafe(32)
        await self._storage.add(player, _hashed(token), new_secret(), self._clock.now())
        return player, token

    async def find(self, token: str) -> Player | None:
        key = _hashed(token)
        player = self._by_token.get(key)
        if player is None and (player := await self._storage.find(key)):
            if len(self._by_token) >= _REMEMBERED:
                del self._by_token[next(iter(self._by_token))]
            self._by_token[key] = player
        return player

    async def rename(self, player: Player, name: str) -> Player:
        renamed = Player(player.id, clean_name(name))
        await self._storage.rename(renamed)
        return renamed

    async def next_commitment(self, player: Player) -> str:
        return commit(await self._storage.next_secret(player))

    def _forget(self, player_id: str | None) -> None:
        known = self._by_token.items() if player_id else ()
        self._by_token = {key: each for key, each in known if each.id != player_id}


def _hashed(token: str) -> str:
    # A token is 256 random bits, so a plain hash is as good as a slow one.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
