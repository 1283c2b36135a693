"""The repositories of `club.lobby`."""

from sqlalchemy import ColumnElement, Connection, delete, select

from hayya.club.lobby.codes import CODE_SECONDS
from hayya.club.table.model import Table
from hayya.store.db.database import Database, upsert
from hayya.store.repos.table import codec
from hayya.store.schema.lobby import codes
from hayya.store.schema.table import tables


class SqlListingRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def listed(self, limit: int) -> list[Table]:
        query = select(tables).where(tables.c.listed.is_not(None)).limit(limit)
        query = query.order_by(tables.c.status.desc(), tables.c.listed.desc())
        return [codec.decode(row) for row in await self._database.rows(query)]


class SqlCodeRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def issue(
        self, table_id: str, code: str, now: float, expires: float
    ) -> tuple[str, float] | None:
        def issue(connection: Connection) -> tuple[str, float] | None:
            connection.execute(delete(codes).where(~_unexpired(now)))
            fresh = upsert(connection, codes).values(table_id=table_id, code=code, expires=expires)
            connection.execute(fresh.on_conflict_do_nothing())
            own = connection.execute(select(codes).where(codes.c.table_id == table_id)).first()
            return (own.code, own.expires) if own else None

        return await self._database.write(issue)

    async def find(self, code: str, now: float) -> str | None:
        query = select(codes.c.table_id).where(codes.c.code == code, _unexpired(now))
        return next((row.table_id for row in await self._database.rows(query)), None)


def _unexpired(now: float) -> ColumnElement[bool]:
    # A code that was made under a date in the future must not last until then.
    return (codes.c.expires > now) & (codes.c.expires < now + 2 * CODE_SECONDS)
