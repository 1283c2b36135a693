"""Keeping each player's matches for their progress page."""

import asyncio
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Protocol

from hayya.club.core.player import Player
from hayya.club.live.repository import Transaction
from hayya.club.progress.model import PlayedMatch, played_matches
from hayya.club.progress.summary import GameProgress, summarize
from hayya.club.table.model import Table
from hayya.coach.model import Review
from hayya.games import GAMES
from hayya.games.protocol import to_json_data

# The page sums up so many of the latest matches of each game.
MAX_MATCHES = 1000
# Moves share the writer, so one write counts at most this many earlier matches.
_BATCH = 25


@dataclass(frozen=True, slots=True)
class Overview:
    games: list[GameProgress]
    # By game, the tables that have no review yet, the latest first.
    unreviewed: dict[str, list[str]]


class ProgressRepository(Protocol):
    def add_in(self, transaction: Transaction, matches: Mapping[str, PlayedMatch], /) -> None:
        """By player. Figures that are stored stay, unless there are new ones."""

    async def write(self, job: Callable[[Transaction], None]) -> None: ...
    async def uncounted(self, player: Player, before: float, limit: int) -> list[Table]:
        """Their finished tables that were dealt here and have no row, the latest first."""

    async def matches(self, player: Player, game: str, limit: int | None) -> list[PlayedMatch]:
        """The latest ones, the oldest first."""

    async def unreviewed(self, player: Player, game: str) -> list[str]:
        """Those whose review is still to come, the latest first."""

    async def accuracies(self, player: Player, table_ids: Collection[str]) -> dict[str, float]: ...


class Progress:
    def __init__(
        self, repository: ProgressRepository, queue_review: Callable[[Transaction, Table], None]
    ) -> None:
        self._repository, self._queue_review = repository, queue_review

    def on_changed(self, transaction: Transaction, old: Table | None, new: Table) -> None:
        if new.result and not (old and old.result):
            self._repository.add_in(transaction, played_matches(new))

    async def on_reviewed(self, table: Table, review: Review) -> None:
        if matches := played_matches(table, review):
            await self._repository.write(lambda each: self._repository.add_in(each, matches))

    async def overview(self, player: Player | None) -> Overview:
        if player is None:
            return Overview([summarize(game, []) for game in GAMES], {game: [] for game in GAMES})
        await self._count_earlier(player)
        games, unreviewed = [], {}
        for game in GAMES:
            played = await self._repository.matches(player, game, MAX_MATCHES)
            games.append(await asyncio.to_thread(summarize, game, played))
            unreviewed[game] = await self._repository.unreviewed(player, game)
        return Overview(games, unreviewed)

    async def accuracies(self, player: Player, table_ids: Collection[str]) -> dict[str, float]:
        return await self._repository.accuracies(player, table_ids)

    async def export(self, player: Player) -> object:
        await self._count_earlier(player)
        every = [await self._repository.matches(player, game, None) for game in GAMES]
        return to_json_data([match for of_game in every for match in of_game])

    async def _count_earlier(self, player: Player) -> None:
        """Matches from before the club kept progress are counted when it is first read."""
        before = float("inf")
        while tables := await self._repository.uncounted(player, before, _BATCH):
            await self._count(player, tables)
            assert tables[-1].result
            before = tables[-1].result.at

    async def _count(self, player: Player, tables: list[Table]) -> None:
        own = {it: match for it in tables if (match := played_matches(it).get(player.id))}

        def count(transaction: Transaction) -> None:
            for table, match in own.items():
                self._repository.add_in(transaction, {player.id: match})
                self._queue_review(transaction, table)

        if own:
            await self._repository.write(count)
