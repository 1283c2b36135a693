"""A player's place in the queue, and the queue's repository."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Protocol

from hayya.club.core.player import Player
from hayya.club.live.repository import Transaction
from hayya.club.rated.pairing import Candidate
from hayya.club.table.model import RatedMatch, Table

# Someone who has not polled for this long is not paired: their page has closed, or sleeps.
PRESENT_SECONDS = 6.0
# How long a ticket that nobody polls is kept, and with it a party's code.
KEPT_SECONDS = 30 * 60.0


def ticket_topic(player_id: str) -> str:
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
    # The other holder of the party's code, and when they last polled.
    partner: str | None
    partner_seen: float | None
    partner_id: str | None
    # The partner is banned or deleted, or one of the two has blocked the other.
    partner_barred: bool


class TicketRepository(Protocol):
    async def enter(self, player: Player, mode: str, party: str | None, now: float) -> bool:
        """Replace the player's ticket, unless it has a table. False if the code is in use."""

    async def join(self, player: Player, party: str, now: float) -> bool:
        """The same, as a partner. False unless one other player has the code, and no block."""

    async def renew(self, player: Player, now: float) -> None: ...
    async def leave(self, player: Player) -> None:
        """Give up the ticket, unless it has a table."""

    async def end_search(self, player_id: str, party: str, seen: float) -> None:
        """Delete a partner's ticket, unless it has a table or was polled after `seen`."""

    def leave_parties(self, transaction: Transaction, player_ids: Collection[str]) -> None:
        """Delete these players' tickets, if they have a party and no table."""

    async def send_to_table(
        self, player: Player, partner_id: str, table_id: str, due: float
    ) -> None:
        """End the player's search, and give their partner's ticket this table until `due`."""

    async def release_unrated(self, table_id: str) -> None:
        """Delete the ticket that `send_to_table` gave this table."""

    async def ticket(self, player: Player) -> Ticket | None: ...
    async def candidates(self, now: float) -> list[Candidate]:
        """Who is present, has no table and is not banned."""

    async def add_table(
        self,
        candidates: Sequence[Candidate],
        now: float,
        due: float,
        make: Callable[[RatedMatch], Table],
    ) -> Table | None:
        """Store their table, unless one of their tickets has changed since it was read."""

    async def unstarted_tables(self) -> dict[str, float]:
        """The tables not yet known to have started, and by when each must."""

    async def clear_start_deadline(self, table_id: str) -> None: ...
    def release(self, transaction: Transaction, table: Table, keep: Collection[str]) -> None:
        """Free the tickets of a cancelled table. The players in `keep` go back to the queue."""

    def release_after_match(self, transaction: Transaction, table: Table) -> None:
        """Delete the tickets, except those of partners, who stay together."""
