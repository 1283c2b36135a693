"""Players, in SQL."""

import heapq
from typing import Any

from sqlalchemy import Connection, Row, bindparam, func, insert, select, update

from hayya.club.core.player import Player, player_topic, unknown_token
from hayya.club.core.text import fold_for_search
from hayya.club.players.model import PlayerRecord, Session
from hayya.club.players.retention import GUEST_SECONDS
from hayya.store.db.database import Database, publish
from hayya.store.repos.players.invitations import use_invitation
from hayya.store.schema.players import blocks, players, tokens

_NOT_DELETED = players.c.deleted.is_(None)
_RECORDS = select(players).where(_NOT_DELETED)
# One statement, so that the token, the ban and the blocks come from one snapshot.
_SESSION = (
    select(
        *players.c["id", "name", "program", "picture", "banned"], tokens.c.seen, blocks.c.blocked_id
    )
    .select_from(tokens.join(players).outerjoin(blocks, blocks.c.player_id == players.c.id))
    .where(tokens.c.hash == bindparam("hash"), _NOT_DELETED)
)


class SqlPlayerRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(
        self,
        player: Player,
        token_hash: str,
        secret: str,
        now: float,
        label: str = "",
        invitation_hash: str | None = None,
    ) -> None:
        def add(connection: Connection) -> None:
            use_invitation(connection, invitation_hash, now)
            times = {"created": now, "seen": now}
            who = {"id": player.id, "name": player.name, "program": player.program}
            own = {"next_secret": secret, "due": now + GUEST_SECONDS}
            connection.execute(insert(players), who | own | times)
            device = {"hash": token_hash, "player_id": player.id, "label": label}
            connection.execute(insert(tokens), device | times)

        await self._database.write(add)

    async def find_session(self, token_hash: str) -> Session | None:
        key = {"hash": token_hash}
        found = await self._database.read(lambda each: each.execute(_SESSION, key).all())
        if not found:
            return None
        blocked = frozenset(row.blocked_id for row in found if row.blocked_id)
        row = found[0]
        player = Player(row.id, row.name, blocked, row.program, row.picture)
        return Session(player, token_hash, row.banned is not None, row.seen or 0)

    async def save_last_seen(self, session: Session) -> None:
        own = update(players).where(players.c.id == session.player.id, _NOT_DELETED)
        # Never earlier, or a visit under a date in the past would bring the deletion forward.
        own = own.where(func.coalesce(players.c.seen, 0) < session.seen)
        await self._database.execute(
            own.values(seen=session.seen, due=session.seen + GUEST_SECONDS),
            update(tokens).where(tokens.c.hash == session.token_hash).values(seen=session.seen),
        )

    async def find(self, player_id: str) -> PlayerRecord | None:
        found = await self._database.rows(_RECORDS.where(players.c.id == player_id))
        return next(map(_record, found), None)

    async def search(self, text: str, limit: int) -> list[PlayerRecord]:
        def search(connection: Connection) -> list[PlayerRecord]:
            # SQLite knows the case of ASCII only, so the names are compared here.
            wanted = fold_for_search(text)
            fitting = (
                row for row in connection.execute(_RECORDS) if wanted in fold_for_search(row.name)
            )
            return heapq.nlargest(limit, map(_record, fitting), key=lambda each: each.seen)

        return await self._database.read(search)

    async def rename(self, player: Player) -> None:
        await self._change(player.id, name=player.name)

    async def save_picture(self, player: Player) -> None:
        await self._change(player.id, picture=player.picture)

    async def ban(self, player_id: str, since: float | None) -> None:
        await self._change(player_id, banned=since and func.coalesce(players.c.banned, since))

    async def next_secret(self, player: Player) -> str:
        query = select(players.c.next_secret).where(players.c.id == player.id)
        for row in await self._database.rows(query):
            return str(row.next_secret)
        raise unknown_token()

    async def _change(self, player_id: str, **values: object) -> None:
        def change(connection: Connection) -> None:
            own = update(players).where(players.c.id == player_id, _NOT_DELETED)
            if not connection.execute(own.values(values)).rowcount:
                raise unknown_token()
            publish(connection, player_topic(player_id))

        await self._database.write(change)


def _record(row: Row[Any]) -> PlayerRecord:
    return PlayerRecord(row.id, row.name, row.created, row.seen or row.created, row.banned)
