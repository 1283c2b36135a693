"""Short codes that lead to a table, to be read aloud."""

from typing import Protocol

from hayya.club.core.clock import Clock
from hayya.club.core.errors import NotFound
from hayya.club.core.ids import new_code
from hayya.club.core.limits import Limits
from hayya.club.core.player import Player
from hayya.club.core.text import normalize_code
from hayya.club.table.model import Table

CODE_SECONDS = 30 * 60.0


class CodeRepository(Protocol):
    async def issue(
        self, table_id: str, code: str, now: float, expires: float
    ) -> tuple[str, float] | None:
        """The table's unexpired code, else this one. None if another table has it."""

    async def find(self, code: str, now: float) -> str | None: ...


class Codes:
    def __init__(self, repository: CodeRepository, clock: Clock, limits: Limits) -> None:
        self._repository, self._clock, self._limits = repository, clock, limits

    async def issue(self, table: Table) -> tuple[str, float]:
        """The table's code and when it expires. It gets a new one once it has none."""
        while True:
            now = self._clock.now()
            if code := await self._repository.issue(table.id, new_code(), now, now + CODE_SECONDS):
                return code

    async def find(self, typed: str, player: Player | None, address: str) -> str:
        """The id of the table."""
        with self._limits.guess_code(player.id if player else None, address):
            if (
                table_id := await self._repository.find(normalize_code(typed), self._clock.now())
            ) is None:
                raise NotFound("bad_code", "No table has that code. It may have expired.")
        return table_id
