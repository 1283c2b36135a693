"""The repository of `club.live`."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, delete, exists, func, select, update

from hayya.club.core.ids import new_secret
from hayya.club.core.player import Player, unknown_token
from hayya.club.live.presence import Visit
from hayya.club.live.repository import TableHandlers
from hayya.club.table.model import Table
from hayya.store.db.database import Database, upsert
from hayya.store.db.leases import claim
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
    def __init__(self, database: Database) -> None:
        self._database = database
        self.shared, self.handlers = database.shared, TableHandlers()

    async def add(self, table: Table) -> None:
        await self._database.write(
            lambda connection: rows.add_table(connection, table, self.handlers)
        )

    async def take_secret(self, player: Player) -> str:
        return await self._database.write(lambda connection: _take_secret(connection, player))

    async def add_with_secret(self, player: Player, make: Callable[[str], Table]) -> Table:
        def add(connection: Connection) -> Table:
            table = make(_take_secret(connection, player))
            rows.add_table(connection, table, self.handlers)
            return table

        return await self._database.write(add)

    async def save(self, old: Table, new: Table, *added: Table) -> Table | None:
        def save(connection: Connection) -> Table | None:
            stored = rows.save_table(connection, old, new, self.handlers)
            for table in added if stored else ():
                rows.add_table(connection, table, self.handlers)
            return stored

        return await self._database.write(save, locks=new.id)

    async def load(self, table_id: str, known: Table | None = None) -> Table | None:
        return await self._database.read(lambda each: rows.load_table(each, table_id, known))

    async def unfinished(self, player: Player) -> list[Table]:
        query = select(tables).join(members).where(_unfinished_of(player))
        return await self._decoded(query.order_by(tables.c.updated.desc()))

    async def finished(self, player: Player, before: float | None, limit: int) -> list[Table]:
        own = (members.c.player_id == player.id) & (members.c.finished < (before or math.inf))
        query = select(tables).join(members).where(own).order_by(members.c.finished.desc())
        return await self._decoded(query.limit(limit))

    async def count_unfinished(self, player: Player, besides: str) -> int:
        query = select(func.count()).where(_unfinished_of(player), members.c.table_id != besides)
        ((count,),) = await self._database.rows(query)
        return int(count)

    async def due_to_close(self, now: float) -> list[str]:
        return await self._ids(_UNFINISHED, tables.c.closes <= now)

    async def unattended(self, since: float) -> list[str]:
        awake = _UNFINISHED & tables.c.closes.is_(None) & (tables.c.updated < since)
        visited = exists().where(visits.c.table_id == tables.c.id)
        return await self._ids(awake, *([~visited] if self._database.shared else []))

    async def claim_overdue(self, now: float) -> list[str]:
        due, until = tables.c.overdue, now + _LEASE_SECONDS
        return await claim(self._database, due, now, until, _CLAIMED, lambda _, ids: ids) or []

    async def any_clock_runs(self) -> bool:
        return bool(await self._database.rows(select(tables.c.id).where(_CLOCKED).limit(1)))

    async def heartbeat(
        self, now: float, gap: float, compensate: Callable[[Table, float], Table]
    ) -> list[str]:
        def beat(connection: Connection) -> list[str]:
            # The lock lets only one server find an outage.
            since = connection.execute(select(heartbeat.c.at).with_for_update()).scalar_one()
            connection.execute(update(heartbeat).values(at=max(now, since)))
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

    async def delete_visits(self, before: float) -> None:
        if self._database.shared:
            await self._database.execute(delete(visits).where(visits.c.seen < before))

    async def _ids(self, *conditions: ColumnElement[bool]) -> list[str]:
        return await self._database.scalars(select(tables.c.id).where(*conditions))

    async def _decoded(self, query: Select[*tuple[Any, ...]]) -> list[Table]:
        return [codec.decode(row) for row in await self._database.rows(query)]


def _unfinished_of(player: Player) -> ColumnElement[bool]:
    return (members.c.player_id == player.id) & members.c.finished.is_(None)


def _take_secret(connection: Connection, player: Player) -> str:
    own = players.c.id == player.id
    query = select(players.c.next_secret).where(own).with_for_update(key_share=True)
    if (secret := connection.scalar(query)) is None:
        raise unknown_token()
    connection.execute(update(players).where(own).values(next_secret=new_secret()))
    return str(secret)
