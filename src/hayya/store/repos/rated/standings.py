"""Ratings and results, in SQL."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, Select, false, insert, select

from hayya.club.core.player import Player
from hayya.club.live.repository import Transaction
from hayya.club.players.public_id import profile_id
from hayya.club.rated.rating import NEWCOMER, REPEAT_SECONDS, matches_to_go, rating_of, win_weight
from hayya.club.rated.standings import MatchResult, Standing
from hayya.club.table.model import RatedMatch, Skill, Table
from hayya.games.cards import team
from hayya.store.db.database import Database, connection_of, upsert
from hayya.store.schema.players import players
from hayya.store.schema.rated import ratings, results

_NOT_BANNED = players.c.banned.is_(None)
_STANDINGS = select(ratings, players.c.name).join(players).where(_NOT_BANNED)
rivals = results.alias("rivals")
_AGAINST = (rivals.c.table_id == results.c.table_id) & (rivals.c.won != results.c.won)


def skill_of(row: Row[Any]) -> Skill:
    return Skill(mu=row.mu, sigma=row.sigma, experience=row.experience)


def rated_match_for(
    connection: Connection, seated: Sequence[str], mode: str, now: float
) -> RatedMatch:
    own = select(ratings).where(ratings.c.player_id.in_(seated), ratings.c.mode == mode)
    skills = {row.player_id: skill_of(row) for row in connection.execute(own)}
    met = (
        select(results.c.player_id, rivals.c.player_id, results.c.won)
        .join(rivals, _AGAINST)
        .where(results.c.player_id.in_(seated[::2]), results.c.mode == mode)
        .where(results.c.at > now - REPEAT_SECONDS)
    )
    lead: Counter[tuple[str, str]] = Counter()
    for player, rival, won in connection.execute(met):
        lead[player, rival] += 1 if won else -1
    leads = [lead[player, rival] for player in seated[::2] for rival in seated[1::2]]
    before = tuple(skills.get(player, NEWCOMER) for player in seated)
    return RatedMatch(mode, before, (win_weight(leads), win_weight([-each for each in leads])))


class SqlStandingRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save_result(self, transaction: Transaction, table: Table, match: RatedMatch) -> None:
        assert match.after is not None
        assert table.result is not None
        connection = connection_of(transaction)
        # Locked in the same order on every server. The lock also holds off a deletion.
        existing = select(players.c.id).where(players.c.id.in_(table.people)).order_by(players.c.id)
        seats = [seat.player for seat in table.seats]
        for player in connection.scalars(existing.with_for_update(read=True, key_share=True)).all():
            seat = seats.index(player)
            old, new, won = match.before[seat], match.after[seat], team(seat) == table.winner
            key = {"player_id": player, "mode": match.mode}
            skill = {"mu": new.mu, "sigma": new.sigma, "experience": new.experience}
            values = {**skill, "provisional": matches_to_go(new) > 0}
            first = {"profile": profile_id(player), "wins": int(won), "losses": int(not won)}
            counts = {name: ratings.c[name] + first[name] for name in ("wins", "losses")}
            row = upsert(connection, ratings).values(**key, **values, **first)
            connection.execute(
                row.on_conflict_do_update(index_elements=[*key], set_=values | counts)
            )
            rating = rating_of(new)
            result = {"won": won, "rating": rating, "change": rating - rating_of(old)}
            connection.execute(
                insert(results).values(**key, **result, table_id=table.id, at=table.result.at)
            )

    async def export(self, player: Player) -> list[dict[str, Any]]:
        shown = [results.c.table_id.label("table"), *results.c["at", "won", "rating", "change"]]
        history = select(*shown).where(results.c.player_id == player.id).order_by(results.c.at)
        own = select(ratings).where(ratings.c.player_id == player.id).order_by(ratings.c.mode)
        fields = ("mu", "sigma", "experience", "provisional", "wins", "losses")

        def read(connection: Connection) -> list[dict[str, Any]]:
            return [
                {
                    "mode": row.mode,
                    "rating": rating_of(skill_of(row)),
                    **{name: getattr(row, name) for name in fields},
                    "results": [
                        each._asdict()
                        for each in connection.execute(history.where(results.c.mode == row.mode))
                    ],
                }
                for row in connection.execute(own).all()
            ]

        return await self._database.read(read)

    async def leaders(self, mode: str, limit: int) -> list[Standing]:
        query = _STANDINGS.where(ratings.c.mode == mode, ratings.c.provisional == false())
        return await self._standings(query.order_by(ratings.c.mu.desc()).limit(limit))

    async def of_profile(self, profile: str) -> list[Standing]:
        return await self._standings(_STANDINGS.where(ratings.c.profile == profile))

    async def results(self, player_id: str, mode: str, limit: int) -> list[MatchResult]:
        own = (results.c.player_id == player_id) & (results.c.mode == mode)
        latest = select(results).where(own).order_by(results.c.at.desc()).limit(limit)

        def read(connection: Connection) -> list[MatchResult]:
            found = connection.execute(latest).all()
            named = (
                select(results.c.table_id, players.c.name)
                .join_from(results, rivals, _AGAINST)
                .join(players, players.c.id == rivals.c.player_id)
                .where(own, results.c.at >= (found[-1].at if found else 0), _NOT_BANNED)
            )
            names = defaultdict(list)
            for table_id, name in connection.execute(named):
                names[table_id].append(name)
            return [
                MatchResult(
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
