"""The queue's tickets, in SQL."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, case, delete, exists, func, select, update

from hayya.club.core.player import Player, unknown_token
from hayya.club.live.repository import TableHandlers, Transaction
from hayya.club.rated.pairing import Candidate
from hayya.club.rated.rating import NEWCOMER
from hayya.club.rated.tickets import KEPT_SECONDS, PRESENT_SECONDS, Ticket, ticket_topic
from hayya.club.table.model import RatedMatch, Table
from hayya.store.db.database import Database, connection_of, publish, upsert
from hayya.store.repos.rated.standings import rated_match_for
from hayya.store.repos.table import rows
from hayya.store.schema.players import blocks, players
from hayya.store.schema.rated import ratings, tickets

# How many of those who have waited longest one round considers.
_CANDIDATES = 1000

_FREE = tickets.c.table_id.is_(None)
_NOT_BANNED = players.c.banned.is_(None)


class SqlTicketRepository:
    def __init__(self, database: Database, handlers: TableHandlers) -> None:
        self._database, self._handlers = database, handlers

    async def enter(self, player: Player, mode: str, party: str | None, now: float) -> bool:
        def enter(connection: Connection) -> bool:
            old = select(tickets.c.player_id).where(_FREE, tickets.c.seen < now - KEPT_SECONDS)
            old = old.with_for_update(skip_locked=True)
            connection.execute(delete(tickets).where(tickets.c.player_id.in_(old)))
            if party and _holders(connection, party):
                return False
            _issue(connection, player, mode, party, now)
            return True

        return await self._database.write(enter, locks=player.id)

    async def join(self, player: Player, party: str, now: float) -> bool:
        def join(connection: Connection) -> bool:
            # Locked, and then read again: someone else may have joined while this waited.
            _holders(connection, party)
            others = [each for each in _holders(connection, party) if each.player_id != player.id]
            if not others:
                # One's own link, opened before the friend has.
                return bool(_holders(connection, party))
            other = others[0]
            gone = other.table_id is None and other.seen < now - KEPT_SECONDS
            if (
                len(others) > 1
                or gone
                or _any_block_between(connection, [player.id, other.player_id])
            ):
                return False
            _issue(connection, player, other.mode, party, now)
            publish(connection, ticket_topic(other.player_id))
            return True

        return await self._database.write(join, locks=player.id)

    async def renew(self, player: Player, now: float) -> None:
        # Time away does not count as waiting.
        since = case((_polling(now), tickets.c.since), else_=now)
        renew = update(tickets).where(tickets.c.player_id == player.id, _FREE)
        renew = renew.values(seen=now, since=since)
        await self._database.write(lambda connection: connection.execute(renew), locks=player.id)

    async def leave(self, player: Player) -> None:
        await self._database.execute(delete(tickets).where(tickets.c.player_id == player.id, _FREE))

    async def end_search(self, player_id: str, party: str, seen: float) -> None:
        theirs = (tickets.c.player_id == player_id) & (tickets.c.party == party)
        await self._database.execute(delete(tickets).where(theirs, _FREE, tickets.c.seen <= seen))

    def leave_parties(self, transaction: Transaction, player_ids: Collection[str]) -> None:
        own = tickets.c.player_id.in_(player_ids) & tickets.c.party.is_not(None)
        connection_of(transaction).execute(delete(tickets).where(own, _FREE))

    async def send_to_table(
        self, player: Player, partner_id: str, table_id: str, due: float
    ) -> None:
        def send(connection: Connection) -> None:
            connection.execute(delete(tickets).where(tickets.c.player_id == player.id, _FREE))
            theirs = update(tickets).where(tickets.c.player_id == partner_id, _FREE)
            connection.execute(theirs.values(table_id=table_id, due=due, party=None))
            publish(connection, ticket_topic(partner_id))

        await self._database.write(send, locks=min(player.id, partner_id))

    async def release_unrated(self, table_id: str) -> None:
        await self._database.execute(delete(tickets).where(tickets.c.table_id == table_id))

    async def ticket(self, player: Player) -> Ticket | None:
        other = tickets.alias("other")
        partner = (other.c.party == tickets.c.party) & (other.c.player_id != player.id)
        since = case((other.c.since > tickets.c.since, other.c.since), else_=tickets.c.since)
        blocked = exists().where(
            (blocks.c.player_id == player.id) & (blocks.c.blocked_id == other.c.player_id)
            | (blocks.c.player_id == other.c.player_id) & (blocks.c.blocked_id == player.id)
        )
        query = (
            select(tickets.c.mode, tickets.c.party, since, tickets.c.seen, tickets.c.table_id)
            .add_columns(players.c.name, other.c.seen, other.c.player_id)
            .add_columns(blocked | ~_NOT_BANNED)
            .select_from(tickets)
            .outerjoin(other, partner)
            .outerjoin(players, players.c.id == other.c.player_id)
            .where(tickets.c.player_id == player.id)
        )
        return next((Ticket(*row) for row in await self._database.rows(query)), None)

    async def candidates(self, now: float) -> list[Candidate]:
        present = _FREE & _polling(now)
        rated = (ratings.c.player_id == tickets.c.player_id) & (ratings.c.mode == tickets.c.mode)
        waiting = (
            select(
                players.c.id.label("player"), players.c.name, *tickets.c["mode", "party", "since"]
            )
            .add_columns(
                players.c.picture, func.coalesce(ratings.c.mu, NEWCOMER.mu).label("rating")
            )
            .join_from(tickets, players)
            .outerjoin(ratings, rated)
            .where(present, _NOT_BANNED)
            .order_by(tickets.c.since)
            .limit(_CANDIDATES)
        )
        their_blocks = select(blocks.c.player_id, blocks.c.blocked_id)
        their_blocks = their_blocks.where(
            blocks.c.player_id.in_(select(tickets.c.player_id).where(present))
        )

        def read(connection: Connection) -> list[Candidate]:
            found = connection.execute(waiting).all()
            blocked = defaultdict(set)
            for player, other in connection.execute(their_blocks) if found else ():
                blocked[player].add(other)
            return [
                Candidate(**row._asdict(), blocked=frozenset(blocked[row.player])) for row in found
            ]

        return await self._database.read(read)

    async def add_table(
        self,
        candidates: Sequence[Candidate],
        now: float,
        due: float,
        make: Callable[[RatedMatch], Table],
    ) -> Table | None:
        ids = [each.player for each in candidates]
        own = tickets.c.player_id.in_(ids)

        def add_table(connection: Connection) -> Table | None:
            # Whatever another server holds is left to it, or to the next round.
            allowed = select(players.c.id).where(players.c.id.in_(ids), _NOT_BANNED)
            allowed = allowed.with_for_update(read=True, key_share=True, skip_locked=True)
            if len(connection.execute(allowed).all()) < len(ids):
                return None
            free = select(*tickets.c["player_id", "mode", "party"]).where(own, _FREE)
            free = free.order_by(tickets.c.player_id).with_for_update(skip_locked=True)
            held = {tuple(row) for row in connection.execute(free)}
            if held != {(each.player, each.mode, each.party) for each in candidates}:
                return None
            if _any_block_between(connection, ids):
                return None
            table = make(rated_match_for(connection, ids, candidates[0].mode, now))
            rows.add_table(connection, table, self._handlers)
            connection.execute(update(tickets).where(own).values(table_id=table.id, due=due))
            for player in ids:
                publish(connection, ticket_topic(player))
            return table

        return await self._database.write(add_table, locks=min(ids))

    async def unstarted_tables(self) -> dict[str, float]:
        query = select(tickets.c.table_id, tickets.c.due).where(tickets.c.due > 0)
        return {row.table_id: row.due for row in await self._database.rows(query)}

    async def clear_start_deadline(self, table_id: str) -> None:
        clear = update(tickets).where(tickets.c.table_id == table_id).values(due=None)
        await self._database.write(lambda connection: connection.execute(clear), locks=table_id)

    def release(self, transaction: Transaction, table: Table, keep: Collection[str]) -> None:
        _release(connection_of(transaction), table, tickets.c.player_id.in_(keep), table.updated)

    def release_after_match(self, transaction: Transaction, table: Table) -> None:
        # Partners count as absent, so that they are paired again only once both have polled.
        seen = table.updated - PRESENT_SECONDS
        _release(connection_of(transaction), table, tickets.c.party.is_not(None), seen)


def _polling(now: float) -> ColumnElement[bool]:
    # A time in the future is from before the wall clock stepped back.
    return (tickets.c.seen > now - PRESENT_SECONDS) & (tickets.c.seen < now + PRESENT_SECONDS)


def _release(connection: Connection, table: Table, kept: ColumnElement[bool], seen: float) -> None:
    here = tickets.c.table_id == table.id
    connection.execute(update(tickets).where(here, kept).values(table_id=None, due=None, seen=seen))
    connection.execute(delete(tickets).where(here))


def _holders(connection: Connection, party: str) -> Sequence[Any]:
    query = select(tickets).where(tickets.c.party == party).order_by(tickets.c.player_id)
    return connection.execute(query.with_for_update()).all()


def _any_block_between(connection: Connection, ids: Sequence[str]) -> bool:
    query = select(blocks).where(blocks.c.player_id.in_(ids), blocks.c.blocked_id.in_(ids))
    return connection.execute(query).first() is not None


def _issue(
    connection: Connection, player: Player, mode: str, party: str | None, now: float
) -> None:
    living = select(players.c.id).where(players.c.id == player.id)
    if connection.scalar(living.with_for_update(read=True, key_share=True)) is None:
        raise unknown_token()
    values = {"mode": mode, "party": party, "since": now, "seen": now}
    row = upsert(connection, tickets).values(player_id=player.id, **values)
    connection.execute(
        row.on_conflict_do_update(index_elements=["player_id"], set_=values, where=_FREE)
    )
