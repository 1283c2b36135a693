"""What a table's move log tells its players: the record, and what was played for them."""

from itertools import takewhile

from hayya.club.core.offload import Offloader
from hayya.club.core.player import Player
from hayya.club.live.repository import TableRepository
from hayya.club.table.model import Table
from hayya.club.table.records import record_cost, record_of, standing_moves
from hayya.games.cards import Move


class MatchHistory:
    def __init__(self, repository: TableRepository, offloader: Offloader) -> None:
        self._repository, self._offloader = repository, offloader

    async def record(self, table: Table) -> str:
        log = await self._repository.move_log(table) if table.match and not table.imported else []
        return await self._offloader.run(record_cost(table), record_of, table, log)

    async def played_for(self, player: Player | None, table: Table) -> list[Move]:
        """The moves that timeouts and stand-ins have made for this player since their own last."""
        if (seat := table.seat_of(player)) is None or table.match is None:
            return []
        log = standing_moves(await self._repository.move_log(table))
        own = (each for each in reversed(log) if each.seat == seat)
        return [each.move for each in takewhile(lambda each: each.by != "person", own)][::-1]
