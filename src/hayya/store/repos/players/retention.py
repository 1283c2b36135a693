"""Deleting players and old data, in SQL."""

from sqlalchemy import Connection, delete, exists, select, update

from hayya.club.core.player import Player, player_topic
from hayya.club.players import retention
from hayya.club.players.retention import BATCH
from hayya.club.table.model import Change
from hayya.store.db.database import Database, publish
from hayya.store.db.leases import claim
from hayya.store.repos.table import rows
from hayya.store.schema.admin import administrators
from hayya.store.schema.friends import (
    friend_links,
    friend_requests,
    friendships,
    hidden_players,
    online_players,
    regular_seats,
)
from hayya.store.schema.learning import learning_results, own_puzzles
from hayya.store.schema.players import blocks, players, sign_ins, tokens
from hayya.store.schema.table import chat, members, tables
from hayya.store.schema.tournaments import tournament_people

_OVER = tables.c.status == "finished"
_HAS_CHAT = exists().where(chat.c.player == players.c.id)


class SqlRetentionRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def tables_of(self, player: Player) -> list[tuple[str, bool]]:
        found = select(tables.c.id, _OVER, tables.c.updated)
        queries = [
            found.join(members).where(members.c.player_id == player.id),
            found.join(chat).where(chat.c.player == player.id),
            # A table that closed before its first deal has no members, but has their names.
            found.where(tables.c.unplayed == "closed", tables.c.state.contains(player.id)),
        ]
        every = [row for query in queries for row in await self._database.rows(query)]
        every.sort(key=lambda row: (row[1], -row.updated))
        return list({table_id: bool(over) for table_id, over, _ in every}.items())

    async def rewrite(
        self, table_ids: list[str], player: Player, change: Change, now: float
    ) -> None:
        def rewrite(connection: Connection) -> None:
            rows.rewrite_tables(
                connection, tables.c.id.in_(table_ids), lambda table: change(table, now)
            )
            own_chat = (chat.c.player == player.id) & chat.c.table_id.in_(table_ids)
            if player.name:
                connection.execute(update(chat).where(own_chat).values(name=player.name))
                return
            connection.execute(delete(chat).where(own_chat))
            sat = delete(members).where(members.c.player_id == player.id)
            left = sat.where(members.c.table_id.in_(table_ids)).returning(members.c.table_id)
            theirs = tables.c.id.in_(connection.scalars(left).all())
            orphans = theirs & _OVER & ~exists().where(members.c.table_id == tables.c.id)
            gone = now + retention.ORPHAN_SECONDS
            connection.execute(update(tables).where(orphans).values(closes=gone))

        await self._database.write(rewrite, locks=min(table_ids))

    async def begin_deleting(self, player: Player, now: float) -> None:
        due = now + retention.GRACE_SECONDS
        await self._database.write(lambda each: _begin_deleting(each, [player.id], now, due))

    async def claim_deleted(self, now: float) -> list[str] | None:
        played = exists().where(members.c.player_id == players.c.id)
        entered = exists().where(tournament_people.c.player_id == players.c.id)
        secured = exists().where(sign_ins.c.player_id == players.c.id, sign_ins.c.kind != "link")
        administers = exists().where(administrators.c.player_id == players.c.id)
        befriended = exists().where(friendships.c.player_id == players.c.id)
        learnt = exists().where(learning_results.c.player_id == players.c.id)
        banned = players.c.banned.is_not(None)
        regular = played | entered | secured | administers | befriended | learnt | banned
        columns = select(players.c.id, players.c.seen, players.c.deleted, regular.label("regular"))

        def sort_out(connection: Connection, ids: list[str]) -> list[str]:
            found = connection.execute(columns.where(players.c.id.in_(ids))).all()
            to_erase: list[str] = []
            unused: list[str] = []
            for row in found:
                kept_until = row.seen + retention.REGULAR_SECONDS
                if row.deleted is None and row.regular and kept_until > now:
                    later = update(players).where(players.c.id == row.id)
                    connection.execute(later.values(due=kept_until))
                else:
                    (to_erase if row.deleted or row.regular else unused).append(row.id)
            _begin_deleting(connection, to_erase + unused, now, now + retention.CLAIM_SECONDS)
            # Most idle guests never sat down, so no table needs to be searched for them.
            connection.execute(delete(players).where(players.c.id.in_(unused), ~_HAS_CHAT))
            return to_erase

        until = now + retention.CLAIM_SECONDS
        due = select(players.c.id).where(players.c.due <= now).order_by(players.c.due).limit(BATCH)
        return await claim(self._database, due, players.c.due, until, sort_out)

    async def finish_deleting(self, player: Player) -> None:
        def finish(connection: Connection) -> None:
            own = players.c.id == player.id
            # From here on no table can take them as a member.
            connection.execute(select(players.c.id).where(own).with_for_update())
            seated = exists().where(members.c.player_id == player.id)
            connection.execute(delete(players).where(own, ~seated, ~_HAS_CHAT))

        await self._database.write(finish)

    async def remove_old_tables(self, now: float) -> bool:
        old = [_OVER & (tables.c.closes <= now)]
        for reason, seconds in retention.TABLE_SECONDS.items():
            old.append((tables.c.updated <= now - seconds) & (tables.c.unplayed == reason))
        for condition in old:
            if ids := await self._database.scalars(
                select(tables.c.id).where(condition).limit(BATCH)
            ):
                await self._database.execute(delete(tables).where(tables.c.id.in_(ids)))
                return True
        return False

    async def remove_old_chat(self, now: float) -> bool:
        old = chat.c.at <= now - retention.CHAT_SECONDS
        over = select(tables.c.status).where(tables.c.id == chat.c.table_id).scalar_subquery()
        ids = await self._database.scalars(
            select(chat.c.table_id).where(old, over == "finished").limit(BATCH)
        )

        def remove(connection: Connection) -> None:
            # A new revision makes open rooms read the chat again.
            rows.rewrite_tables(connection, tables.c.id.in_(ids), lambda table: table)
            connection.execute(delete(chat).where(chat.c.table_id.in_(ids), old))

        if ids:
            await self._database.write(remove, locks=min(ids))
        return bool(ids)


def _begin_deleting(connection: Connection, ids: list[str], now: float, due: float) -> None:
    gone = {"name": "", "banned": now, "deleted": now, "seen": now, "due": due}
    connection.execute(update(players).where(players.c.id.in_(ids)).values(gone))
    for table in (tokens, sign_ins, blocks, learning_results, own_puzzles):
        connection.execute(delete(table).where(table.c.player_id.in_(ids)))
    _remove_from_friends(connection, ids)
    against = delete(blocks).where(blocks.c.blocked_id.in_(ids)).returning(blocks.c.player_id)
    for player_id in {*ids, *connection.scalars(against)}:
        publish(connection, player_topic(player_id))


def _remove_from_friends(connection: Connection, ids: list[str]) -> None:
    """Their challenges go with their seats."""
    for column in (
        *friendships.c["player_id", "friend_id"],
        *friend_requests.c["sender_id", "recipient_id"],
        friend_links.c.player_id,
        hidden_players.c.player_id,
        online_players.c.player,
    ):
        connection.execute(delete(column.table).where(column.in_(ids)))
    seats = update(regular_seats).where(regular_seats.c.player_id.in_(ids))
    connection.execute(seats.values(player_id=None))
