"""The repository of `club.offline`."""

from sqlalchemy import select

from hayya.club.core.player import Player
from hayya.club.live.repository import Transaction
from hayya.store.db.database import Database, connection_of, upsert
from hayya.store.schema.offline import offline_matches


class SqlOfflineMatchRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add_in(self, transaction: Transaction, player_id: str, table_id: str) -> bool:
        connection = connection_of(transaction)
        row = upsert(connection, offline_matches).values(player_id=player_id, table_id=table_id)
        added = row.on_conflict_do_nothing().returning(offline_matches.c.table_id)
        return connection.scalar(added) is not None

    async def table_ids(self, player: Player) -> list[str]:
        own = select(offline_matches.c.table_id).where(offline_matches.c.player_id == player.id)
        return await self._database.scalars(own.order_by(offline_matches.c.table_id))
