"""The queue and the ratings, in SQL."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import Connection, Select, case, delete, false, func, select, update

from hayya.club.players import unknown_token
from hayya.club.rated.pairing import Seeker
from hayya.club.rated.stakes import NEWCOMER, Stakes
from hayya.club.rated.storage import PRESENT_SECONDS, Result, Standing, Ticket, topic
from hayya.club.table import Player, Table
from hayya.store import rows
from hayya.store.database import Database, tell, upsert
from hayya.store.ratings import AGAINST, rivals, skill_of, stakes_of
from hayya.store.schema.players import blocks, players
from hayya.store.schema.rated import ratings, results, tickets

# How long a ticket that nobody asks about is kept, and with it a party's code.
_KEPT_SECONDS = 30 * 60.0
# How many of those who have waited longest one round considers.
_SEEKERS = 1000

_FREE = tickets.c.table_id.is_(None)
_WELCOME = players.c.banned.is_(None)
_STANDINGS = select(ratings, players.c.name).join(players).where(_WELCOME)


class RatedStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def enter(self, player: Player, mode: str, party: str | None, now: float) -> bool:
        def enter(connection: Connection) -> bool:
            old = select(tickets.c.player_id).where(_FREE, tickets.c.seen < now - _KEPT_SECONDS)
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
            gone = other.table_id is None and other.seen < now - _KEPT_SECONDS
            if len(others) > 1 or gone or _at_odds(connection, [player.id, other.player_id]):
                return False
            _issue(connection, player, other.mode, party, now)
            tell(connection, topic(other.player_id))
            return True

        return await self._database.write(join, locks=player.id)

    async def renew(self, player: Player, now: float) -> None:
        # Time away is no waiting.
        since = case((tickets.c.seen > now - PRESENT_SECONDS, tickets.c.since), else_=now)
        renew = update(tickets).where(tickets.c.player_id == player.id, _FREE)
        renew = renew.values(seen=now, since=since)
        await self._database.write(lambda connection: connection.execute(renew), locks=player.id)

    async def leave(self, player: Player) -> None:
        await self._database.execute(delete(tickets).where(tickets.c.player_id == player.id, _FREE))

    async def ticket(self, player: Player) -> Ticket | None:
        other = tickets.alias("other")
        partner = (other.c.party == tickets.c.party) & (other.c.player_id != player.id)
        since = case((other.c.since > tickets.c.since, other.c.since), else_=tickets.c.since)
        query = (
            select(tickets.c.mode, tickets.c.party, since, tickets.c.seen, tickets.c.table_id)
            .add_columns(players.c.name, other.c.seen)
            .select_from(tickets)
            .outerjoin(other, partner)
            .outerjoin(players, players.c.id == other.c.player_id)
            .where(tickets.c.player_id == player.id)
        )
        return next((Ticket(*row) for row in await self._database.rows(query)), None)

    async def seekers(self, now: float) -> list[Seeker]:
        present = _FREE & (tickets.c.seen > now - PRESENT_SECONDS)
        rated = (ratings.c.player_id == tickets.c.player_id) & (ratings.c.mode == tickets.c.mode)
        waiting = (
            select(
                players.c.id.label("player"), players.c.name, *tickets.c["mode", "party", "since"]
            )
            .add_columns(func.coalesce(ratings.c.mu, NEWCOMER["mu"]).label("rating"))
            .join_from(tickets, players)
            .outerjoin(ratings, rated)
            .where(present, _WELCOME)
            .order_by(tickets.c.since)
            .limit(_SEEKERS)
        )
        shunned = select(blocks.c.player_id, blocks.c.blocked_id)
        shunned = shunned.where(blocks.c.player_id.in_(select(tickets.c.player_id).where(present)))

        def read(connection: Connection) -> list[Seeker]:
            found = connection.execute(waiting).all()
            blocked = defaultdict(set)
            for player, other in connection.execute(shunned) if found else ():
                blocked[player].add(other)
            return [
                Seeker(**row._asdict(), blocked=frozenset(blocked[row.player])) for row in found
            ]

        return await self._database.read(read)

    async def seat(
        self, seekers: Sequence[Seeker], now: float, due: float, make: Callable[[Stakes], Table]
    ) -> Table | None:
        ids = [each.player for each in seekers]
        own = tickets.c.player_id.in_(ids)

        def seat(connection: Connection) -> Table | None:
            # Whatever another server holds is left to it, or to the next round.
            welcome = select(players.c.id).where(players.c.id.in_(ids), _WELCOME)
            welcome = welcome.with_for_update(read=True, key_share=True, skip_locked=True)
            if len(connection.execute(welcome).all()) < len(ids):
                return None
            free = select(*tickets.c["player_id", "mode", "party"]).where(own, _FREE)
            free = free.order_by(tickets.c.player_id).with_for_update(skip_locked=True)
            held = {tuple(row) for row in connection.execute(free)}
            if held != {(each.player, each.mode, each.party) for each in seekers}:
                return None
            if _at_odds(connection, ids):
                return None
            table = make(stakes_of(connection, ids, seekers[0].mode, now))
            rows.add_table(connection, table)
            connection.execute(update(tickets).where(own).values(table_id=table.id, due=due))
            for player in ids:
                tell(connection, topic(player))
            return table

        return await self._database.write(seat, locks=min(ids))

    async def expected(self) -> dict[str, float]:
        query = select(tickets.c.table_id, tickets.c.due).where(tickets.c.due > 0)
        return {row.table_id: row.due for row in await self._database.rows(query)}

    async def started(self, table_id: str) -> None:
        clear = update(tickets).where(tickets.c.table_id == table_id).values(due=None)
        await self._database.write(lambda connection: connection.execute(clear), locks=table_id)

    async def leaders(self, mode: str, most: int) -> list[Standing]:
        query = _STANDINGS.where(ratings.c.mode == mode, ratings.c.provisional == false())
        return await self._standings(query.order_by(ratings.c.mu.desc()).limit(most))

    async def standings(self, profile: str) -> list[Standing]:
        return await self._standings(_STANDINGS.where(ratings.c.profile == profile))

    async def results(self, player_id: str, mode: str, most: int) -> list[Result]:
        own = (results.c.player_id == player_id) & (results.c.mode == mode)
        latest = select(results).where(own).order_by(results.c.at.desc()).limit(most)

        def read(connection: Connection) -> list[Result]:
            found = connection.execute(latest).all()
            named = (
                select(results.c.table_id, players.c.name)
                .join_from(results, rivals, AGAINST)
                .join(players, players.c.id == rivals.c.player_id)
                .where(own, results.c.at >= (found[-1].at if found else 0), _WELCOME)
            )
            names = defaultdict(list)
            for table_id, name in connection.execute(named):
                names[table_id].append(name)
            return [
                Result(
                    row.table_id,
                    row.at,
                    row.won,
                    row.rating,
                    row.change,
                    sorted(names[row.table_id]),
                )
                for row in found
            ]

        return await self._database.read(read)

    async def _standings(self, query: Select[*tuple[Any, ...]]) -> list[Standing]:
        return [
            Standing(
                row.player_id, row.profile, row.name, row.mode, skill_of(row), row.wins, row.losses
            )
            for row in await self._database.rows(query)
        ]


def _holders(connection: Connection, party: str) -> Sequence[Any]:
    query = select(tickets).where(tickets.c.party == party).order_by(tickets.c.player_id)
    return connection.execute(query.with_for_update()).all()


def _at_odds(connection: Connection, ids: Sequence[str]) -> bool:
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
