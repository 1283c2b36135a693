"""The repository of `club.core`."""

from collections.abc import Callable

from sqlalchemy import Connection, select, update

from hayya.club.core.trusted_time import TimeCheck
from hayya.store.db.database import Database
from hayya.store.schema.core import identity, time_check


class SqlTimeCheckRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def update(self, step: Callable[[TimeCheck | None], TimeCheck]) -> TimeCheck:
        def write(connection: Connection) -> TimeCheck:
            row = connection.execute(select(time_check).with_for_update()).one()
            last = None if row.at is None else TimeCheck(row.at, row.lag, row.pending, row.wait)
            new = step(last)
            values = {"at": new.at, "lag": new.lag, "pending": new.pending, "wait": new.wait}
            connection.execute(update(time_check), values)
            return new

        return await self._database.write(write)


async def club_id(database: Database) -> str:
    return str((await database.scalars(select(identity.c.id)))[0])
