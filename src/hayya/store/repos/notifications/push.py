"""Push subscriptions, the outbox and the club's key, in SQL."""

from dataclasses import asdict, fields
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, delete, insert, select, update

from hayya.club.core.player import Player, unknown_token
from hayya.club.notifications.model import OUTBOX_TOPIC, Notification
from hayya.club.notifications.push import Push, Subscription
from hayya.club.players.devices import device_id
from hayya.club.players.model import Session
from hayya.store.db.database import Database, publish, upsert
from hayya.store.db.leases import claim
from hayya.store.repos.notifications.notifications import read_wanted
from hayya.store.repos.players.devices import lock_player
from hayya.store.schema.notifications import push_keys, pushes
from hayya.store.schema.notifications import push_subscriptions as subscriptions
from hayya.store.schema.players import tokens

_CLAIMED = 16
_KEY = select(push_keys.c.private_key).where(push_keys.c.name == "vapid")
_LEASED = (
    select(*pushes.c["id", "notification_id", "attempts"], subscriptions, tokens.c.player_id)
    .join_from(pushes, subscriptions)
    .join(tokens)
)


class SqlPushRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def private_key(self) -> str | None:
        return next(iter(await self._database.scalars(_KEY)), None)

    async def add_private_key(self, key: str) -> str:
        def add(connection: Connection) -> str:
            row = upsert(connection, push_keys).values(name="vapid", private_key=key)
            connection.execute(row.on_conflict_do_nothing())
            return str(connection.execute(_KEY).scalar_one())

        return await self._database.write(add)

    async def subscription(self, session: Session) -> Subscription | None:
        own = select(subscriptions).where(subscriptions.c.token_hash == session.token_hash)
        return next(map(_subscription, await self._database.rows(own)), None)

    async def subscribe(self, session: Session, subscription: Subscription, now: float) -> None:
        own = subscriptions.c.token_hash == session.token_hash
        same = subscriptions.c.endpoint == subscription.endpoint
        values = asdict(subscription)

        def save(connection: Connection) -> None:
            # Signing out takes the same lock.
            lock_player(connection, session.player.id)
            if not connection.scalar(
                select(tokens.c.hash).where(tokens.c.hash == session.token_hash)
            ):
                raise unknown_token()
            # A change of language keeps the pushes that are waiting.
            if connection.execute(update(subscriptions).where(own, same).values(values)).rowcount:
                return
            connection.execute(delete(subscriptions).where(own | same))
            row = {"token_hash": session.token_hash, "created": now, **values}
            connection.execute(insert(subscriptions), row)

        await self._database.write(save)

    async def unsubscribe(self, token_hash: str, endpoint: str | None = None) -> None:
        own = delete(subscriptions).where(subscriptions.c.token_hash == token_hash)
        await self._database.execute(
            own.where(subscriptions.c.endpoint == endpoint) if endpoint else own
        )

    async def export(self, player: Player) -> list[dict[str, object]]:
        own = select(subscriptions).join(tokens).where(tokens.c.player_id == player.id)
        return [
            {"device": device_id(row.token_hash), "service": row.service}
            | {"language": row.language, "created": row.created}
            for row in await self._database.rows(own.order_by(subscriptions.c.created))
        ]

    async def claim(self, now: float, until: float, busy: list[str]) -> list[Push]:
        def read(connection: Connection, ids: list[str]) -> list[Push]:
            leased = []
            for row in connection.execute(_LEASED.where(pushes.c.id.in_(ids))).all():
                if (row.paused_until or 0) > now:
                    later = update(pushes).where(pushes.c.id == row.id)
                    connection.execute(later.values(due=row.paused_until))
                    continue
                device = row.player_id, row.token_hash, _subscription(row)
                leased.append(Push(row.id, row.notification_id, *device, row.attempts + 1))
            tried = update(pushes).where(pushes.c.id.in_([each.id for each in leased]))
            connection.execute(tried.values(attempts=pushes.c.attempts + 1))
            return leased

        due = select(pushes.c.id).where(pushes.c.due <= now, *_not_to(busy))
        due = due.order_by(pushes.c.due).limit(_CLAIMED)
        return await claim(self._database, due, pushes.c.due, until, read) or []

    async def next_due(self, busy: list[str]) -> float | None:
        query = select(pushes.c.due).where(pushes.c.due.is_not(None), *_not_to(busy))
        return next(iter(await self._database.scalars(query.order_by(pushes.c.due).limit(1))), None)

    async def wanted(self, player_id: str, now: float) -> list[Notification]:
        return await self._database.read(lambda each: read_wanted(each, player_id, now))

    async def finish(self, push: Push) -> None:
        await self._database.execute(update(pushes).where(pushes.c.id == push.id).values(due=None))

    async def drop(self, push: Push) -> None:
        await self._database.execute(delete(pushes).where(pushes.c.id == push.id))

    async def retry(self, push: Push, at: float, *, pause: bool) -> None:
        def retry(connection: Connection) -> None:
            if pause:
                own = update(subscriptions).where(subscriptions.c.token_hash == push.token_hash)
                connection.execute(own.values(paused_until=at))
            connection.execute(update(pushes).where(pushes.c.id == push.id).values(due=at))
            publish(connection, OUTBOX_TOPIC)

        await self._database.write(retry)


def _subscription(row: Row[*tuple[Any, ...]]) -> Subscription:
    return Subscription(**{each.name: getattr(row, each.name) for each in fields(Subscription)})


def _not_to(services: list[str]) -> list[ColumnElement[bool]]:
    theirs = select(subscriptions.c.token_hash).where(subscriptions.c.service.in_(services))
    return [pushes.c.token_hash.not_in(theirs)] if services else []
