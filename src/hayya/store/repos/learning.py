"""The repository of `club.learning`."""

from dataclasses import asdict
from typing import Any

import msgspec
from sqlalchemy import Connection, Select, delete, select

from hayya.club.core.player import Player
from hayya.club.learning.results import LearningResult, supersedes
from hayya.club.learning.service import MAX_OWN_PUZZLES, StoredPuzzle
from hayya.store.db.database import Database, upsert
from hayya.store.repos.players.devices import lock_player
from hayya.store.schema.learning import learning_results, own_puzzles
from hayya.store.schema.table import tables


class SqlLearningRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def results(self, player: Player) -> list[LearningResult]:
        query = _results_of(player).order_by(learning_results.c.at, *learning_results.primary_key)
        return await self._database.read(
            lambda connection: [LearningResult(*row) for row in connection.execute(query)]
        )

    async def merge(self, player: Player, results: list[LearningResult]) -> list[LearningResult]:
        items = {each.item for each in results}

        def merge(connection: Connection) -> list[LearningResult]:
            if not lock_player(connection, player.id):
                return []
            rows = connection.execute(_results_of(player).where(learning_results.c.item.in_(items)))
            kept = {each.key: each for each in (LearningResult(*row) for row in rows)}
            own = select(own_puzzles.c.id).where(own_puzzles.c.player_id == player.id)
            known, changed = set(connection.scalars(own)), {}
            for each in results:
                is_better = each.key not in kept or supersedes(each, kept[each.key])
                if is_better and (each.kind != "mistake" or each.item in known):
                    kept[each.key] = changed[each.key] = each
            if changed:
                insert = upsert(connection, learning_results)
                statement = insert.on_conflict_do_update(
                    index_elements=list(learning_results.primary_key),
                    set_={"at": insert.excluded.at, "value": insert.excluded.value},
                )
                values = [{"player_id": player.id, **asdict(each)} for each in changed.values()]
                connection.execute(statement, values)
            sent = {each.key for each in results}
            return [each for key, each in kept.items() if key in sent]

        return await self._database.write(merge)

    async def own_puzzles(self, player: Player) -> list[StoredPuzzle]:
        query = select(own_puzzles).where(own_puzzles.c.player_id == player.id)
        rows = await self._database.rows(query.order_by(own_puzzles.c.created, own_puzzles.c.id))
        return [
            StoredPuzzle(
                row.id, row.game, row.table_id, row.created, msgspec.json.decode(row.puzzle)
            )
            for row in rows
        ]

    async def add_puzzles(self, player_id: str, puzzles: list[StoredPuzzle]) -> None:
        table_id, game = puzzles[0].table_id, puzzles[0].game
        values = [
            asdict(each)
            | {"player_id": player_id, "puzzle": msgspec.json.encode(each.puzzle).decode()}
            for each in puzzles
        ]

        def add(connection: Connection) -> None:
            table = select(tables.c.id).where(tables.c.id == table_id)
            if not connection.scalar(table.with_for_update(read=True, key_share=True)):
                return
            if not lock_player(connection, player_id):
                return
            connection.execute(upsert(connection, own_puzzles).on_conflict_do_nothing(), values)
            mine = own_puzzles.c.player_id == player_id
            ids = select(own_puzzles.c.id).where(mine)
            newest_first = own_puzzles.c.created.desc(), own_puzzles.c.id
            oldest = ids.where(own_puzzles.c.game == game).order_by(*newest_first)
            surplus = list(connection.scalars(oldest.offset(MAX_OWN_PUZZLES)))
            connection.execute(delete(own_puzzles).where(mine, own_puzzles.c.id.in_(surplus)))
            columns = learning_results.c
            orphans = (columns.kind == "mistake") & columns.item.not_in(ids)
            connection.execute(
                delete(learning_results).where(columns.player_id == player_id, orphans)
            )

        await self._database.write(add, locks=table_id)


def _results_of(player: Player) -> Select[*tuple[Any, ...]]:
    columns = learning_results.c
    query = select(columns.game, columns.kind, columns.item, columns.at, columns.value)
    return query.where(columns.player_id == player.id)
