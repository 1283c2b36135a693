"""Claiming due rows, so that several servers share work without doing any of it twice."""

from collections.abc import Callable
from typing import Any, TypeVar

from sqlalchemy import Column, Connection, Select, update

from hayya.store.db.database import Database

T = TypeVar("T")


async def claim(
    database: Database,
    due: Select[str],
    column: Column[Any],
    until: float,
    then: Callable[[Connection, list[str]], T],
) -> T | None:
    """Lease the rows whose keys `due` selects, by setting their `column` to `until`.

    `then` gets their keys in the same transaction. Returns its result, or None if none was due.
    """
    (key,) = column.table.primary_key

    def lease(connection: Connection) -> T | None:
        if not (keys := list(connection.scalars(due.with_for_update(skip_locked=True)))):
            return None
        connection.execute(update(column.table).where(key.in_(keys)).values({column: until}))
        return then(connection, keys)

    # Mostly nothing is due, and a read is far cheaper than a write.
    return await database.write(lease) if await database.rows(due) else None
