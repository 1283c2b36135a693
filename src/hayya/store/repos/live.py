"""The repository of `club.live`."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, delete, exists, func, select, update

from hayya.club.core.clock import STEP_SECONDS
from hayya.club.core.ids import new_secret
from hayya.club.core.offload import Offloader
from hayya.club.core.player import Player, unknown_token
from hayya.club.live.presence import Visit
from hayya.club.live.repository import TableHandlers, Transaction
from hayya.club.table.log_entries import LoggedMove
from hayya.club.table.model import Table
from hayya.club.table.move_log import apply_log
from hayya.store.db.database import Database, connection_of, upsert
from hayya.store.db.leases import claim
from hayya.store.repos.players.devices import lock_player
from hayya.store.repos.table import codec, rows
from hayya.store.schema.live import heartbeat, visits
from hayya.store.schema.players import players
from hayya.store.schema.table import members, tables

_CLOCKED = tables.c.overdue.is_not(None) & tables.c.deadline.is_not(None)
_UNFINISHED = tables.c.status.in_(["waiting", "playing"])
# How many tables a server takes over at once, so that the others get their share.
_CLAIMED = 200
_LEASE_SECONDS = 10.0


class SqlTableRepository:
    def __init__(self, database: Database, offloader: Offloader) -> None:
        self._database, self._offloader = database, offloader
        self.shared, self.handlers = database.shared, TableHandlers()

    async def add(self, table: Table) -> bool:
        def add(connection: Connection) -> bool:
            if fresh := not _exists(connection, table):
                rows.add_table(connection, table, self.handlers)
            return fresh

        return await self._database.write(add)

    async def take_secret(self, player: Player) -> str:
        return await self._database.write(lambda connection: _take_secret(connection, player.id))

    async def add_with_secret(self, table: Table, make: Callable[[str], Table]) -> Table | None:
        def add(connection: Connection) -> Table | None:
            if _exists(connection, table):
                return None
            made = make(_take_secret(connection, table.host))
            rows.add_table(connection, made, self.handlers)
            return made

        return await self._database.write(add)

    async def save(self, old: Table, new: Table, *added: Table) -> Table | None:
        def save(connection: Connection) -> Table | None:
            stored = rows.save_table(connection, old, new, self.handlers)
            for table in added if stored else ():
                rows.add_table(connection, table, self.handlers)
            return stored

        return await self._database.write(save, locks=new.id)

    async def load(self, table_id: str, known: Table | None = None) -> Table | None:
        found = await self._database.read(lambda each: rows.read_table(each, table_id, known))
        if found is None:
            return None
        table, log = found
        return await self._offloader.run(len(log), apply_log, table, known, log)

    async def move_log(self, table: Table) -> list[LoggedMove]:
        return await self._database.read(lambda each: rows.read_moves(each, table))

    def rewrite_in(
        self, transaction: Transaction, table_id: str, change: Callable[[Table], Table]
    ) -> None:
        rows.rewrite_tables(connection_of(transaction), tables.c.id == table_id, change)

    async def unfinished(self, player: Player) -> list[Table]:
        query = select(tables).join(members).where(_unfinished_of(player.id))
        return await self._decoded(query.order_by(tables.c.updated.desc()))

    async def finished(self, player: Player, before: float | None, limit: int) -> list[Table]:
        own = (members.c.player_id == player.id) & (members.c.finished < (before or math.inf))
        query = select(tables).join(members).where(own).order_by(members.c.finished.desc())
        return await self._decoded(query.limit(limit))

    async def count_unfinished(self, player: Player, besides: str) -> int:
        return (await self._database.scalars(_count_unfinished(player.id, besides)))[0]

    def count_unfinished_in(self, transaction: Transaction, player_id: str, besides: str) -> int:
        lock_player(connection := connection_of(transaction), player_id)
        return connection.execute(_count_unfinished(player_id, besides)).scalar_one()

    def count_copied_in(self, transaction: Transaction, player_id: str) -> int:
        own = (
            select(func.sum(tables.c.copied)).join(members).where(members.c.player_id == player_id)
        )
        return int(connection_of(transaction).scalar(own) or 0)

    async def due_to_close(self, now: float) -> list[str]:
        return await self._ids(_UNFINISHED, tables.c.closes <= now)

    async def unattended(self, since: float, until: float) -> list[str]:
        awake = _UNFINISHED & tables.c.closes.is_(None) & ~tables.c.updated.between(since, until)
        visited = exists().where(visits.c.table_id == tables.c.id)
        return await self._ids(awake, *([~visited] if self._database.shared else []))

    async def claim_overdue(self, now: float) -> list[str]:
        overdue, until = tables.c.overdue, now + _LEASE_SECONDS
        due = select(tables.c.id).where(overdue <= now).order_by(overdue).limit(_CLAIMED)
        return await claim(self._database, due, overdue, until, lambda _, ids: ids) or []

    async def any_clock_runs(self) -> bool:
        return bool(await self._database.rows(select(tables.c.id).where(_CLOCKED).limit(1)))

    async def heartbeat(
        self, now: float, gap: float, compensate: Callable[[Table, float], Table]
    ) -> list[str]:
        def beat(connection: Connection) -> list[str]:
            # The lock lets only one server find an outage.
            since = connection.execute(select(heartbeat.c.at).with_for_update()).scalar_one()
            # Another server may be a moment ahead. More than that is a step of the wall clock.
            latest = since if now < since < now + STEP_SECONDS else now
            connection.execute(update(heartbeat).values(at=latest))
            if since > now - gap:
                return []
            return rows.rewrite_tables(
                connection,
                _CLOCKED & (tables.c.updated <= now - gap),
                lambda table: replace(compensate(table, since), updated=now),
            )

        return await self._database.write(beat)

    async def save_visits(self, table_id: str, seen: list[Visit], /) -> None:
        def share(connection: Connection) -> None:
            fresh = upsert(connection, visits)
            latest = {"sign": fresh.excluded.sign, "seen": fresh.excluded.seen}
            key = {"table_id": table_id, "server": self._database.server}
            connection.execute(
                fresh.on_conflict_do_update(index_elements=[*key, "player"], set_=latest),
                [
                    key | {"player": each.player, "sign": each.activity, "seen": each.seen}
                    for each in seen
                ],
            )

        await self._database.write(share, locks=table_id)

    async def visits_elsewhere(self, table_id: str) -> list[Visit]:
        query = select(visits.c.player, visits.c.sign, visits.c.seen)
        query = query.where(visits.c.table_id == table_id, visits.c.server != self._database.server)
        return [Visit(*row) for row in await self._database.rows(query)]

    async def delete_visits(self, before: float, after: float) -> None:
        if self._database.shared:
            await self._database.execute(
                delete(visits).where(~visits.c.seen.between(before, after))
            )

    async def _ids(self, *conditions: ColumnElement[bool]) -> list[str]:
        return await self._database.scalars(select(tables.c.id).where(*conditions))

    async def _decoded(self, query: Select[*tuple[Any, ...]]) -> list[Table]:
        return await self._database.read(lambda each: list(map(codec.decode, each.execute(query))))


def _count_unfinished(player_id: str, besides: str) -> Select[int]:
    return select(func.count()).where(_unfinished_of(player_id), members.c.table_id != besides)


def _unfinished_of(player_id: str) -> ColumnElement[bool]:
    return (members.c.player_id == player_id) & members.c.finished.is_(None)


def _exists(connection: Connection, table: Table) -> bool:
    # The lock makes a request wait for its own duplicate on another server.
    if not lock_player(connection, table.host) and connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(func.hashtext(table.id))))
    return connection.scalar(select(tables.c.id).where(tables.c.id == table.id)) is not None


def _take_secret(connection: Connection, player_id: str) -> str:
    own = players.c.id == player_id
    query = select(players.c.next_secret).where(own).with_for_update(key_share=True)
    if (secret := connection.scalar(query)) is None:
        raise unknown_token()
    connection.execute(update(players).where(own).values(next_secret=new_secret()))
    return str(secret)
