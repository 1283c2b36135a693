"""Notifications and muted kinds, in SQL."""

import json
from collections import defaultdict
from collections.abc import Collection, Mapping

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from hayya.club.core.ids import new_id
from hayya.club.core.names import shown_name
from hayya.club.core.player import Player, unknown_token
from hayya.club.live.repository import Transaction
from hayya.club.notifications.model import (
    OUTBOX_TOPIC,
    Draft,
    Kind,
    Notification,
    notifications_topic,
)
from hayya.store.db.database import Database, connection_of, publish, upsert
from hayya.store.repos.players.devices import lock_player
from hayya.store.schema.notifications import muted_kinds, notifications, push_subscriptions, pushes
from hayya.store.schema.players import blocks, players, tokens
from hayya.store.schema.table import members

_LISTED = 100
_REMOVED = 200
_WITHDRAWN_SECONDS = 3600.0
# A sender who has taken back this many pushed offers within that time causes no further push.
_MAX_WITHDRAWN = 2

_N = notifications.c
_SENDER = players.alias("sender")
_WANTED = (
    select(notifications, *_SENDER.c["name", "program", "picture"])
    .outerjoin(_SENDER, _SENDER.c.id == _N.sender_id)
    .where(
        _N.player_id == bindparam("player"),
        _N.expires > bindparam("now"),
        # Whoever is being deleted counts as banned.
        _SENDER.c.banned.is_(None),
        ~exists().where(players.c.id == _N.player_id, players.c.banned.is_not(None)),
        ~exists().where(muted_kinds.c.player_id == _N.player_id, muted_kinds.c.kind == _N.kind),
        ~exists().where(blocks.c.player_id == _N.player_id, blocks.c.blocked_id == _N.sender_id),
        ~exists().where(blocks.c.player_id == _N.sender_id, blocks.c.blocked_id == _N.player_id),
    )
    .order_by(_N.created.desc(), _N.id)
    .limit(_LISTED)
)


def read_wanted(connection: Connection, player_id: str, now: float) -> list[Notification]:
    """What may be shown or pushed to the player, the withdrawn included."""
    rows = connection.execute(_WANTED, {"player": player_id, "now": now}).all()
    names: defaultdict[str, list[str]] = defaultdict(list)
    if turns := [row.table_id for row in rows if row.kind == "your_turn"]:
        others = select(members.c.table_id, *players.c["id", "name", "program"])
        others = others.join_from(members, players)
        others = others.where(members.c.table_id.in_(turns), members.c.finished.is_(None))
        others = others.where(players.c.id != player_id, players.c.deleted.is_(None))
        for other in connection.execute(others):
            player = Player(other.id, other.name, program=other.program)
            names[other.table_id].append(shown_name(player))
    return [
        Notification(
            id=row.id,
            kind=row.kind,
            subject=row.subject,
            sender=row.sender_id
            and Player(row.sender_id, row.name, program=row.program, picture=row.picture),
            table=row.table_id,
            tournament=row.tournament_id,
            details=json.loads(row.details),
            players=tuple(sorted(names[row.table_id])) if row.kind == "your_turn" else (),
            created=row.created,
            expires=row.expires,
            reminder=row.reminder,
            seen=row.seen,
            withdrawn=row.withdrawn,
        )
        for row in rows
    ]


class SqlNotificationRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, transaction: Transaction, draft: Draft, now: float, push_at: float) -> None:
        connection, people = connection_of(transaction), {draft.player, draft.sender} - {None}
        here = select(func.count()).where(players.c.id.in_(people), players.c.deleted.is_(None))
        if connection.scalar(here) != len(people):
            return
        no_push = draft.sender is not None and _has_withdrawn_too_many(connection, draft, now)
        key = _key(draft.player, draft.kind, draft.subject)
        connection.execute(delete(notifications).where(key, _N.withdrawn | (_N.expires <= now)))
        row = upsert(connection, notifications).values(
            id=draft.id,
            player_id=draft.player,
            kind=draft.kind,
            subject=draft.subject,
            sender_id=draft.sender,
            table_id=draft.table,
            tournament_id=draft.tournament,
            details=json.dumps(draft.details),
            created=now,
            expires=now + draft.seconds,
            reminder=draft.reminder,
            seen=False,
            withdrawn=False,
        )
        if not connection.execute(row.on_conflict_do_nothing().returning(_N.id)).all():
            return
        publish(connection, notifications_topic(draft.player))
        if not no_push:
            own = select(tokens.c.hash).where(tokens.c.player_id == draft.player)
            _add_pushes(connection, draft.id, dict.fromkeys(connection.scalars(own), push_at))

    def remove(self, transaction: Transaction, player_id: str, kind: Kind, subject: str) -> None:
        _remove(connection_of(transaction), _key(player_id, kind, subject) & ~_N.withdrawn)

    def remove_between(self, transaction: Transaction, first: str, second: str) -> None:
        pair = first, second
        _remove(connection_of(transaction), _N.player_id.in_(pair) & _N.sender_id.in_(pair))

    def retract(
        self, transaction: Transaction, player_id: str, kind: Kind, subject: str, now: float
    ) -> None:
        connection = connection_of(transaction)
        marked = update(notifications).where(_key(player_id, kind, subject), ~_N.withdrawn)
        marked = marked.values(withdrawn=True, expires=now + _WITHDRAWN_SECONDS)
        if (found := connection.scalar(marked.returning(_N.id))) is None:
            return
        publish(connection, notifications_topic(player_id))
        old = delete(pushes).where(pushes.c.notification_id == found).returning(pushes)
        # A push that is in flight is due when its lease ends, so the new one cannot overtake it.
        tried = {row.token_hash: row.due or now for row in connection.execute(old) if row.attempts}
        if not _add_pushes(connection, found, tried):
            connection.execute(delete(notifications).where(_N.id == found))

    async def current(self, player: Player, now: float) -> list[Notification]:
        found = await self._database.read(lambda each: read_wanted(each, player.id, now))
        return [each for each in found if not each.withdrawn]

    async def mark_seen(self, player: Player, ids: Collection[str]) -> None:
        own = (_N.player_id == player.id) & _N.id.in_(ids) & ~_N.seen & ~_N.withdrawn

        def mark(connection: Connection) -> None:
            marked = update(notifications).where(own).values(seen=True).returning(_N.id)
            if found := connection.scalars(marked).all():
                unsent = pushes.c.notification_id.in_(found) & (pushes.c.attempts == 0)
                connection.execute(delete(pushes).where(unsent))
                publish(connection, notifications_topic(player.id))

        await self._database.write(mark)

    async def muted(self, player: Player) -> set[Kind]:
        own = select(muted_kinds.c.kind).where(muted_kinds.c.player_id == player.id)
        return set(await self._database.scalars(own))

    async def set_kinds(self, player: Player, wanted: Mapping[Kind, bool]) -> None:
        def save(connection: Connection) -> None:
            if not lock_player(connection, player.id):
                raise unknown_token()
            own = delete(muted_kinds).where(muted_kinds.c.player_id == player.id)
            connection.execute(own.where(muted_kinds.c.kind.in_(list(wanted))))
            if rows := [{"player_id": player.id, "kind": k} for k, on in wanted.items() if not on]:
                connection.execute(insert(muted_kinds), rows)
            publish(connection, notifications_topic(player.id))

        await self._database.write(save)

    async def export(self, player: Player) -> list[dict[str, object]]:
        own = select(notifications).where(_N.player_id == player.id).order_by(_N.created)
        return [
            {"kind": row.kind, "table": row.table_id, "tournament": row.tournament_id}
            | {"created": row.created, "seen": row.seen, "withdrawn": row.withdrawn}
            | json.loads(row.details)
            for row in await self._database.rows(own)
        ]

    async def remove_expired(self, now: float) -> None:
        old = select(_N.id).where(_N.expires <= now).limit(_REMOVED)
        while await self._database.scalars(old):
            await self._database.write(lambda each: _remove(each, _N.id.in_(old)))


def _key(player_id: str, kind: Kind, subject: str) -> ColumnElement[bool]:
    return (_N.player_id == player_id) & (_N.kind == kind) & (_N.subject == subject)


def _remove(connection: Connection, which: ColumnElement[bool]) -> None:
    removed = delete(notifications).where(which).returning(_N.player_id)
    for player_id in set(connection.scalars(removed)):
        publish(connection, notifications_topic(player_id))


def _has_withdrawn_too_many(connection: Connection, draft: Draft, now: float) -> bool:
    between = (_N.player_id == draft.player) & (_N.sender_id == draft.sender)
    count = select(func.count()).where(between, _N.withdrawn, _N.expires > now)
    return connection.execute(count).scalar_one() >= _MAX_WITHDRAWN


def _add_pushes(connection: Connection, notification_id: str, due: Mapping[str, float]) -> bool:
    """`due` is by token hash. False if none of those devices has a subscription."""
    device = push_subscriptions.c.token_hash
    # The lock keeps a device that signs out at this moment from failing the whole transaction.
    subscribed = select(device).where(device.in_(list(due)))
    rows = [
        {"id": new_id(), "token_hash": each, "due": due[each], "attempts": 0}
        for each in connection.scalars(subscribed.with_for_update(read=True, key_share=True))
    ]
    if rows:
        connection.execute(insert(pushes).values(notification_id=notification_id), rows)
        publish(connection, OUTBOX_TOPIC)
    return bool(rows)
