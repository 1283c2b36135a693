"""What the club asks of its database. Each call may raise Unavailable, having changed nothing."""

from typing import Any, Protocol

from hayya.club.table import Player, Table


class Storage(Protocol):
    async def add_player(self, player: Player, token_hash: str, secret: str, now: float) -> None:
        """`secret` is for the first table that this player makes."""

    async def find_player(self, token_hash: str) -> Player | None: ...
    async def rename_player(self, player: Player) -> None: ...
    async def next_secret(self, player: Player) -> str: ...
    async def take_secret(self, player: Player, replacement: str) -> str:
        """Hand out the player's next secret, once only."""

    async def add_table(self, table: Table) -> None: ...
    async def save_table(self, old: Table, new: Table, *added: Table) -> bool:
        """Store one change and the tables made with it. False if `old` was out of date."""

    async def load_table(self, table_id: str) -> Table | None: ...
    async def unfinished_tables(self, player: Player) -> list[Table]:
        """Where this player sits or hosts, the latest first, without their matches."""

    async def finished_tables(self, player: Player, before: float | None, most: int) -> list[Table]:
        """The same for matches that were played and are over."""

    async def load_review(self, table_id: str) -> dict[str, Any] | None: ...
    async def save_review(self, table_id: str, review: dict[str, Any]) -> None: ...
    async def awake_tables(self) -> list[str]: ...
    async def tables_to_close(self, now: float) -> list[str]: ...
    async def count_unfinished(self, player: Player, besides: str) -> int: ...
    async def issue_code(
        self, table_id: str, code: str, now: float, expires: float
    ) -> tuple[str, float] | None:
        """The table's living code, else this one. None if another table has it."""

    async def find_code(self, code: str, now: float) -> str | None: ...
    async def mark_alive(self, now: float) -> None: ...
    async def last_alive(self) -> float:
        """The last time at which clocks were known to run."""
