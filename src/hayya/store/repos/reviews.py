"""The repositories of `club.reviews`."""

from functools import partial

import msgspec
from sqlalchemy import Connection, Double, Update, case, delete, func, literal, select, update

from hayya.club.core.clock import STEP_SECONDS
from hayya.club.live.repository import Transaction, removed_topic
from hayya.club.reviews.queue import REVIEWS_TOPIC, ReviewState
from hayya.club.table.model import Table
from hayya.coach.model import Review
from hayya.coach.stored import read_review
from hayya.store.db.database import Database, connection_of, publish, upsert
from hayya.store.db.leases import claim
from hayya.store.repos.table import codec
from hayya.store.schema.progress import progress_matches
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
            counted = progress_matches.c.table_id == table_id
            connection.execute(delete(progress_matches).where(counted))
            publish(connection, removed_topic(table_id))

        await self._database.write(remove, locks=table_id)


class SqlReviewRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, table: Table) -> ReviewState:
        def load(connection: Connection) -> ReviewState:
            for row in connection.execute(select(reviews).where(reviews.c.table_id == table.id)):
                review = read_review(row.review, table.game) if row.review else None
                return ReviewState(row.status, row.progress, review)
            return ReviewState("none")

        return await self._database.read(load)

    async def count_waiting(self) -> int:
        query = select(func.count()).where(reviews.c.overdue.is_not(None))
        ((count,),) = await self._database.rows(query)
        return int(count)

    async def queue(self, table_id: str, moves: int, place: int, now: float) -> None:
        def queue(connection: Connection) -> None:
            asked = {"moves": moves, "place": place, "spare": None}
            running = _of(table_id).where(reviews.c.status == "spare")
            connection.execute(running.values(status="running", overdue=reviews.c.spare, **asked))
            values = asked | {"status": "queued", "progress": 0, "overdue": now}
            fresh = upsert(connection, reviews).values(table_id=table_id, **values)
            idle = (reviews.c.status == "none") | (reviews.c.status == "failed")
            connection.execute(
                fresh.on_conflict_do_update(index_elements=["table_id"], set_=values, where=idle)
            )
            publish(connection, REVIEWS_TOPIC)

        await self._database.write(queue, locks=table_id)

    def queue_spare_in(self, transaction: Transaction, table_id: str, since: float) -> None:
        connection = connection_of(transaction)
        fresh = upsert(connection, reviews)
        fresh = fresh.values(table_id=table_id, status="none", progress=0, spare=since)
        idle = (reviews.c.status == "none") & reviews.c.spare.is_(None)
        connection.execute(
            fresh.on_conflict_do_update(
                index_elements=["table_id"], set_={"spare": since}, where=idle
            )
        )

    async def claim(self, lengths: range, now: float, until: float) -> str | None:
        overdue = reviews.c.overdue
        # A lease too far ahead is from before the wall clock stepped back.
        expired = (overdue <= now) | (overdue > until + STEP_SECONDS)
        due = expired & reviews.c.moves.between(lengths.start, lengths.stop - 1)
        first = select(reviews.c.table_id).where(overdue.is_not(None), due)
        first = first.order_by(reviews.c.place, overdue).limit(1)
        return await claim(self._database, first, overdue, until, partial(_start, "running"))

    async def claim_spare(self, now: float, until: float) -> str | None:
        spare = reviews.c.spare
        latest = select(reviews.c.table_id).where(spare <= now).order_by(spare.desc()).limit(1)
        return await claim(self._database, latest, spare, until, partial(_start, "spare"))

    async def renew(self, table_id: str, progress: float, until: float) -> bool:
        leases = {
            column.name: case((column.is_not(None), literal(until, Double)))
            for column in (reviews.c.overdue, reviews.c.spare)
        }
        renew = _of(table_id).where(reviews.c.status != "done").values(progress=progress, **leases)
        asked = renew.returning(reviews.c.overdue)
        return await self._database.write(lambda each: each.scalar(asked) is not None)

    async def postpone(self, table_id: str, until: float) -> None:
        def postpone(connection: Connection) -> None:
            spare = _of(table_id).where(reviews.c.status == "spare")
            connection.execute(spare.values(status="none", progress=0, spare=until))
            asked = _of(table_id).where(reviews.c.status == "running")
            if connection.execute(asked.values(status="queued", progress=0, overdue=0)).rowcount:
                publish(connection, REVIEWS_TOPIC)

        await self._database.write(postpone, locks=table_id)

    async def save(self, table_id: str, review: Review | None) -> None:
        result: dict[str, object] = {"status": "failed", "progress": 0}
        if review:
            text = msgspec.json.encode(review).decode()
            result = {"status": "done", "progress": 1, "review": text}
        unfinished = _of(table_id).where(reviews.c.status != "done")
        await self._database.execute(unfinished.values(overdue=None, spare=None, **result))


def _of(table_id: str) -> Update:
    return update(reviews).where(reviews.c.table_id == table_id)


def _start(status: str, connection: Connection, table_ids: list[str]) -> str:
    connection.execute(_of(table_ids[0]).values(status=status, progress=0))
    return table_ids[0]
