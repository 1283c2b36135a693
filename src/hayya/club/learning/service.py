"""Stores a player's results, and makes puzzles of the blunders in their reviewed matches."""

import hashlib
from dataclasses import asdict, dataclass
from typing import Any, Protocol

from hayya.club.core.clock import Clock
from hayya.club.core.errors import Conflict
from hayya.club.core.limits import Limits
from hayya.club.core.offload import Offloader
from hayya.club.core.player import Player
from hayya.club.learning.results import LearningResult, checked
from hayya.club.players.public_id import profile_id
from hayya.club.table.model import Table
from hayya.coach.learning.blunders import blunder_puzzles
from hayya.coach.model import Review
from hayya.games.protocol import to_json_data

# In each game. The oldest make way.
MAX_OWN_PUZZLES = 50
_MAX_FROM_A_MATCH = 5


@dataclass(frozen=True, slots=True)
class StoredPuzzle:
    id: str
    game: str
    table_id: str
    # When its match ended.
    created: float
    # A `Puzzle` as plain JSON data.
    puzzle: dict[str, Any]


class LearningRepository(Protocol):
    async def results(self, player: Player) -> list[LearningResult]: ...
    async def merge(self, player: Player, results: list[LearningResult]) -> list[LearningResult]:
        """Returns what is then stored for these items. A result for no own puzzle is left out."""

    async def own_puzzles(self, player: Player) -> list[StoredPuzzle]: ...
    async def add_puzzles(self, player_id: str, puzzles: list[StoredPuzzle]) -> None:
        """All from one table. Nothing happens if the player or the table is gone."""


class Learning:
    def __init__(
        self, repository: LearningRepository, clock: Clock, limits: Limits, offloader: Offloader
    ) -> None:
        self._repository, self._clock = repository, clock
        self._limits, self._offloader = limits, offloader

    async def load(self, player: Player) -> tuple[list[LearningResult], list[StoredPuzzle]]:
        self._limits.learning_by_player.consume(player.id)
        return await self._repository.results(player), await self._repository.own_puzzles(player)

    async def report(
        self, player: Player, owner: str, results: list[LearningResult]
    ) -> list[LearningResult]:
        self._limits.learning_by_player.consume(player.id)
        # Another tab may have signed in as someone else since this one last asked.
        if owner != profile_id(player.id):
            raise Conflict("other_player", "These results are another player's.")
        now = self._clock.now()
        plausible = [kept for each in results if (kept := checked(each, now))]
        return await self._repository.merge(player, plausible)

    async def on_reviewed(self, table: Table, review: Review) -> None:
        if table.withheld or table.result is None:
            return
        match = table.require_started()
        for number, seat in enumerate(table.seats):
            blunders = [
                (at, each)
                for at, each in enumerate(review.moves)
                if each.seat == number and each.own and each.verdict == "blunder"
            ]
            if seat.player is None or seat.program or not blunders:
                continue
            worst = dict(sorted(blunders, key=lambda it: -it[1].loss)[:_MAX_FROM_A_MATCH])
            made = await self._offloader.run(max(worst), blunder_puzzles, match, worst)
            puzzles = [
                StoredPuzzle(
                    _puzzle_id(table, at), table.game, table.id, table.result.at, to_json_data(it)
                )
                for at, it in made.items()
            ]
            await self._repository.add_puzzles(seat.player, puzzles)

    async def export(self, player: Player) -> object:
        return {
            "results": list(map(asdict, await self._repository.results(player))),
            "own_puzzles": list(map(asdict, await self._repository.own_puzzles(player))),
        }


def _puzzle_id(table: Table, move_index: int) -> str:
    return hashlib.sha256(f"{table.id} {move_index}".encode()).hexdigest()[:12]
