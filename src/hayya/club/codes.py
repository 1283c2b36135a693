"""Short codes, for telling a table across a room."""

import secrets
from typing import Protocol

from hayya.club.clock import Clock
from hayya.club.errors import Unknown
from hayya.club.limits import Limits
from hayya.club.table import Player, Table
from hayya.club.text import plain_code

# No 0, O, 1, I or L, which are misread.
_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_LENGTH = 6
CODE_SECONDS = 30 * 60.0


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


class CodeStorage(Protocol):
    async def issue(
        self, table_id: str, code: str, now: float, expires: float
    ) -> tuple[str, float] | None:
        """The table's living code, else this one. None if another table has it."""

    async def find(self, code: str, now: float) -> str | None: ...


class Codes:
    def __init__(self, storage: CodeStorage, clock: Clock, limits: Limits) -> None:
        self._storage, self._clock, self._limits = storage, clock, limits

    async def issue(self, table: Table) -> tuple[str, float]:
        """The table's code and when it expires. It gets a new one once it has none."""
        while True:
            now = self._clock.now()
            if code := await self._storage.issue(table.id, new_code(), now, now + CODE_SECONDS):
                return code

    async def find(self, typed: str, player: Player | None, address: str) -> str:
        """The id of the table."""
        with self._limits.guess_code(player.id if player else None, address):
            if (table_id := await self._storage.find(plain_code(typed), self._clock.now())) is None:
                raise Unknown("bad_code", "No table has that code. It may have expired.")
        return table_id
