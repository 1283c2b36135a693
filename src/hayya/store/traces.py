"""All that the club holds of a player, and removing it or what has grown old, in SQL."""

import json
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, Select, delete, exists, select, update

from hayya.club import retention
from hayya.club.players import topic
from hayya.club.retention import BATCH
from hayya.club.room import Change
from hayya.club.table import Player
from hayya.games.protocol import to_plain
from hayya.store import ratings, rows
from hayya.store.database import Database, tell
from hayya.store.schema.players import blocks, players, sign_ins, tokens
from hayya.store.schema.tables import chat, members, tables

_OVER = tables.c.status == "finished"
_PEOPLE = ("seats", "host", "imported")
_HAS_CHAT = exists().where(chat.c.player == players.c.id)


class TraceStore:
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
            these = tables.c.id.in_(table_ids)
            locked = select(tables).where(these).order_by(tables.c.id).with_for_update()
            for row in connection.execute(locked).all():
                new = replace(change(rows.listed(row), now), revision=row.revision + 1)
                people = {name: to_plain(getattr(new, name)) for name in _PEOPLE}
                state = json.dumps(json.loads(row.state) | people, separators=(",", ":"))
                own = update(tables).where(tables.c.id == row.id)
                connection.execute(own, {"state": state, "revision": new.revision})
                tell(connection, rows.topic(new))
            said = (chat.c.player == player.id) & chat.c.table_id.in_(table_ids)
            if player.name:
                connection.execute(update(chat).where(said).values(name=player.name))
                return
            connection.execute(delete(chat).where(said))
            sat = delete(members).where(members.c.player_id == player.id)
            left = sat.where(members.c.table_id.in_(table_ids)).returning(members.c.table_id)
            theirs = tables.c.id.in_(connection.scalars(left).all())
            orphans = theirs & _OVER & ~exists().where(members.c.table_id == tables.c.id)
            gone = now + retention.ORPHAN_SECONDS
            connection.execute(update(tables).where(orphans).values(closes=gone))

        await self._database.write(rewrite, locks=min(table_ids))

    async def chat_of(self, player: Player) -> list[dict[str, Any]]:
        query = select(chat.c.table_id.label("table"), chat.c.at, chat.c.text, chat.c.phrase)
        query = query.where(chat.c.player == player.id).order_by(chat.c.at, chat.c.number)
        return [row._asdict() for row in await self._database.rows(query)]

    async def ratings_of(self, player: Player) -> list[dict[str, Any]]:
        return await self._database.read(lambda each: ratings.export(each, player.id))

    async def history_of(self, player: Player) -> list[str]:
        own = (members.c.player_id == player.id) & members.c.finished.is_not(None)
        return await self._ids(select(members.c.table_id).where(own).order_by(members.c.finished))

    async def begin_deleting(self, player: Player, now: float) -> None:
        due = now + retention.GRACE_SECONDS
        await self._database.write(lambda each: _begin_deleting(each, [player.id], now, due))

    async def claim_deleted(self, now: float) -> list[str] | None:
        due = select(players.c.id).where(players.c.due <= now).order_by(players.c.due).limit(BATCH)
        played = exists().where(members.c.player_id == players.c.id)
        secured = exists().where(sign_ins.c.player_id == players.c.id, sign_ins.c.kind != "link")
        regular = (played | secured | players.c.banned.is_not(None)).label("regular")
        claimed = due.add_columns(players.c.seen, players.c.deleted, regular)

        def claim(connection: Connection) -> list[str] | None:
            found = connection.execute(claimed.with_for_update(skip_locked=True, of=players)).all()
            going: list[str] = []
            strangers: list[str] = []
            for row in found:
                until = row.seen + retention.REGULAR_SECONDS
                if row.deleted is None and row.regular and until > now:
                    later = update(players).where(players.c.id == row.id)
                    connection.execute(later.values(due=until))
                else:
                    (going if row.deleted or row.regular else strangers).append(row.id)
            _begin_deleting(connection, going + strangers, now, now + retention.CLAIM_SECONDS)
            # Most idle guests never sat down, and are spared the search of every table.
            connection.execute(delete(players).where(players.c.id.in_(strangers), ~_HAS_CHAT))
            return going if found else None

        return await self._database.write(claim) if await self._ids(due) else None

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
            if ids := await self._ids(select(tables.c.id).where(condition).limit(BATCH)):
                await self._database.execute(delete(tables).where(tables.c.id.in_(ids)))
                return True
        return False

    async def remove_old_chat(self, now: float) -> bool:
        old = chat.c.at <= now - retention.CHAT_SECONDS
        over = select(tables.c.status).where(tables.c.id == chat.c.table_id).scalar_subquery()
        ids = await self._ids(select(chat.c.table_id).where(old, over == "finished").limit(BATCH))

        def remove(connection: Connection) -> None:
            locked = select(tables).where(tables.c.id.in_(ids)).order_by(tables.c.id)
            for row in connection.execute(locked.with_for_update()).all():
                own = update(tables).where(tables.c.id == row.id)
                connection.execute(own.values(revision=row.revision + 1))
                tell(connection, rows.topic(replace(rows.listed(row), revision=row.revision + 1)))
            connection.execute(delete(chat).where(chat.c.table_id.in_(ids), old))

        if ids:
            await self._database.write(remove, locks=min(ids))
        return bool(ids)

    async def _ids(self, query: Select[str]) -> list[str]:
        return await self._database.read(lambda each: list(each.scalars(query)))


def _begin_deleting(connection: Connection, ids: list[str], now: float, due: float) -> None:
    gone = {"name": "", "banned": now, "deleted": now, "seen": now, "due": due}
    connection.execute(update(players).where(players.c.id.in_(ids)).values(gone))
    for table in (tokens, sign_ins, blocks):
        connection.execute(delete(table).where(table.c.player_id.in_(ids)))
    against = delete(blocks).where(blocks.c.blocked_id.in_(ids)).returning(blocks.c.player_id)
    for player_id in {*ids, *connection.scalars(against)}:
        tell(connection, topic(player_id))
