"""Blocks, in SQL."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, select

from hayya.club.core.player import Player, player_topic
from hayya.club.players.blocks import BlockHandler
from hayya.store.db.database import Database, SqlTransaction, publish, upsert
from hayya.store.repos.players.devices import lock_player
from hayya.store.schema.players import blocks, players


class SqlBlockRepository:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.handlers: list[BlockHandler] = []

    async def add(self, player: Player, blocked_id: str) -> None:
        def add(connection: Connection) -> None:
            if all(lock_player(connection, each) for each in sorted((player.id, blocked_id))):
                block = upsert(connection, blocks).on_conflict_do_nothing()
                connection.execute(block, {"player_id": player.id, "blocked_id": blocked_id})
                for handler in self.handlers:
                    handler(SqlTransaction(connection), player.id, blocked_id)
                publish(connection, player_topic(player.id))

        await self._database.write(add)

    async def remove(self, player: Player, blocked_id: str) -> None:
        def remove(connection: Connection) -> None:
            own = delete(blocks).where(blocks.c.player_id == player.id)
            connection.execute(own.where(blocks.c.blocked_id == blocked_id))
            publish(connection, player_topic(player.id))

        await self._database.write(remove)

    async def of(self, player: Player) -> list[Player]:
        query = select(players.c.id, players.c.name).order_by(players.c.name)
        query = query.where(players.c.id == blocks.c.blocked_id, blocks.c.player_id == player.id)
        return [Player(*row) for row in await self._database.rows(query)]

    async def any_against(self, player: Player, others: Collection[str]) -> bool:
        against = (blocks.c.blocked_id == player.id) & blocks.c.player_id.in_(others)
        return bool(await self._database.rows(select(blocks).where(against)))
