"""Administrators, their log and the club's name, in SQL."""

from sqlalchemy import ColumnElement, Connection, delete, func, insert, literal, select, tuple_

from hayya.club.admin.model import ADMIN_TOPIC, Act, Administrator, Counts, LogEntry
from hayya.club.core.ids import new_id
from hayya.store.db.database import Database, publish, upsert
from hayya.store.schema.admin import admin_links, admin_log, administrators, settings
from hayya.store.schema.players import players
from hayya.store.schema.table import tables

_NAME = settings.c.name == "club_name"
# Whoever is being deleted counts as banned.
_ADMINISTRATORS = (
    select(players.c.id, players.c.name, administrators.c.since)
    .join(administrators)
    .where(players.c.banned.is_(None))
)


class SqlAdminRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def club_name(self) -> str | None:
        return next(iter(await self._database.scalars(select(settings.c.value).where(_NAME))), None)

    async def set_club_name(self, name: str | None) -> None:
        def write(connection: Connection) -> None:
            row = upsert(connection, settings).values(name="club_name", value=name)
            stored = row.on_conflict_do_update(index_elements=["name"], set_={"value": name})
            connection.execute(stored if name else delete(settings).where(_NAME))
            publish(connection, ADMIN_TOPIC)

        await self._database.write(write)

    async def counts(self) -> Counts:
        wanted = (
            players.c.deleted.is_(None),
            *(tables.c.status == s for s in ("waiting", "playing")),
        )
        each = (select(func.count()).where(condition).scalar_subquery() for condition in wanted)
        return Counts(*(await self._database.rows(select(*each)))[0])

    async def administrators(self) -> list[Administrator]:
        found = await self._database.rows(_ADMINISTRATORS.order_by(administrators.c.since))
        return [Administrator(*row) for row in found]

    async def add_link(self, secret_hash: str, made_by: str | None, expires: float) -> None:
        await self._database.execute(
            insert(admin_links).values(hash=secret_hash, made_by=made_by, expires=expires)
        )

    async def link_works(self, secret_hash: str, now: float) -> bool:
        return bool(await self._database.rows(select(admin_links).where(_works(secret_hash, now))))

    async def use_link(self, secret_hash: str, player_id: str, now: float) -> bool:
        def use(connection: Connection) -> bool:
            if not connection.execute(delete(admin_links).where(_works(secret_hash, now))).rowcount:
                return False
            row = upsert(connection, administrators).values(player_id=player_id, since=now)
            connection.execute(row.on_conflict_do_nothing())
            publish(connection, ADMIN_TOPIC)
            return True

        return await self._database.write(use)

    async def dismiss(self, player_id: str) -> bool:
        def dismiss(connection: Connection) -> bool:
            connection.execute(delete(admin_links).where(admin_links.c.made_by == player_id))
            publish(connection, ADMIN_TOPIC)
            own = delete(administrators).where(administrators.c.player_id == player_id)
            return bool(connection.execute(own).rowcount)

        return await self._database.write(dismiss)

    async def add_entry(
        self, at: float, act: Act, actor_id: str | None, player_id: str | None, detail: str
    ) -> str:
        entry = insert(admin_log).values(id=(entry_id := new_id()), at=at, act=act, detail=detail)
        await self._database.execute(
            entry.values(by_command=actor_id is None, actor_id=actor_id, player_id=player_id)
        )
        return entry_id

    async def remove_entry(self, entry_id: str) -> None:
        await self._database.execute(delete(admin_log).where(admin_log.c.id == entry_id))

    async def entries(self, before: str | None, limit: int) -> list[LogEntry]:
        log, actor, player = admin_log.c, players.alias(), players.alias()
        query = (
            select(*log["id", "at", "act", "by_command"], actor.c.name, player.c.id, player.c.name)
            .add_columns(log.detail)
            .outerjoin(actor, (actor.c.id == log.actor_id) & actor.c.deleted.is_(None))
            .outerjoin(player, (player.c.id == log.player_id) & player.c.deleted.is_(None))
            .order_by(log.at.desc(), log.id.desc())
            .limit(limit)
        )
        if before:
            last = admin_log.alias()
            at = select(last.c.at).where(last.c.id == before).scalar_subquery()
            query = query.where(tuple_(log.at, log.id) < tuple_(at, literal(before)))
        return [LogEntry(*row) for row in await self._database.rows(query)]

    async def entries_about(self, player_id: str) -> list[dict[str, object]]:
        log = admin_log.c
        query = select(admin_log).where((log.actor_id == player_id) | (log.player_id == player_id))
        return [
            {"at": row.at, "act": row.act, "by_you": row.actor_id == player_id}
            for row in await self._database.rows(query.order_by(log.at))
        ]


def _works(secret_hash: str, now: float) -> ColumnElement[bool]:
    link = admin_links.c
    trusted = link.made_by.in_(_ADMINISTRATORS.with_only_columns(players.c.id))
    return (link.hash == secret_hash) & (link.expires > now) & (link.made_by.is_(None) | trusted)
