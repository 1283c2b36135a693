"""The repositories of `club.reviews`."""

import msgspec
from sqlalchemy import Connection, delete, func, select, update

from hayya.club.core.clock import STEP_SECONDS
from hayya.club.live.repository import removed_topic
from hayya.club.reviews.queue import REVIEWS_TOPIC, Progress
from hayya.club.table.model import Table
from hayya.store.db.database import Database, publish, upsert
from hayya.store.db.leases import claim
from hayya.store.repos.table import codec
from hayya.store.schema.reviews import reviews
from hayya.store.schema.table import members, tables


class SqlImportRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, table: Table) -> str | None:
        alike = (members.c.player_id == table.host) & (tables.c.copied == table.quota_size)

        def find(connection: Connection) -> str | None:
            rows = connection.execute(select(tables).join(members).where(alike)).all()
            return next(
                (row.id for row in rows if codec.decode(row).imported == table.imported), None
            )

        return await self._database.read(find)

    async def remove(self, table_id: str) -> None:
        def remove(connection: Connection) -> None:
            connection.execute(delete(tables).where(tables.c.id == table_id))
            publish(connection, removed_topic(table_id))

        await self._database.write(remove, locks=table_id)


class SqlReviewRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, table_id: str) -> Progress:
        for row in await self._database.rows(select(reviews).where(reviews.c.table_id == table_id)):
            return Progress(
                row.status, row.progress, row.review and msgspec.json.decode(row.review)
            )
        return Progress("none")

    async def count_waiting(self) -> int:
        query = select(func.count()).where(reviews.c.overdue.is_not(None))
        ((count,),) = await self._database.rows(query)
        return int(count)

    async def queue(self, table_id: str, moves: int, place: int, now: float) -> None:
        def queue(connection: Connection) -> None:
            values = {
                "status": "queued",
                "progress": 0,
                "overdue": now,
                "moves": moves,
                "place": place,
            }
            fresh = upsert(connection, reviews).values(table_id=table_id, **values)
            failed = reviews.c.status == "failed"
            connection.execute(
                fresh.on_conflict_do_update(index_elements=["table_id"], set_=values, where=failed)
            )
            publish(connection, REVIEWS_TOPIC)

        await self._database.write(queue)

    async def claim(self, lengths: range, now: float, until: float) -> str | None:
        def start(connection: Connection, table_ids: list[str]) -> str:
            own = update(reviews).where(reviews.c.table_id == table_ids[0])
            connection.execute(own.values(status="running", progress=0))
            return table_ids[0]

        overdue = reviews.c.overdue
        # A lease too far ahead is from before the wall clock stepped back.
        expired = (overdue <= now) | (overdue > until + STEP_SECONDS)
        due = expired & reviews.c.moves.between(lengths.start, lengths.stop - 1)
        first = select(reviews.c.table_id).where(overdue.is_not(None), due)
        first = first.order_by(reviews.c.place, overdue).limit(1)
        return await claim(self._database, first, overdue, until, start)

    async def save(self, table_id: str, progress: Progress, until: float | None) -> None:
        text = progress.review and msgspec.json.encode(progress.review).decode()
        await self._database.execute(
            update(reviews)
            .where(reviews.c.table_id == table_id, reviews.c.status != "done")
            .values(status=progress.status, progress=progress.progress, review=text, overdue=until)
        )
