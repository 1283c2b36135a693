"""What rated play asks of the database."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from hayya.club.rated.pairing import Seeker
from hayya.club.rated.stakes import Skill, Stakes
from hayya.club.table import Player, Table

# Someone who has not asked for this long is not paired: their page has closed, or sleeps.
PRESENT_SECONDS = 6.0


def topic(player_id: str) -> str:
    return f"ticket {player_id}"


@dataclass(frozen=True, slots=True)
class Ticket:
    """A player's one place, from entering the queue until their match ends."""

    mode: str
    party: str | None
    # For partners, since both have waited.
    since: float
    seen: float
    table: str | None
    # The other holder of the party's code, and when they last asked.
    partner: str | None
    partner_seen: float | None


@dataclass(frozen=True, slots=True)
class Standing:
    player: str
    # The player's public id.
    profile: str
    name: str
    mode: str
    skill: Skill
    wins: int
    losses: int


@dataclass(frozen=True, slots=True)
class Result:
    table: str
    at: float
    won: bool
    rating: int
    change: int
    # Names, without those of deleted and banned players.
    rivals: list[str]


class RatedStorage(Protocol):
    async def enter(self, player: Player, mode: str, party: str | None, now: float) -> bool:
        """Replace the player's ticket, unless it has a table. False if the code is in use."""

    async def join(self, player: Player, party: str, now: float) -> bool:
        """The same, as a partner. False unless one other player has the code, and no block."""

    async def renew(self, player: Player, now: float) -> None: ...
    async def leave(self, player: Player) -> None:
        """Give up the ticket, unless it has a table."""

    async def ticket(self, player: Player) -> Ticket | None: ...
    async def seekers(self, now: float) -> list[Seeker]:
        """Who is present, has no table and is not banned."""

    async def seat(
        self, seekers: Sequence[Seeker], now: float, due: float, make: Callable[[Stakes], Table]
    ) -> Table | None:
        """Store their table, unless one of them no longer waits as they did."""

    async def expected(self) -> dict[str, float]:
        """The tables not yet known to have started, and by when each must."""

    async def started(self, table_id: str) -> None: ...
    async def leaders(self, mode: str, most: int) -> list[Standing]: ...
    async def standings(self, profile: str) -> list[Standing]: ...
    async def results(self, player_id: str, mode: str, most: int) -> list[Result]:
        """The latest first."""
