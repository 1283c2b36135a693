"""A player as stored, and a signed-in device."""

from dataclasses import dataclass
from typing import Protocol

from hayya.club.core.player import Player


@dataclass(frozen=True, slots=True)
class Session:
    """The player and the device that a token stands for."""

    player: Player
    token_hash: str
    banned: bool
    seen: float


@dataclass(frozen=True, slots=True)
class PlayerRecord:
    id: str
    name: str
    created: float
    seen: float
    banned: float | None


class PlayerRepository(Protocol):
    async def add(
        self,
        player: Player,
        token_hash: str,
        secret: str,
        now: float,
        label: str = "",
        invitation_hash: str | None = None,
    ) -> None:
        """`secret` is for this player's first table. Raises Forbidden for want of an invitation."""

    async def find_session(self, token_hash: str) -> Session | None: ...
    async def save_last_seen(self, session: Session) -> None: ...
    async def find(self, player_id: str) -> PlayerRecord | None: ...
    async def search(self, text: str, limit: int) -> list[PlayerRecord]:
        """Those whose name contains the text, in any case and accents, the last seen first."""

    async def rename(self, player: Player) -> None: ...
    async def save_picture(self, player: Player) -> None: ...
    async def ban(self, player_id: str, since: float | None) -> None: ...
    async def next_secret(self, player: Player) -> str: ...
