"""What live tables need from the database. Any call may raise Unavailable."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol, TypeAlias

from hayya.club.core.player import Player
from hayya.club.live.presence import Visit
from hayya.club.table.log_entries import LoggedMove
from hayya.club.table.model import Table


def table_topic(table: Table) -> str:
    return f"table {table.id} {table.revision}"


def removed_topic(table_id: str) -> str:
    return f"table_removed {table_id}"


class Transaction(Protocol):
    """A write in progress. A feature hands it to its own repository, to write in the same one."""

    def publish(self, topic: str) -> None:
        """Delivered to every server once the transaction commits."""


# Gets a table that has just finished, and returns it with anything that the handler adds.
FinishedHandler: TypeAlias = Callable[[Transaction, Table], Table]
# Gets the table before a change (None for a new one) and after it.
ChangeHandler: TypeAlias = Callable[[Transaction, Table | None, Table], None]


@dataclass(frozen=True, slots=True)
class TableHandlers:
    """Features register here to act in the transaction that stores a table.

    Handlers run in the writer's thread, so they must be quick and must not touch the event loop.
    """

    # Each runs exactly once for a table, whichever server ends it.
    finished: list[FinishedHandler] = field(default_factory=list)
    changed: list[ChangeHandler] = field(default_factory=list)


class TableRepository(Protocol):
    @property
    def shared(self) -> bool:
        """Whether other servers may be using the same database."""

    @property
    def handlers(self) -> TableHandlers: ...
    async def add(self, table: Table) -> bool:
        """False if the id is taken."""

    async def take_secret(self, player: Player) -> str:
        """Use up the secret for the player's next table."""

    async def add_with_secret(self, table: Table, make: Callable[[str], Table]) -> Table | None:
        """Use up the host's secret and store what `make` makes of it. None if the id is taken."""

    async def save(self, old: Table, new: Table, *added: Table) -> Table | None:
        """Store one change and the tables made with it. None if `old` was out of date."""

    async def load(self, table_id: str, known: Table | None = None) -> Table | None:
        """The table, if it is newer than `known`. Only the moves after `known` are replayed."""

    async def move_log(self, table: Table) -> list[LoggedMove]:
        """Up to the table's `seq`, without the moves that came from another match."""

    def rewrite_in(
        self, transaction: Transaction, table_id: str, change: Callable[[Table], Table]
    ) -> None:
        """Change another table in this transaction, without its match and without handlers."""

    async def unfinished(self, player: Player) -> list[Table]:
        """Where this player sits or hosts, the latest first, without their matches."""

    async def finished(self, player: Player, before: float | None, limit: int) -> list[Table]:
        """The same for matches that were played and are over."""

    async def count_unfinished(self, player: Player, besides: str) -> int: ...
    def count_unfinished_in(self, transaction: Transaction, player_id: str, besides: str) -> int:
        """It locks the player, so the count holds until the transaction ends."""

    def count_copied_in(self, transaction: Transaction, player_id: str) -> int:
        """The moves that this player's imports and retries have brought."""

    async def due_to_close(self, now: float) -> list[str]: ...
    async def unattended(self, since: float, until: float) -> list[str]:
        """Tables that are awake, with no change between these times and no visit on record."""

    async def claim_overdue(self, now: float) -> list[str]:
        """Lease the tables whose scheduled move is overdue."""

    async def any_clock_runs(self) -> bool:
        """Whether a turn is being timed at any table, on any server."""

    async def heartbeat(
        self, now: float, gap: float, compensate: Callable[[Table, float], Table]
    ) -> list[str]:
        """Store the time. If the last one is older than `gap`, compensate every running clock.

        `compensate` gets the table and that last time. Returns the tables that it changed.
        """

    async def save_visits(self, table_id: str, visits: list[Visit], /) -> None: ...
    async def visits_elsewhere(self, table_id: str) -> list[Visit]: ...
    async def delete_visits(self, before: float, after: float) -> None:
        """Those outside these times."""
