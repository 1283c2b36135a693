"""The log of what administrators and the commands have done."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from hayya.club.admin.model import Act, AdminRepository, LogEntry
from hayya.club.core.clock import Clock
from hayya.club.core.errors import Conflict, Forbidden, Invalid, NotFound
from hayya.club.core.player import Player


class AdminLog:
    """`by` is the administrator who acts, or None for a command."""

    def __init__(self, repository: AdminRepository, clock: Clock) -> None:
        self._repository, self._clock = repository, clock

    async def add(
        self, by: Player | None, act: Act, player: Player | None = None, detail: str = ""
    ) -> str:
        ids = (by.id if by else None), (player.id if player else None)
        return await self._repository.add_entry(self._clock.now(), act, *ids, detail)

    @asynccontextmanager
    async def recording(
        self, by: Player | None, act: Act, player: Player | None = None, detail: str = ""
    ) -> AsyncIterator[None]:
        """Written first, so that an act that is interrupted halfway is in the log too."""
        entry = await self.add(by, act, player, detail)
        try:
            yield
        except (Conflict, Forbidden, Invalid, NotFound):
            await self._repository.remove_entry(entry)
            raise

    async def read(self, before: str | None, limit: int) -> list[LogEntry]:
        return await self._repository.entries(before, limit)
