"""Players, in SQL."""

import heapq
from typing import Any

from sqlalchemy import Connection, Row, bindparam, func, insert, select, update

from hayya.club.players import Bearer, Entry, topic, unknown_token
from hayya.club.retention import GUEST_SECONDS
from hayya.club.table import Player
from hayya.club.text import folded
from hayya.store.blocks import BlockStore
from hayya.store.database import Database, tell
from hayya.store.devices import DeviceStore
from hayya.store.door import DoorStore, admit
from hayya.store.schema.players import blocks, players, tokens
from hayya.store.traces import TraceStore

_LIVING = players.c.deleted.is_(None)
_ENTRIES = select(players).where(_LIVING)
# One statement, so that the token, the ban and the blocks are of one moment.
_BEARER = (
    select(*players.c["id", "name", "program", "banned"], tokens.c.seen, blocks.c.blocked_id)
    .select_from(tokens.join(players).outerjoin(blocks, blocks.c.player_id == players.c.id))
    .where(tokens.c.hash == bindparam("hash"), _LIVING)
)


class PlayerStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.blocks = BlockStore(database)
        self.devices = DeviceStore(database)
        self.door = DoorStore(database)
        self.traces = TraceStore(database)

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
            admit(connection, invitation_hash, now)
            times = {"created": now, "seen": now}
            who = {"id": player.id, "name": player.name, "program": player.program}
            own = {"next_secret": secret, "due": now + GUEST_SECONDS}
            connection.execute(insert(players), who | own | times)
            device = {"hash": token_hash, "player_id": player.id, "label": label}
            connection.execute(insert(tokens), device | times)

        await self._database.write(add)

    async def find(self, token_hash: str) -> Bearer | None:
        key = {"hash": token_hash}
        found = await self._database.read(lambda each: each.execute(_BEARER, key).all())
        if not found:
            return None
        blocked = frozenset(row.blocked_id for row in found if row.blocked_id)
        row = found[0]
        player = Player(row.id, row.name, blocked, row.program)
        return Bearer(player, token_hash, row.banned is not None, row.seen or 0)

    async def note_visit(self, bearer: Bearer) -> None:
        own = update(players).where(players.c.id == bearer.player.id, _LIVING)
        await self._database.execute(
            own.values(seen=bearer.seen, due=bearer.seen + GUEST_SECONDS),
            update(tokens).where(tokens.c.hash == bearer.token_hash).values(seen=bearer.seen),
        )

    async def entry(self, player_id: str) -> Entry | None:
        found = await self._database.rows(_ENTRIES.where(players.c.id == player_id))
        return next(map(_entry, found), None)

    async def search(self, text: str, most: int) -> list[Entry]:
        def search(connection: Connection) -> list[Entry]:
            # SQLite knows the case of ASCII only, so the names are compared here.
            wanted = folded(text)
            fitting = (row for row in connection.execute(_ENTRIES) if wanted in folded(row.name))
            return heapq.nlargest(most, map(_entry, fitting), key=lambda each: each.seen)

        return await self._database.read(search)

    async def rename(self, player: Player) -> None:
        await self._change(player.id, name=player.name)

    async def ban(self, player_id: str, since: float | None) -> None:
        await self._change(player_id, banned=since and func.coalesce(players.c.banned, since))

    async def next_secret(self, player: Player) -> str:
        query = select(players.c.next_secret).where(players.c.id == player.id)
        for row in await self._database.rows(query):
            return str(row.next_secret)
        raise unknown_token()

    async def _change(self, player_id: str, **values: object) -> None:
        def change(connection: Connection) -> None:
            own = update(players).where(players.c.id == player_id, _LIVING)
            if not connection.execute(own.values(values)).rowcount:
                raise unknown_token()
            tell(connection, topic(player_id))

        await self._database.write(change)


def _entry(row: Row[Any]) -> Entry:
    return Entry(row.id, row.name, row.created, row.seen or row.created, row.banned)
