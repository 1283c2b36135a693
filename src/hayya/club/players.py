"""Guests and their tokens."""

import hashlib
import secrets

from hayya.club.clock import Clock
from hayya.club.seating import new_id, new_secret
from hayya.club.storage import Storage
from hayya.club.table import Player
from hayya.club.text import clean_name
from hayya.record.proof import commit

_REMEMBERED = 20_000


class Players:
    def __init__(self, storage: Storage, clock: Clock) -> None:
        self._storage, self._clock = storage, clock
        self._by_token: dict[str, Player] = {}

    async def add_guest(self, name: str | None) -> tuple[Player, str]:
        """A new player, and the token that is the only way to be them."""
        name = f"Guest {1000 + secrets.randbelow(9000)}" if name is None else clean_name(name)
        player, token = Player(new_id(), name), secrets.token_urlsafe(32)
        await self._storage.add_player(player, _hashed(token), new_secret(), self._clock.now())
        return player, token

    async def find(self, token: str) -> Player | None:
        key = _hashed(token)
        player = self._by_token.get(key)
        if player is None and (player := await self._storage.find_player(key)):
            if len(self._by_token) >= _REMEMBERED:
                del self._by_token[next(iter(self._by_token))]
            self._by_token[key] = player
        return player

    async def rename(self, player: Player, name: str) -> Player:
        renamed = Player(player.id, clean_name(name))
        await self._storage.rename_player(renamed)
        self._by_token = {key: each for key, each in self._by_token.items() if each.id != player.id}
        return renamed

    async def next_commitment(self, player: Player) -> str:
        return commit(await self._storage.next_secret(player))


def _hashed(token: str) -> str:
    # A token is 256 random bits, so a plain hash is as good as a slow one.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
