"""The repository of `club.tournaments`."""

from dataclasses import replace

import msgspec
from sqlalchemy import Connection, bindparam, delete, false, insert, select, true, update

from hayya.club.core.player import Player, unknown_token
from hayya.club.live.repository import TableHandlers, Transaction
from hayya.club.table.model import Table
from hayya.club.tournaments.model import Person, Tournament, tournament_topic
from hayya.club.tournaments.repository import JOBS_TOPIC, Edit
from hayya.store.db.database import Database, SqlTransaction, connection_of, publish, upsert
from hayya.store.db.leases import claim
from hayya.store.repos.players.devices import lock_player
from hayya.store.repos.table import rows
from hayya.store.schema.players import blocks, players
from hayya.store.schema.table import tables
from hayya.store.schema.tournaments import tournament_people as people
from hayya.store.schema.tournaments import tournaments

_CLAIMED = 20
_REMOVED = 50
_DECODER = msgspec.json.Decoder(Tournament)
_PEOPLE = (
    select(people.c.id, people.c.listed_name, people.c.player_id)
    .add_columns(*players.c["name", "program", "picture", "banned"])
    .outerjoin_from(people, players)
    .where(people.c.tournament_id == bindparam("id"), players.c.deleted.is_(None))
)


class SqlTournamentRepository:
    def __init__(self, database: Database, handlers: TableHandlers) -> None:
        self._database, self._handlers = database, handlers

    async def add(self, tournament: Tournament) -> None:
        def add(connection: Connection) -> None:
            fresh = upsert(connection, tournaments).values(id=tournament.id, **_row(tournament))
            if connection.execute(fresh.on_conflict_do_nothing().returning(tournaments.c.id)).all():
                _save_people(connection, tournament, {})

        await self._database.write(add)

    async def load(self, tournament_id: str) -> Tournament | None:
        return await self._database.read(lambda each: _load(each, tournament_id, lock=False))

    async def revision(self, tournament_id: str) -> int | None:
        query = select(tournaments.c.revision).where(tournaments.c.id == tournament_id)
        return next(iter(await self._database.scalars(query)), None)

    async def update(self, tournament_id: str, edit: Edit) -> Tournament | None:
        return await self._database.write(
            lambda each: _update(each, tournament_id, edit), tournament_id
        )

    def update_in(self, transaction: Transaction, tournament_id: str, edit: Edit) -> None:
        _update(connection_of(transaction), tournament_id, edit)

    def add_table(self, transaction: Transaction, table: Table) -> None:
        rows.add_table(connection_of(transaction), table, self._handlers)

    def reveal_tables(self, transaction: Transaction, table_ids: list[str]) -> None:
        which = tables.c.id.in_(table_ids)
        rows.rewrite_tables(
            connection_of(transaction), which, lambda table: replace(table, withheld=False)
        )

    async def ids_of(self, player: Player, limit: int | None) -> list[str]:
        own = select(tournaments.c.id).join(people).where(people.c.player_id == player.id)
        return await self._database.scalars(own.order_by(tournaments.c.updated.desc()).limit(limit))

    async def next_due(self) -> float | None:
        query = select(tournaments.c.due).where(tournaments.c.due.is_not(None))
        return next(
            iter(await self._database.scalars(query.order_by(tournaments.c.due).limit(1))), None
        )

    async def claim_due(self, now: float, until: float) -> list[str]:
        due = select(tournaments.c.id).where(tournaments.c.due <= now).order_by(tournaments.c.due)
        claimed = await claim(
            self._database, due.limit(_CLAIMED), tournaments.c.due, until, lambda _, ids: ids
        )
        return claimed or []

    async def remove_old(self, unplayed_before: float, played_before: float) -> None:
        for played, before in ((false(), unplayed_before), (true(), played_before)):
            old = select(tournaments.c.id).where(
                tournaments.c.played == played, tournaments.c.updated < before
            )
            while ids := await self._database.scalars(old.limit(_REMOVED)):
                await self._database.execute(delete(tournaments).where(tournaments.c.id.in_(ids)))


def _load(connection: Connection, tournament_id: str, lock: bool) -> Tournament | None:
    query = select(tournaments.c.state).where(tournaments.c.id == tournament_id)
    if (state := connection.scalar(query.with_for_update() if lock else query)) is None:
        return None
    tournament = _DECODER.decode(state)
    for row in connection.execute(_PEOPLE, {"id": tournament_id}):
        player = row.player_id and Player(
            row.player_id, row.name, program=row.program, picture=row.picture
        )
        tournament.people[row.id] = Person(row.listed_name, player, row.banned is not None)
    if owner := tournament.person(tournament.organisers[0]).player:
        blocked = select(blocks.c.blocked_id).where(blocks.c.player_id == owner.id)
        tournament.blocked = frozenset(connection.scalars(blocked))
    return tournament


def _update(connection: Connection, tournament_id: str, edit: Edit) -> Tournament | None:
    if (tournament := _load(connection, tournament_id, lock=True)) is None:
        return None
    before = dict(tournament.people)
    edit(SqlTransaction(connection), tournament)
    tournament.revision += 1
    connection.execute(
        update(tournaments).where(tournaments.c.id == tournament_id), _row(tournament)
    )
    _save_people(connection, tournament, before)
    publish(connection, tournament_topic(tournament_id))
    if tournament.jobs:
        publish(connection, JOBS_TOPIC)
    return tournament


def _row(tournament: Tournament) -> dict[str, object]:
    document = msgspec.structs.replace(tournament, people={}, blocked=frozenset())
    return {
        "revision": tournament.revision,
        "updated": tournament.updated,
        "played": bool(tournament.rounds),
        "due": min((job.at for job in tournament.jobs), default=None),
        "state": msgspec.json.encode(document).decode(),
    }


def _save_people(connection: Connection, tournament: Tournament, before: dict[str, Person]) -> None:
    changed = {key: each for key, each in tournament.people.items() if before.get(key) is not each}
    if gone := [*changed, *(before.keys() - tournament.people.keys())]:
        connection.execute(
            delete(people).where(people.c.tournament_id == tournament.id, people.c.id.in_(gone))
        )
    for person in changed.values():
        if person.player and not lock_player(connection, person.player.id):
            raise unknown_token()
    values = [
        {"tournament_id": tournament.id, "id": key, "listed_name": each.listed_name}
        | {"player_id": each.player.id if each.player else None}
        for key, each in changed.items()
    ]
    if values:
        connection.execute(insert(people), values)
