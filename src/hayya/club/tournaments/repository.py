"""What tournaments need from the database."""

from collections.abc import Callable
from typing import Protocol, TypeAlias

from hayya.club.core.player import Player
from hayya.club.live.repository import Transaction
from hayya.club.table.model import Table
from hayya.club.tournaments.model import Tournament

# Published when a tournament has jobs to do.
JOBS_TOPIC = "tournament-jobs"

# Edits the tournament in place. It runs in the writer's thread, and may run more than once.
Edit: TypeAlias = Callable[[Transaction, Tournament], None]


class TournamentRepository(Protocol):
    async def add(self, tournament: Tournament) -> None:
        """Nothing happens if the id is taken."""

    async def load(self, tournament_id: str) -> Tournament | None: ...
    async def revision(self, tournament_id: str) -> int | None: ...
    async def update(self, tournament_id: str, edit: Edit) -> Tournament | None:
        """None if there is no such tournament."""

    def update_in(self, transaction: Transaction, tournament_id: str, edit: Edit) -> None: ...
    def add_table(self, transaction: Transaction, table: Table) -> None: ...
    def reveal_tables(self, transaction: Transaction, table_ids: list[str]) -> None: ...
    async def ids_of(self, player: Player, limit: int | None) -> list[str]:
        """The latest changed first."""

    async def next_due(self) -> float | None: ...
    async def claim_due(self, now: float, until: float) -> list[str]:
        """Lease the tournaments that have a job due."""

    async def remove_old(self, unplayed_before: float, played_before: float) -> None: ...
