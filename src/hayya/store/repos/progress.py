"""The repository of `club.progress`."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

import msgspec
from sqlalchemy import Connection, Row, exists, select

from hayya.club.core.player import Player
from hayya.club.live.repository import Transaction
from hayya.club.progress.model import Figures, Mistakes, PlayedMatch
from hayya.club.progress.summary import MIN_DECISIONS
from hayya.club.table.model import Table
from hayya.store.db.database import Database, SqlTransaction, connection_of, upsert
from hayya.store.repos.table import codec
from hayya.store.schema.players import players
from hayya.store.schema.progress import progress_matches as matches
from hayya.store.schema.reviews import reviews
from hayya.store.schema.table import members, tables


class SqlProgressRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add_in(self, transaction: Transaction, played: Mapping[str, PlayedMatch], /) -> None:
        if not played:
            return
        connection = connection_of(transaction)
        # A review can finish after its player or its table has been deleted.
        kept = exists().where(tables.c.id.in_({each.table for each in played.values()}))
        present = select(players.c.id).where(
            players.c.id.in_(played), players.c.deleted.is_(None), kept
        )
        for player_id in connection.scalars(present.order_by(players.c.id)).all():
            match = played[player_id]
            figures = _encode_figures(match.figures) if match.figures else {}
            fresh = upsert(connection, matches).values(
                player_id=player_id,
                table_id=match.table,
                game=match.game,
                finished=match.finished,
                opponents=match.opponents,
                won=match.won,
                assisted=match.assisted,
                **figures,
            )
            key = ["player_id", "table_id"]
            connection.execute(
                fresh.on_conflict_do_update(index_elements=key, set_=figures)
                if figures
                else fresh.on_conflict_do_nothing()
            )

    async def write(self, job: Callable[[Transaction], None]) -> None:
        await self._database.write(lambda connection: job(SqlTransaction(connection)))

    async def uncounted(self, player: Player, before: float, limit: int) -> list[Table]:
        counted = exists().where(
            matches.c.player_id == player.id, matches.c.table_id == tables.c.id
        )
        own = (members.c.player_id == player.id) & (members.c.finished < before)
        query = select(tables).join(members).where(own, tables.c.copied.is_(None), ~counted)
        query = query.order_by(members.c.finished.desc()).limit(limit)
        return await self._database.read(lambda each: list(map(codec.decode, each.execute(query))))

    async def matches(self, player: Player, game: str, limit: int | None) -> list[PlayedMatch]:
        query = select(matches).where(matches.c.player_id == player.id, matches.c.game == game)
        query = query.order_by(matches.c.finished.desc(), matches.c.table_id).limit(limit)

        def read(connection: Connection) -> list[PlayedMatch]:
            return [_decode(row) for row in connection.execute(query)][::-1]

        return await self._database.read(read)

    async def unreviewed(self, player: Player, game: str) -> list[str]:
        own = (matches.c.player_id == player.id) & (matches.c.game == game)
        waits = reviews.c.spare.is_not(None) | reviews.c.overdue.is_not(None)
        query = select(matches.c.table_id).join(reviews, reviews.c.table_id == matches.c.table_id)
        query = query.where(own, matches.c.decisions.is_(None), waits)
        return await self._database.scalars(query.order_by(matches.c.finished.desc()))

    async def accuracies(self, player: Player, table_ids: Collection[str]) -> dict[str, float]:
        own = (matches.c.player_id == player.id) & matches.c.table_id.in_(table_ids)
        query = select(matches.c.table_id, matches.c.accuracy)
        rows = await self._database.rows(query.where(own, matches.c.decisions >= MIN_DECISIONS))
        return {row.table_id: row.accuracy for row in rows}


def _encode_figures(figures: Figures) -> dict[str, Any]:
    mistakes = {theme: [each.count, each.loss] for theme, each in figures.mistakes.items()}
    return {
        "decisions": figures.decisions,
        "deals": figures.deals,
        "accuracy": figures.accuracy,
        "points_lost": figures.points_lost,
        "mistakes": msgspec.json.encode(mistakes).decode(),
    }


def _decode(row: Row[Any]) -> PlayedMatch:
    figures = None
    if row.decisions is not None:
        stored = msgspec.json.decode(row.mistakes)
        mistakes = {theme: Mistakes(*each) for theme, each in stored.items()}
        figures = Figures(row.decisions, row.deals, row.accuracy, row.points_lost, mistakes)
    place = row.table_id, row.game, row.finished, row.opponents
    return PlayedMatch(*place, row.won, row.assisted, figures)
