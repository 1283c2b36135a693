"""Reviews and their queue, in SQL."""

import json

from sqlalchemy import Connection, func, select, update

from hayya.club.reviews import TOPIC, Progress
from hayya.store.database import Database, tell, upsert
from hayya.store.schema.tables import reviews


class ReviewStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, table_id: str) -> Progress:
        for row in await self._database.rows(select(reviews).where(reviews.c.table_id == table_id)):
            return Progress(row.status, row.progress, row.review and json.loads(row.review))
        return Progress("none")

    async def count_waiting(self) -> int:
        query = select(func.count()).where(reviews.c.overdue.is_not(None))
        ((count,),) = await self._database.rows(query)
        return int(count)

    async def queue(self, table_id: str, now: float) -> None:
        def queue(connection: Connection) -> None:
            values = {"status": "queued", "progress": 0, "overdue": now}
            fresh = upsert(connection, reviews).values(table_id=table_id, **values)
            failed = reviews.c.status == "failed"
            connection.execute(
                fresh.on_conflict_do_update(index_elements=["table_id"], set_=values, where=failed)
            )
            tell(connection, TOPIC)

        await self._database.write(queue)

    async def claim(self, now: float, until: float) -> str | None:
        waiting = select(reviews.c.table_id).where(reviews.c.overdue <= now)
        first = waiting.order_by(reviews.c.overdue).limit(1).with_for_update(skip_locked=True)

        def claim(connection: Connection) -> str | None:
            if table_id := connection.scalar(first):
                begun = update(reviews).values(status="running", progress=0, overdue=until)
                connection.execute(begun.where(reviews.c.table_id == table_id))
            return str(table_id) if table_id else None

        return await self._database.write(claim) if await self._database.rows(waiting) else None

    async def save(self, table_id: str, progress: Progress, until: float | None) -> None:
        text = progress.review and json.dumps(progress.review, separators=(",", ":"))
        await self._database.execute(
            update(reviews)
            .where(reviews.c.table_id == table_id, reviews.c.status != "done")
            .values(status=progress.status, progress=progress.progress, review=text, overdue=until)
        )
