"""Administrators, the log of their acts, and where both are stored."""

from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias

# Published when the club's name or its administrators change.
ADMIN_TOPIC = "admin"

Act: TypeAlias = Literal[
    "door_opened",
    "door_shut",
    "invited",
    "revoked",
    "banned",
    "unbanned",
    "renamed",
    "table_closed",
    "club_named",
    "link_made",
    "appointed",
    "dismissed",
    "backup_started",
    "backup_downloaded",
]


@dataclass(frozen=True, slots=True)
class Administrator:
    id: str
    name: str
    since: float


@dataclass(frozen=True, slots=True)
class LogEntry:
    """The names are today's. One is None if there was no such person, or they are deleted."""

    id: str
    at: float
    act: Act
    by_command: bool
    actor: str | None
    player_id: str | None
    player: str | None
    # An invitation's or a table's id, a backup's name or the club's.
    detail: str


@dataclass(frozen=True, slots=True)
class Counts:
    players: int
    waiting: int
    playing: int


class AdminRepository(Protocol):
    async def club_name(self) -> str | None: ...
    async def set_club_name(self, name: str | None) -> None: ...
    async def counts(self) -> Counts: ...
    async def administrators(self) -> list[Administrator]:
        """Without any who are banned or being deleted."""

    async def add_link(self, secret_hash: str, made_by: str | None, expires: float) -> None: ...
    async def link_works(self, secret_hash: str, now: float) -> bool: ...
    async def use_link(self, secret_hash: str, player_id: str, now: float) -> bool:
        """Make the player an administrator, unless the link no longer works."""

    async def dismiss(self, player_id: str) -> bool:
        """Their unused links go too. False if they were no administrator."""

    async def add_entry(
        self, at: float, act: Act, actor_id: str | None, player_id: str | None, detail: str
    ) -> str: ...
    async def remove_entry(self, entry_id: str) -> None: ...
    async def entries(self, before: str | None, limit: int) -> list[LogEntry]:
        """The latest first, from after the entry with this id."""

    async def entries_about(self, player_id: str) -> list[dict[str, object]]: ...
