"""The club's Storage, in SQL."""

import json
import math
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Executable,
    Row,
    Select,
    delete,
    func,
    insert,
    select,
    update,
)

from hayya.club.table import Player, Table
from hayya.store import rows
from hayya.store.database import Database
from hayya.store.schema import codes, members, players, pulse, reviews, tables, tokens

_UNFINISHED = tables.c.status.in_(["waiting", "playing"])


def _unfinished_of(player: Player) -> ColumnElement[bool]:
    return (members.c.player_id == player.id) & members.c.finished.is_(None)


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add_player(self, player: Player, token_hash: str, secret: str, now: float) -> None:
        await self._execute(
            insert(players).values(id=player.id, name=player.name, next_secret=secret, created=now),
            insert(tokens).values(hash=token_hash, player_id=player.id, created=now),
        )

    async def find_player(self, token_hash: str) -> Player | None:
        query = select(players.c.id, players.c.name).join(tokens).where(tokens.c.hash == token_hash)
        return next((Player(*row) for row in await self._rows(query)), None)

    async def rename_player(self, player: Player) -> None:
        await self._execute(
            update(players).where(players.c.id == player.id).values(name=player.name)
        )

    async def next_secret(self, player: Player) -> str:
        (row,) = await self._rows(select(players.c.next_secret).where(players.c.id == player.id))
        return str(row.next_secret)

    async def take_secret(self, player: Player, replacement: str) -> str:
        def take(connection: Connection) -> str:
            own = players.c.id == player.id
            secret = connection.scalar(select(players.c.next_secret).where(own).with_for_update())
            connection.execute(update(players).where(own).values(next_secret=replacement))
            return str(secret)

        return await self._database.write(take)

    async def add_table(self, table: Table) -> None:
        await self._database.write(lambda connection: rows.add_table(connection, table))

    async def save_table(self, old: Table, new: Table, *added: Table) -> bool:
        def save(connection: Connection) -> bool:
            if not rows.save_table(connection, old, new):
                return False
            for table in added:
                rows.add_table(connection, table)
            return True

        return await self._database.write(save)

    async def load_table(self, table_id: str) -> Table | None:
        return await self._database.read(lambda connection: rows.load_table(connection, table_id))

    async def unfinished_tables(self, player: Player) -> list[Table]:
        query = (
            select(tables)
            .join(members)
            .where(_unfinished_of(player))
            .order_by(tables.c.updated.desc())
        )
        return [rows.listed(row) for row in await self._rows(query)]

    async def finished_tables(self, player: Player, before: float | None, most: int) -> list[Table]:
        own = (members.c.player_id == player.id) & (members.c.finished < (before or math.inf))
        query = select(tables).join(members).where(own).order_by(members.c.finished.desc())
        return [rows.listed(row) for row in await self._rows(query.limit(most))]

    async def load_review(self, table_id: str) -> dict[str, Any] | None:
        query = select(reviews.c.review).where(reviews.c.table_id == table_id)
        return next((json.loads(row.review) for row in await self._rows(query)), None)

    async def save_review(self, table_id: str, review: dict[str, Any]) -> None:
        def save(connection: Connection) -> None:
            if not connection.execute(
                select(reviews).where(reviews.c.table_id == table_id)
            ).first():
                text = json.dumps(review, separators=(",", ":"))
                connection.execute(insert(reviews).values(table_id=table_id, review=text))

        await self._database.write(save)

    async def awake_tables(self) -> list[str]:
        query = select(tables.c.id).where(_UNFINISHED, tables.c.closes.is_(None))
        return [row.id for row in await self._rows(query)]

    async def tables_to_close(self, now: float) -> list[str]:
        query = select(tables.c.id).where(_UNFINISHED, tables.c.closes <= now)
        return [row.id for row in await self._rows(query)]

    async def count_unfinished(self, player: Player, besides: str) -> int:
        query = select(func.count()).where(_unfinished_of(player), members.c.table_id != besides)
        ((count,),) = await self._rows(query)
        return int(count)

    async def issue_code(
        self, table_id: str, code: str, now: float, expires: float
    ) -> tuple[str, float] | None:
        def issue(connection: Connection) -> tuple[str, float] | None:
            connection.execute(delete(codes).where(codes.c.expires <= now))
            if own := connection.execute(select(codes).where(codes.c.table_id == table_id)).first():
                return own.code, own.expires
            if connection.execute(select(codes).where(codes.c.code == code)).first():
                return None
            connection.execute(insert(codes).values(table_id=table_id, code=code, expires=expires))
            return code, expires

        return await self._database.write(issue)

    async def find_code(self, code: str, now: float) -> str | None:
        query = select(codes.c.table_id).where(codes.c.code == code, codes.c.expires > now)
        return next((row.table_id for row in await self._rows(query)), None)

    async def mark_alive(self, now: float) -> None:
        await self._execute(update(pulse).values(at=now))

    async def last_alive(self) -> float:
        (row,) = await self._rows(select(pulse.c.at))
        return float(row.at)

    async def _rows(self, query: Select[*tuple[Any, ...]]) -> list[Row[*tuple[Any, ...]]]:
        return await self._database.read(lambda connection: list(connection.execute(query)))

    async def _execute(self, *statements: Executable) -> None:
        await self._database.write(lambda connection: [connection.execute(s) for s in statements])
