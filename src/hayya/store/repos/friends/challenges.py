"""The index of challenges, in SQL."""

from sqlalchemy import ColumnElement, delete, func, insert, select, update

from hayya.club.live.repository import Transaction
from hayya.club.table.model import Challenge
from hayya.store.db.database import Database, connection_of
from hayya.store.repos.friends.friendships import either_way
from hayya.store.schema.friends import challenges


class SqlChallengeRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, transaction: Transaction, table_id: str, invitee: str, made: Challenge) -> None:
        self.remove(transaction, table_id, invitee)
        row = {"table_id": table_id, "player_id": invitee, "sender": made.sender}
        times = {"expires": made.expires, "due": made.expires}
        connection_of(transaction).execute(insert(challenges), row | times)

    def remove(self, transaction: Transaction, table_id: str, invitee: str) -> None:
        own = delete(challenges).filter_by(table_id=table_id, player_id=invitee)
        connection_of(transaction).execute(own)

    def count(self, transaction: Transaction, sender: str, invitee: str) -> int:
        own = challenges.c.player_id == invitee, challenges.c.sender == sender
        return connection_of(transaction).execute(select(func.count()).where(*own)).scalar_one()

    def end_between(self, transaction: Transaction, first: str, second: str) -> None:
        _end(transaction, either_way(challenges.c.player_id, challenges.c.sender, first, second))

    def end_at(self, transaction: Transaction, table_id: str, player_id: str) -> None:
        own = (challenges.c.player_id == player_id) | (challenges.c.sender == player_id)
        _end(transaction, (challenges.c.table_id == table_id) & own)

    async def due(self, now: float) -> list[tuple[str, str, Challenge]]:
        found = await self._database.rows(select(challenges).where(challenges.c.due <= now))
        return [(row.table_id, row.player_id, Challenge(row.sender, row.expires)) for row in found]

    async def forget(self, table_id: str, invitee: str, made: Challenge) -> None:
        await self._database.execute(
            delete(challenges).filter_by(table_id=table_id, player_id=invitee, expires=made.expires)
        )


def _end(transaction: Transaction, which: ColumnElement[bool]) -> None:
    connection_of(transaction).execute(update(challenges).where(which).values(due=0))
