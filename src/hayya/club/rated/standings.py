"""Players' ratings and results: updated when a match ends, and read for profiles and leaders."""

from dataclasses import dataclass, replace
from typing import Any, Protocol

from hayya.club.core.player import Player
from hayya.club.live.repository import Transaction
from hayya.club.rated.modes import find_mode
from hayya.club.rated.rating import rate
from hayya.club.table.model import RatedMatch, Skill, Table

_LEADERS = 50
_RESULTS = 100


@dataclass(frozen=True, slots=True)
class Standing:
    player: str
    # The player's public id.
    profile: str
    name: str
    mode: str
    skill: Skill
    wins: int
    losses: int


@dataclass(frozen=True, slots=True)
class MatchResult:
    table: str
    at: float
    won: bool
    rating: int
    change: int
    # Names, without those of deleted and banned players.
    rivals: list[str]


class StandingRepository(Protocol):
    def save_result(self, transaction: Transaction, table: Table, match: RatedMatch) -> None: ...
    async def leaders(self, mode: str, limit: int) -> list[Standing]: ...
    async def of_profile(self, profile: str) -> list[Standing]: ...
    async def results(self, player_id: str, mode: str, limit: int) -> list[MatchResult]:
        """The latest first."""

    async def export(self, player: Player) -> list[dict[str, Any]]:
        """A player's ratings and their history, ready for JSON."""


class Standings:
    def __init__(self, repository: StandingRepository) -> None:
        self._repository = repository

    def on_finished(self, transaction: Transaction, table: Table) -> Table:
        if table.rated is None or table.winner is None:
            return table
        rated = rate(table.rated, table.winner)
        self._repository.save_result(transaction, table, rated)
        return replace(table, rated=rated)

    async def leaders(self, mode: str) -> list[Standing]:
        return await self._repository.leaders(find_mode(mode).name, _LEADERS)

    async def of_profile(self, profile: str) -> list[Standing]:
        return await self._repository.of_profile(profile) if profile.isalnum() else []

    async def results(self, standing: Standing) -> list[MatchResult]:
        return await self._repository.results(standing.player, standing.mode, _RESULTS)

    async def export(self, player: Player) -> list[dict[str, Any]]:
        return await self._repository.export(player)
