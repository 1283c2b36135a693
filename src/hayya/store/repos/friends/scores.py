"""The outcomes of matches between people, in SQL."""

from collections.abc import Collection

from sqlalchemy import Boolean, Text, bindparam, func, insert, select

from hayya.club.core.player import Player
from hayya.club.friends.model import Outcome, Score
from hayya.club.friends.scores import OutcomeCount, Totals
from hayya.club.live.repository import Transaction
from hayya.store.db.database import Database, connection_of
from hayya.store.repos.friends.friendships import ACTIVE, PLAYER, player_of
from hayya.store.schema.friends import outcomes, regular_matches
from hayya.store.schema.players import players

_FLAGS = "won", "rated", "with_computer"
_ADD = insert(outcomes).from_select(
    ["table_id", "player_id", *_FLAGS],
    select(
        bindparam("at", type_=Text),
        players.c.id,
        *(bindparam(f"is_{name}", type_=Boolean) for name in _FLAGS),
    ).where(players.c.id == bindparam("player"), players.c.deleted.is_(None)),
)
_partners = outcomes.alias("partners")
_PARTNERED = (
    (_partners.c.table_id == outcomes.c.table_id)
    & (_partners.c.won == outcomes.c.won)
    & (_partners.c.player_id != outcomes.c.player_id)
)
_GROUPS = (
    regular_matches.c.regular_id,
    outcomes.c.player_id,
    _partners.c.player_id,
    outcomes.c.with_computer,
    outcomes.c.won,
)
_COUNTS = (
    select(*_GROUPS, func.count())
    .select_from(regular_matches)
    .join(outcomes, outcomes.c.table_id == regular_matches.c.table_id)
    .outerjoin(_partners, _PARTNERED)
    .group_by(*_GROUPS)
)


class SqlScoreRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, transaction: Transaction, table_id: str, played: list[Outcome], /) -> None:
        rows = [
            {"at": table_id, "player": each.player}
            | {f"is_{name}": getattr(each, name) for name in _FLAGS}
            for each in played
        ]
        connection_of(transaction).execute(_ADD, rows)

    async def totals(self, player: Player) -> Totals:
        groups = outcomes.c.rated, outcomes.c.won
        query = select(*groups, func.count()).where(outcomes.c.player_id == player.id)
        scores = {True: Score(), False: Score()}
        for rated, won, count in await self._database.rows(query.group_by(*groups)):
            scores[rated] = scores[rated].plus(won, count)
        return Totals(rated=scores[True], unrated=scores[False])

    async def counts(self, regular_ids: Collection[str]) -> list[OutcomeCount]:
        query = _COUNTS.where(regular_matches.c.regular_id.in_(regular_ids))
        found = await self._database.rows(query)
        named = select(*PLAYER).where(players.c.id.in_({row[1] for row in found}), ACTIVE)
        known = {row.id: player_of(row) for row in await self._database.rows(named)}
        return [
            OutcomeCount(regular, known[player], known.get(partner), *rest)
            for regular, player, partner, *rest in found
            if player in known
        ]
