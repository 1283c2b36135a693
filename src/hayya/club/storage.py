"""What the club asks of its database. Each call may raise Unavailable, having changed nothing."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from hayya.club.attendance import Visit
from hayya.club.news import News
from hayya.club.table import Player, Table

if TYPE_CHECKING:
    from hayya.club.codes import CodeStorage
    from hayya.club.players import PlayerStorage
    from hayya.club.rated.storage import RatedStorage
    from hayya.club.reviews import ReviewStorage


class TableStorage(Protocol):
    async def add(self, table: Table) -> None: ...
    async def take_secret(self, player: Player) -> str:
        """Hand out the secret for the player's next table, once only."""

    async def add_on_secret(self, player: Player, make: Callable[[str], Table]) -> Table:
        """Take the player's secret and store the table made with it: both, or neither."""

    async def save(self, old: Table, new: Table, *added: Table) -> bool:
        """Store one change and the tables made with it. False if `old` was out of date."""

    async def load(self, table_id: str, known: Table | None = None) -> Table | None:
        """The table, if it is newer than `known`, of whose moves none is played again."""

    async def unfinished(self, player: Player) -> list[Table]:
        """Where this player sits or hosts, the latest first, without their matches."""

    async def finished(self, player: Player, before: float | None, most: int) -> list[Table]:
        """The same for matches that were played and are over."""

    async def count_unfinished(self, player: Player, besides: str) -> int: ...
    async def listed(self, most: int) -> list[Table]: ...
    async def to_close(self, now: float) -> list[str]: ...
    async def unattended(self, since: float) -> list[str]:
        """Tables that are awake, though unchanged since then and with no visit on record."""

    async def claim_overdue(self, now: float) -> list[str]:
        """Tables whose duty was left undone. No other server gets the same ones for a while."""

    async def clock_runs(self) -> bool:
        """Whether a turn is being timed at any table, on any server."""

    async def beat(self, now: float, gap: float, excuse: Callable[..., Table]) -> list[str]:
        """Note the time. Clocks that ran through a longer gap get `excuse(table, since=…)`."""

    async def share_visits(self, table_id: str, visits: list[Visit], /) -> None: ...
    async def visits_elsewhere(self, table_id: str) -> list[Visit]: ...
    async def forget_visits(self, before: float) -> None: ...


class Storage(Protocol):
    @property
    def shared(self) -> bool:
        """Whether other servers may be using the same database."""

    @property
    def news(self) -> News: ...
    @property
    def tables(self) -> TableStorage: ...
    @property
    def players(self) -> "PlayerStorage": ...
    @property
    def rated(self) -> "RatedStorage": ...
    @property
    def codes(self) -> "CodeStorage": ...
    @property
    def reviews(self) -> "ReviewStorage": ...
