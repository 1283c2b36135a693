"""Who is online at each server, in SQL."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, insert, select, update

from hayya.club.friends.model import online_topic
from hayya.store.db.database import Database, publish
from hayya.store.schema.friends import online_players as online


class SqlOnlineRepository:
    def __init__(self, database: Database) -> None:
        self._database, self.shared = database, database.shared
        self._own = online.c.server == database.server

    async def save(self, came: Collection[str], went: Collection[str], now: float) -> None:
        def save(connection: Connection) -> None:
            changed = [*came, *went]
            connection.execute(delete(online).where(self._own, online.c.player.in_(changed)))
            if came:
                server = self._database.server
                rows = [{"player": each, "server": server, "seen": now} for each in came]
                connection.execute(insert(online), rows)
            for player_id in changed:
                publish(connection, online_topic(player_id))

        await self._database.write(save)

    async def renew(self, now: float) -> int:
        renewal = update(online).where(self._own).values(seen=now)
        return await self._database.write(lambda each: each.execute(renewal).rowcount)

    async def elsewhere(self, player_ids: Collection[str], since: float) -> set[str]:
        query = select(online.c.player).where(online.c.player.in_(player_ids))
        return set(await self._database.scalars(query.where(~self._own, online.c.seen > since)))

    async def expire(self, before: float, after: float) -> None:
        def expire(connection: Connection) -> None:
            old = delete(online).where(~online.c.seen.between(before, after))
            for player_id in connection.scalars(old.returning(online.c.player)).all():
                publish(connection, online_topic(player_id))

        await self._database.write(expire)
