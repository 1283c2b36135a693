"""What the club holds of a player, for their export."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any, Protocol, TypeAlias

from hayya.club.core.player import Player
from hayya.club.live.tables import Tables
from hayya.club.players.match_history import MatchHistory
from hayya.club.table.events import seat_played_by


class PersonalDataRepository(Protocol):
    async def chat_of(self, player: Player) -> list[dict[str, Any]]: ...
    async def history_of(self, player: Player) -> list[str]:
        """The ids of their finished tables, the oldest first."""


# Reads one part of the export, ready for JSON.
Section: TypeAlias = Callable[[Player], Awaitable[object]]


class PersonalData:
    def __init__(
        self, repository: PersonalDataRepository, history: MatchHistory, tables: Tables
    ) -> None:
        self._repository, self._history, self._tables = repository, history, tables
        # A feature that stores data about players adds its own.
        self.sections: dict[str, Section] = {
            "chat": repository.chat_of,
            "unfinished": self._unfinished,
        }

    async def read_sections(self, player: Player) -> dict[str, object]:
        return {name: await read(player) for name, read in self.sections.items()}

    async def matches(self, player: Player) -> AsyncIterator[dict[str, object]]:
        """Every finished match. The list is read now, and each match as it is asked for."""
        table_ids = await self._repository.history_of(player)
        return (match for each in table_ids if (match := await self._match(player, each)))

    async def _unfinished(self, player: Player) -> object:
        # No cards and no secret.
        return [
            {"table": table.id, "game": table.game, "seat": table.seat_of(player)}
            for table in await self._tables.unfinished(player)
        ]

    async def _match(self, player: Player, table_id: str) -> dict[str, object] | None:
        try:
            table = await self._tables.load(table_id)
        except ValueError:
            # One table whose moves do not replay must not fail the whole export.
            return {"table": table_id, "seat": None, "record": None}
        if table is None:
            return None
        record = None if table.withheld else json.loads(await self._history.record(table))
        return {"table": table_id, "seat": seat_played_by(table, player.id), "record": record}
