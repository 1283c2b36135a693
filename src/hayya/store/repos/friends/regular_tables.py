"""Regular tables, in SQL."""

import json
from collections import defaultdict

from sqlalchemy import ColumnElement, Connection, delete, exists, insert, select, update

from hayya.club.core.player import Player
from hayya.club.friends.model import RegularSeat, RegularTable
from hayya.club.live.repository import TableHandlers, Transaction
from hayya.club.table.model import Table
from hayya.store.db.database import Database, connection_of, upsert
from hayya.store.repos.friends.friendships import ACTIVE, PLAYER, player_of
from hayya.store.repos.table import codec, rows
from hayya.store.schema.friends import regular_matches, regular_seats, regular_tables
from hayya.store.schema.players import players
from hayya.store.schema.table import tables

# How many matches before and after a kept one can come with it.
_REMATCHES = 30
_CURRENT = (
    select(regular_matches.c.table_id)
    .join(tables)
    .where(regular_matches.c.regular_id == regular_tables.c.id, tables.c.status != "finished")
    .order_by(tables.c.updated.desc())
    .limit(1)
    .scalar_subquery()
)
_TABLES = select(regular_tables, _CURRENT.label("current")).order_by(regular_tables.c.used.desc())
_SEATS = (
    select(regular_seats, *PLAYER)
    .outerjoin(players, (players.c.id == regular_seats.c.player_id) & ACTIVE)
    .order_by(regular_seats.c.seat)
)


class SqlRegularRepository:
    def __init__(self, database: Database, handlers: TableHandlers) -> None:
        self._database, self._handlers = database, handlers

    async def of(self, player: Player) -> list[RegularTable]:
        return await self._database.read(lambda each: _read(each, _seating(player.id)))

    def of_in(self, transaction: Transaction, player_id: str) -> list[RegularTable]:
        return _read(connection_of(transaction), _seating(player_id))

    async def id_at(self, table_id: str) -> str | None:
        query = select(regular_matches.c.regular_id).filter_by(table_id=table_id)
        return next(iter(await self._database.scalars(query)), None)

    def at(self, transaction: Transaction, table_id: str) -> RegularTable | None:
        linked = select(regular_matches.c.regular_id).filter_by(table_id=table_id)
        return next(iter(_read(connection_of(transaction), regular_tables.c.id.in_(linked))), None)

    def lock(self, transaction: Transaction, regular_id: str) -> RegularTable | None:
        connection, own = connection_of(transaction), regular_tables.c.id == regular_id
        # A statement of its own, so that the next one sees what the lock's last holder wrote.
        connection.execute(select(regular_tables.c.id).where(own).with_for_update(key_share=True))
        return next(iter(_read(connection, own)), None)

    def add(self, transaction: Transaction, regular: RegularTable, table_id: str) -> None:
        connection = connection_of(transaction)
        row = {
            "id": regular.id,
            "name": regular.name,
            "game": regular.game,
            "rules": json.dumps(regular.rules),
            "turn_seconds": regular.turn_seconds,
            "running_score": regular.running_score,
            "used": regular.used,
        }
        connection.execute(insert(regular_tables), row)
        seats = [
            {"regular_id": regular.id, "seat": number, "player_id": seat.owner, "bot": seat.bot}
            for number, seat in enumerate(regular.seats)
        ]
        connection.execute(insert(regular_seats), seats)
        series = [
            {"table_id": each, "regular_id": regular.id} for each in _series(connection, table_id)
        ]
        connection.execute(upsert(connection, regular_matches).on_conflict_do_nothing(), series)

    def add_table(self, transaction: Transaction, regular_id: str, table: Table) -> None:
        rows.add_table(connection_of(transaction), table, self._handlers)
        self.link(transaction, regular_id, table.id)
        _change(transaction, regular_id, used=table.created)

    def link(self, transaction: Transaction, regular_id: str, table_id: str) -> None:
        row = {"table_id": table_id, "regular_id": regular_id}
        connection_of(transaction).execute(insert(regular_matches), row)

    def unlink(self, transaction: Transaction, table_id: str) -> None:
        connection_of(transaction).execute(delete(regular_matches).filter_by(table_id=table_id))

    def rename(self, transaction: Transaction, regular_id: str, name: str) -> None:
        _change(transaction, regular_id, name=name)

    def set_owner(
        self, transaction: Transaction, regular_id: str, seat: int, owner: str | None, now: float
    ) -> None:
        _change(transaction, regular_id, used=now)
        own = update(regular_seats).filter_by(regular_id=regular_id, seat=seat)
        connection_of(transaction).execute(own.values(player_id=owner))

    async def remove_empty(self, before: float) -> None:
        taken = exists().where(
            regular_seats.c.regular_id == regular_tables.c.id,
            regular_seats.c.player_id.is_not(None),
        )
        empty = (regular_tables.c.used <= before) & ~taken
        # The search goes through every old table, so it must not hold up the writer.
        if ids := await self._database.scalars(select(regular_tables.c.id).where(empty).limit(100)):
            await self._database.execute(
                delete(regular_tables).where(regular_tables.c.id.in_(ids), empty)
            )


def _seating(player_id: str) -> ColumnElement[bool]:
    own = select(regular_seats.c.regular_id).where(regular_seats.c.player_id == player_id)
    return regular_tables.c.id.in_(own)


def _change(transaction: Transaction, regular_id: str, **values: object) -> None:
    own = update(regular_tables).filter_by(id=regular_id)
    connection_of(transaction).execute(own.values(values))


def _read(connection: Connection, which: ColumnElement[bool]) -> list[RegularTable]:
    if not (found := connection.execute(_TABLES.where(which)).all()):
        return []
    seats: defaultdict[str, list[RegularSeat]] = defaultdict(list)
    ids = [row.id for row in found]
    for row in connection.execute(_SEATS.where(regular_seats.c.regular_id.in_(ids))):
        player = player_of(row) if row.id else None
        seats[row.regular_id].append(RegularSeat(row.player_id, player, row.bot))
    return [
        RegularTable(
            id=row.id,
            name=row.name,
            game=row.game,
            rules=json.loads(row.rules),
            turn_seconds=row.turn_seconds,
            running_score=row.running_score,
            seats=tuple(seats[row.id]),
            used=row.used,
            table=row.current,
        )
        for row in found
    ]


def _series(connection: Connection, table_id: str) -> set[str]:
    series = set()
    for link in ("previous", "rematch"):
        following = table_id
        for _ in range(_REMATCHES):
            if not (row := connection.execute(select(tables).filter_by(id=following)).first()):
                break
            series.add(following)
            following = getattr(codec.decode(row), link) or ""
    return series
