"""Who has won against whom, rated or not."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import Protocol

from hayya.club.core.player import Player
from hayya.club.friends.model import Outcome, Score, friends_topic
from hayya.club.live.repository import Transaction
from hayya.club.table.model import Table
from hayya.games.cards import team


@dataclass(frozen=True, slots=True)
class OutcomeCount:
    """How often a player has won, or lost, at a regular table with one partner."""

    regular: str
    player: Player
    # None for a computer player, for a deleted or banned one, and at a table for two.
    partner: Player | None
    with_computer: bool
    won: bool
    count: int


@dataclass(frozen=True, slots=True)
class Partnership:
    players: tuple[Player, ...]
    with_computer: bool


@dataclass(frozen=True, slots=True)
class Tally:
    """Both are ordered by wins, and then by fewest losses."""

    players: list[tuple[Player, Score]]
    partnerships: list[tuple[Partnership, Score]]


@dataclass(frozen=True, slots=True)
class Totals:
    rated: Score
    unrated: Score


class ScoreRepository(Protocol):
    def add(self, transaction: Transaction, table_id: str, outcomes: list[Outcome], /) -> None:
        """Those of deleted players are left out."""

    async def totals(self, player: Player) -> Totals: ...
    async def counts(self, regular_ids: Collection[str]) -> list[OutcomeCount]: ...


class Scores:
    def __init__(self, repository: ScoreRepository) -> None:
        self._repository = repository

    def on_finished(self, transaction: Transaction, table: Table) -> Table:
        if outcomes := outcomes_of(table):
            self._repository.add(transaction, table.id, outcomes)
            for outcome in outcomes:
                transaction.publish(friends_topic(outcome.player))
        return table

    async def totals(self, player: Player) -> Totals:
        return await self._repository.totals(player)

    async def tallies(self, regular_ids: Collection[str]) -> dict[str, Tally]:
        counts = await self._repository.counts(regular_ids) if regular_ids else []
        return {each: _tally([c for c in counts if c.regular == each]) for each in regular_ids}


def outcomes_of(table: Table) -> list[Outcome]:
    # A table of a duplicate match plays only one of its deals.
    whole = table.origin == "dealt" and not table.policy.shared_deals
    if table.winner is None or not whole or len(table.people) < 2:
        return []
    computers = {team(number) for number, seat in enumerate(table.seats) if seat.bot}
    return [
        Outcome(seat.player, team(n) == table.winner, table.rated is not None, team(n) in computers)
        for n, seat in enumerate(table.seats)
        if seat.player
    ]


def _tally(counts: list[OutcomeCount]) -> Tally:
    players: defaultdict[Player, Score] = defaultdict(Score)
    sides: defaultdict[Partnership, Score] = defaultdict(Score)
    for each in sorted(counts, key=lambda each: (each.player.name, each.player.id)):
        players[each.player] = players[each.player].plus(each.won, each.count)
        # A pair has a count from each of its players.
        if each.partner is None or each.player.id < each.partner.id:
            pair = sorted(filter(None, (each.player, each.partner)), key=lambda one: one.name)
            side = Partnership(tuple(pair), each.with_computer)
            sides[side] = sides[side].plus(each.won, each.count)
    return Tally(sorted(players.items(), key=_rank), sorted(sides.items(), key=_rank))


def _rank(row: tuple[object, Score]) -> tuple[int, int]:
    return -row[1].wins, row[1].losses
