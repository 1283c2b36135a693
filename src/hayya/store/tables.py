"""The club's TableStorage, in SQL."""

import math
from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, delete, exists, func, select, update

from hayya.club.attendance import Visit
from hayya.club.players import unknown_token
from hayya.club.seating import new_secret
from hayya.club.table import Player, Table
from hayya.club.turns import overdue
from hayya.store import rows
from hayya.store.database import Database, tell, upsert
from hayya.store.schema.players import players
from hayya.store.schema.tables import members, pulse, tables, visits

_CLOCKED = tables.c.overdue.is_not(None) & tables.c.deadline.is_not(None)
_UNFINISHED = tables.c.status.in_(["waiting", "playing"])
# How many duties a server takes over at once, so that the others get their share.
_CLAIMED = 200
_CLAIM_SECONDS = 10.0


class TableStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, table: Table) -> None:
        await self._database.write(lambda connection: rows.add_table(connection, table))

    async def take_secret(self, player: Player) -> str:
        return await self._database.write(lambda connection: _take_secret(connection, player))

    async def add_on_secret(self, player: Player, make: Callable[[str], Table]) -> Table:
        def add(connection: Connection) -> Table:
            table = make(_take_secret(connection, player))
            rows.add_table(connection, table)
            return table

        return await self._database.write(add)

    async def save(self, old: Table, new: Table, *added: Table) -> bool:
        def save(connection: Connection) -> bool:
            if not rows.save_table(connection, old, new):
                return False
            for table in added:
                rows.add_table(connection, table)
            return True

        return await self._database.write(save, locks=new.id)

    async def load(self, table_id: str, known: Table | None = None) -> Table | None:
        return await self._database.read(lambda each: rows.load_table(each, table_id, known))

    async def unfinished(self, player: Player) -> list[Table]:
        query = select(tables).join(members).where(_unfinished_of(player))
        return await self._listed(query.order_by(tables.c.updated.desc()))

    async def finished(self, player: Player, before: float | None, most: int) -> list[Table]:
        own = (members.c.player_id == player.id) & (members.c.finished < (before or math.inf))
        query = select(tables).join(members).where(own).order_by(members.c.finished.desc())
        return await self._listed(query.limit(most))

    async def count_unfinished(self, player: Player, besides: str) -> int:
        query = select(func.count()).where(_unfinished_of(player), members.c.table_id != besides)
        ((count,),) = await self._database.rows(query)
        return int(count)

    async def listed(self, most: int) -> list[Table]:
        query = select(tables).where(tables.c.listed.is_not(None)).limit(most)
        return await self._listed(query.order_by(tables.c.status.desc(), tables.c.listed.desc()))

    async def to_close(self, now: float) -> list[str]:
        return await self._ids(_UNFINISHED, tables.c.closes <= now)

    async def unattended(self, since: float) -> list[str]:
        awake = _UNFINISHED & tables.c.closes.is_(None) & (tables.c.updated < since)
        visited = exists().where(visits.c.table_id == tables.c.id)
        return await self._ids(awake, *([~visited] if self._database.shared else []))

    async def claim_overdue(self, now: float) -> list[str]:
        def claim(connection: Connection) -> list[str]:
            late = select(tables.c.id).where(tables.c.overdue <= now).order_by(tables.c.overdue)
            ids = list(connection.scalars(late.limit(_CLAIMED).with_for_update(skip_locked=True)))
            later = update(tables).values(overdue=now + _CLAIM_SECONDS)
            connection.execute(later.where(tables.c.id.in_(ids)))
            return ids

        return await self._database.write(claim) if await self._ids(tables.c.overdue <= now) else []

    async def clock_runs(self) -> bool:
        return bool(await self._database.rows(select(tables.c.id).where(_CLOCKED).limit(1)))

    async def beat(self, now: float, gap: float, excuse: Callable[..., Table]) -> list[str]:
        def beat(connection: Connection) -> list[str]:
            # The lock lets only one server find an outage.
            since = connection.execute(select(pulse.c.at).with_for_update()).scalar_one()
            connection.execute(update(pulse).values(at=max(now, since)))
            if since > now - gap:
                return []
            query = select(tables).where(_CLOCKED, tables.c.updated <= now - gap)
            found = connection.execute(query.order_by(tables.c.id).with_for_update()).all()
            for old in map(rows.listed, found):
                new = replace(excuse(old, since=since), revision=old.revision + 1, updated=now)
                values = {name: getattr(new, name) for name in ("deadline", "revision", "updated")}
                own = update(tables).where(tables.c.id == old.id)
                connection.execute(own, {**values, "overdue": overdue(new)})
                tell(connection, rows.topic(new))
            return [row.id for row in found]

        return await self._database.write(beat)

    async def share_visits(self, table_id: str, seen: list[Visit], /) -> None:
        def share(connection: Connection) -> None:
            fresh = upsert(connection, visits)
            latest = {"sign": fresh.excluded.sign, "seen": fresh.excluded.seen}
            key = {"table_id": table_id, "server": self._database.server}
            connection.execute(
                fresh.on_conflict_do_update(index_elements=[*key, "player"], set_=latest),
                [key | asdict(visit) for visit in seen],
            )

        await self._database.write(share, locks=table_id)

    async def visits_elsewhere(self, table_id: str) -> list[Visit]:
        query = select(visits.c.player, visits.c.sign, visits.c.seen)
        query = query.where(visits.c.table_id == table_id, visits.c.server != self._database.server)
        return [Visit(*row) for row in await self._database.rows(query)]

    async def forget_visits(self, before: float) -> None:
        if self._database.shared:
            await self._database.execute(delete(visits).where(visits.c.seen < before))

    async def _ids(self, *conditions: ColumnElement[bool]) -> list[str]:
        return [row.id for row in await self._database.rows(select(tables.c.id).where(*conditions))]

    async def _listed(self, query: Select[*tuple[Any, ...]]) -> list[Table]:
        return [rows.listed(row) for row in await self._database.rows(query)]


def _unfinished_of(player: Player) -> ColumnElement[bool]:
    return (members.c.player_id == player.id) & members.c.finished.is_(None)


def _take_secret(connection: Connection, player: Player) -> str:
    own = players.c.id == player.id
    query = select(players.c.next_secret).where(own).with_for_update(key_share=True)
    if (secret := connection.scalar(query)) is None:
        raise unknown_token()
    connection.execute(update(players).where(own).values(next_secret=new_secret()))
    return str(secret)
