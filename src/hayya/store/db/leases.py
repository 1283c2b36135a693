"""Claiming due rows, so that several servers share work without doing any of it twice."""

from collections.abc import Callable
from typing import Any, TypeVar

from sqlalchemy import Column, Connection, select, update

from hayya.store.db.database import Database

T = TypeVar("T")


async def claim(
    database: Database,
    due: Column[Any],
    now: float,
    until: float,
    limit: int,
    then: Callable[[Connection, list[str]], T],
) -> T | None:
    """Lease the rows that are longest due, by moving their `due` column to `until`.

    `then` gets their keys in the same transaction. Returns its result, or None if none was due.
    """
    (key,) = due.table.primary_key
    oldest = select(key).where(due <= now).order_by(due).limit(limit)

    def lease(connection: Connection) -> T | None:
        if not (keys := list(connection.scalars(oldest.with_for_update(skip_locked=True)))):
            return None
        connection.execute(update(due.table).where(key.in_(keys)).values({due: until}))
        return then(connection, keys)

    # Mostly nothing is due, and a read is far cheaper than a write.
    return await database.write(lease) if await database.rows(oldest) else None
