"""Players and their tokens, in SQL."""

from sqlalchemy import Connection, insert, select, update

from hayya.club.table import Player
from hayya.store.database import Database, tell
from hayya.store.schema.players import players, tokens


class PlayerStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, player: Player, token_hash: str, secret: str, now: float) -> None:
        await self._database.execute(
            insert(players).values(id=player.id, name=player.name, next_secret=secret, created=now),
            insert(tokens).values(hash=token_hash, player_id=player.id, created=now),
        )

    async def find(self, token_hash: str) -> Player | None:
        query = select(players.c.id, players.c.name).join(tokens).where(tokens.c.hash == token_hash)
        return next((Player(*row) for row in await self._database.rows(query)), None)

    async def rename(self, player: Player) -> None:
        def rename(connection: Connection) -> None:
            own = players.c.id == player.id
            connection.execute(update(players).where(own).values(name=player.name))
            tell(connection, f"player {player.id}")

        await self._database.write(rename)

    async def next_secret(self, player: Player) -> str:
        query = select(players.c.next_secret).where(players.c.id == player.id)
        (row,) = await self._database.rows(query)
        return str(row.next_secret)
