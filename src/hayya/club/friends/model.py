"""Friends, regular tables and tallies, as they are read."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from hayya.club.core.player import Player

RequestStatus: TypeAlias = Literal["pending", "cancelled", "declined"]


def friends_topic(player_id: str) -> str:
    """Published when a player's friends, requests or scores against them change."""
    return f"friends {player_id}"


def online_topic(player_id: str) -> str:
    return f"online {player_id}"


@dataclass(frozen=True, slots=True)
class Score:
    wins: int = 0
    losses: int = 0

    def plus(self, won: bool, count: int) -> "Score":
        return Score(self.wins + count * won, self.losses + count * (not won))


@dataclass(frozen=True, slots=True)
class Friend:
    player: Player
    since: float
    hidden: bool
    # The reader's, against this friend and as their partner.
    against: Score
    together: Score


@dataclass(frozen=True, slots=True)
class Request:
    # The other of the two.
    player: Player
    at: float


@dataclass(frozen=True, slots=True)
class FriendList:
    friends: list[Friend]
    received: list[Request]
    sent: list[Request]
    # Whether the reader hides that they are online, and how many of their links still work.
    hidden: bool
    links: int


@dataclass(frozen=True, slots=True)
class Outcome:
    player: str
    won: bool
    rated: bool
    with_computer: bool


@dataclass(frozen=True, slots=True)
class RegularSeat:
    """With neither an owner nor a bot, it is vacant."""

    owner: str | None
    # None also while its owner is banned.
    player: Player | None
    bot: str | None


@dataclass(frozen=True, slots=True)
class RegularTable:
    id: str
    name: str
    game: str
    rules: dict[str, Any]
    turn_seconds: float | None
    running_score: bool | None
    seats: tuple[RegularSeat, ...]
    used: float
    # Its table that waits or is in play.
    table: str | None = None

    @property
    def members(self) -> list[str]:
        return [seat.owner for seat in self.seats if seat.owner]

    def seat_of(self, player_id: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.owner == player_id), None)
