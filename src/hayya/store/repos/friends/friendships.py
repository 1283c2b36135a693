"""Friendships, requests and links, in SQL."""

from collections import defaultdict
from collections.abc import Callable, Collection
from typing import Any, TypeVar

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Row,
    Text,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from hayya.club.core.player import Player, player_topic, unknown_token
from hayya.club.friends.model import (
    Friend,
    FriendList,
    Request,
    RequestStatus,
    Score,
    friends_topic,
)
from hayya.club.live.repository import Transaction
from hayya.store.db.database import Database, SqlTransaction, connection_of, publish, upsert
from hayya.store.repos.players.devices import lock_player
from hayya.store.schema.friends import (
    friend_links,
    friend_requests,
    friendships,
    hidden_players,
    outcomes,
)
from hayya.store.schema.players import blocks, players

T = TypeVar("T")

# A player who is being deleted is banned too.
ACTIVE = players.c.banned.is_(None)
PLAYER = players.c["id", "name", "program", "picture"]

_ME = bindparam("me", type_=Text)
_SENDER, _RECIPIENT = friend_requests.c.sender_id, friend_requests.c.recipient_id
_PENDING = friend_requests.c.status == "pending"
_DECLINED = friend_requests.c.status == "declined"
_HIDDEN = exists().where(hidden_players.c.player_id == players.c.id).label("hidden")
_FRIENDS = (
    select(*PLAYER, friendships.c.since, _HIDDEN)
    .join(friendships, friendships.c.friend_id == players.c.id)
    .where(friendships.c.player_id == _ME, ACTIVE)
    .order_by(players.c.name, players.c.id)
)
_theirs = outcomes.alias("theirs")
_HEAD_TO_HEAD = (
    select(_theirs.c.player_id, outcomes.c.won, _theirs.c.won, func.count())
    .select_from(outcomes.join(_theirs, _theirs.c.table_id == outcomes.c.table_id))
    .where(outcomes.c.player_id == _ME)
    .where(
        exists().where(
            friendships.c.player_id == _ME, friendships.c.friend_id == _theirs.c.player_id
        )
    )
    .group_by(_theirs.c.player_id, outcomes.c.won, _theirs.c.won)
)
_RECEIVED, _SENT = (
    select(*PLAYER, friend_requests.c.at)
    .join(friend_requests, other == players.c.id)
    .where(own == _ME, _PENDING, ACTIVE)
    .order_by(friend_requests.c.at.desc())
    for own, other in ((_RECIPIENT, _SENDER), (_SENDER, _RECIPIENT))
)
_OWN = select(
    exists().where(hidden_players.c.player_id == _ME),
    select(func.count())
    .where(friend_links.c.player_id == _ME, friend_links.c.created > bindparam("since"))
    .scalar_subquery(),
)


def player_of(row: Row[*tuple[Any, ...]]) -> Player:
    return Player(row.id, row.name, program=row.program, picture=row.picture)


def either_way(
    one: Column[str], other: Column[str], first: str, second: str
) -> ColumnElement[bool]:
    return ((one == first) & (other == second)) | ((one == second) & (other == first))


class SqlFriendRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def write(self, job: Callable[[Transaction], T]) -> T:
        return await self._database.write(lambda connection: job(SqlTransaction(connection)))

    def lock(self, transaction: Transaction, player_ids: Collection[str]) -> set[str]:
        # In the same order on every server.
        found = select(players.c.id, ACTIVE).where(players.c.id.in_(player_ids))
        found = found.order_by(players.c.id).with_for_update(key_share=True)
        return {each for each, active in connection_of(transaction).execute(found) if active}

    def any_block(self, transaction: Transaction, player_id: str, others: Collection[str]) -> bool:
        made = (blocks.c.player_id == player_id) & blocks.c.blocked_id.in_(others)
        against = (blocks.c.blocked_id == player_id) & blocks.c.player_id.in_(others)
        return bool(connection_of(transaction).scalar(select(exists().where(made | against))))

    def friends_in(self, transaction: Transaction, player_id: str) -> set[str]:
        return set(connection_of(transaction).scalars(_FRIENDS, {"me": player_id}))

    def add(self, transaction: Transaction, first: str, second: str, now: float) -> None:
        connection = connection_of(transaction)
        pairs = (first, second), (second, first)
        rows = [{"player_id": one, "friend_id": other, "since": now} for one, other in pairs]
        connection.execute(insert(friendships), rows)
        asked = either_way(_SENDER, _RECIPIENT, first, second)
        connection.execute(delete(friend_requests).where(asked))

    def remove(self, transaction: Transaction, first: str, second: str) -> bool:
        connection = connection_of(transaction)
        asked = update(friend_requests).where(either_way(_SENDER, _RECIPIENT, first, second))
        connection.execute(asked.where(_PENDING).values(status="cancelled"))
        pair = either_way(friendships.c.player_id, friendships.c.friend_id, first, second)
        return bool(connection.execute(delete(friendships).where(pair)).rowcount)

    def request(
        self, transaction: Transaction, sender: str, recipient: str
    ) -> tuple[RequestStatus, float] | None:
        query = select(friend_requests).filter_by(sender_id=sender, recipient_id=recipient)
        row = connection_of(transaction).execute(query).first()
        return (row.status, row.at) if row else None

    def save_request(
        self,
        transaction: Transaction,
        sender: str,
        recipient: str,
        status: RequestStatus,
        now: float,
    ) -> None:
        connection = connection_of(transaction)
        key, values = (
            {"sender_id": sender, "recipient_id": recipient},
            {"status": status, "at": now},
        )
        row = upsert(connection, friend_requests).values(**key, **values)
        connection.execute(row.on_conflict_do_update(index_elements=[*key], set_=values))

    async def add_link(self, player: Player, secret_hash: str, now: float, kept: int) -> None:
        def add(connection: Connection) -> None:
            _require(connection, player)
            own = select(friend_links.c.hash).where(friend_links.c.player_id == player.id)
            oldest = own.order_by(friend_links.c.created.desc()).offset(kept - 1)
            connection.execute(delete(friend_links).where(friend_links.c.hash.in_(oldest)))
            link = {"hash": secret_hash, "player_id": player.id, "created": now}
            connection.execute(insert(friend_links), link)
            publish(connection, friends_topic(player.id))

        await self._database.write(add)

    async def find_link(self, secret_hash: str) -> tuple[Player, float] | None:
        query = select(*PLAYER, friend_links.c.created).join(friend_links)
        found = await self._database.rows(query.where(friend_links.c.hash == secret_hash, ACTIVE))
        return next(((player_of(row), row.created) for row in found), None)

    async def revoke_links(self, player: Player) -> None:
        def revoke(connection: Connection) -> None:
            connection.execute(delete(friend_links).where(friend_links.c.player_id == player.id))
            publish(connection, friends_topic(player.id))

        await self._database.write(revoke)

    async def set_hidden(self, player: Player, hidden: bool) -> None:
        def save(connection: Connection) -> None:
            _require(connection, player)
            connection.execute(delete(hidden_players).filter_by(player_id=player.id))
            if hidden:
                connection.execute(insert(hidden_players), {"player_id": player.id})
            publish(connection, player_topic(player.id))
            publish(connection, friends_topic(player.id))

        await self._database.write(save)

    async def friends(self, player: Player) -> list[Player]:
        key = {"me": player.id}
        return await self._database.read(
            lambda each: [*map(player_of, each.execute(_FRIENDS, key))]
        )

    async def list_of(self, player: Player, links_since: float) -> FriendList:
        def read(connection: Connection) -> FriendList:
            key = {"me": player.id}
            found = connection.execute(_FRIENDS, key).all()
            # By the friend, and whether the two were partners.
            met: defaultdict[tuple[str, bool], Score] = defaultdict(Score)
            for other, won, they_won, count in (
                connection.execute(_HEAD_TO_HEAD, key) if found else ()
            ):
                met[other, won == they_won] = met[other, won == they_won].plus(won, count)
            friends = [
                Friend(player_of(row), row.since, row.hidden, met[row.id, False], met[row.id, True])
                for row in found
            ]
            received, sent = (
                [Request(player_of(row), row.at) for row in connection.execute(query, key)]
                for query in (_RECEIVED, _SENT)
            )
            hidden, links = connection.execute(_OWN, {**key, "since": links_since}).one()
            return FriendList(friends, received, sent, hidden, links)

        return await self._database.read(read)

    async def declined_by(self, player: Player) -> list[Request]:
        query = select(*PLAYER, friend_requests.c.at).where(players.c.id == _SENDER)
        query = query.where(_DECLINED, friend_requests.c.recipient_id == player.id)
        return [Request(player_of(row), row.at) for row in await self._database.rows(query)]

    async def remove_old(self, requests_before: float, links_before: float) -> None:
        def remove(connection: Connection) -> None:
            connection.execute(delete(friend_links).where(friend_links.c.created <= links_before))
            old = delete(friend_requests).where(friend_requests.c.at <= requests_before)
            for pair in connection.execute(old.returning(_SENDER, _RECIPIENT)).all():
                for player_id in pair:
                    publish(connection, friends_topic(player_id))

        await self._database.write(remove)


def _require(connection: Connection, player: Player) -> None:
    if not lock_player(connection, player.id):
        raise unknown_token()
