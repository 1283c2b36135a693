"""Ratings: read when a table is found, and written with the change that ends its match."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select, update

from hayya.club.rated.profiles import profile_id
from hayya.club.rated.stakes import NEWCOMER, REPEAT_SECONDS, Skill, Stakes, rating, to_go, weight
from hayya.club.rated.storage import PRESENT_SECONDS
from hayya.club.table import Table
from hayya.games.cards import team
from hayya.store.database import upsert
from hayya.store.schema.players import players
from hayya.store.schema.rated import ratings, results, tickets

rivals = results.alias("rivals")
AGAINST = (rivals.c.table_id == results.c.table_id) & (rivals.c.won != results.c.won)


def skill_of(row: Row[Any]) -> Skill:
    return Skill(mu=row.mu, sigma=row.sigma, experience=row.experience)


def stakes_of(connection: Connection, seated: Sequence[str], mode: str, now: float) -> Stakes:
    own = select(ratings).where(ratings.c.player_id.in_(seated), ratings.c.mode == mode)
    skills = {row.player_id: skill_of(row) for row in connection.execute(own)}
    met = (
        select(results.c.player_id, rivals.c.player_id, results.c.won)
        .join(rivals, AGAINST)
        .where(results.c.player_id.in_(seated[::2]), results.c.mode == mode)
        .where(results.c.at > now - REPEAT_SECONDS)
    )
    lead: Counter[tuple[str, str]] = Counter()
    for player, rival, won in connection.execute(met):
        lead[player, rival] += 1 if won else -1
    leads = [lead[player, rival] for player in seated[::2] for rival in seated[1::2]]
    return Stakes(
        mode=mode,
        before=[skills.get(player, NEWCOMER) for player in seated],
        after=None,
        timeouts=[0] * len(seated),
        weights=[weight(leads), weight([-each for each in leads])],
    )


def settle(connection: Connection, table: Table) -> None:
    """Called once for every table that ends."""
    if table.rated is None:
        return
    # In one order on every server. The lock also holds off a deletion until this is stored.
    living = select(players.c.id).where(players.c.id.in_(table.people)).order_by(players.c.id)
    owners = connection.scalars(living.with_for_update(read=True, key_share=True)).all()
    _release_tickets(connection, table)
    if (after := table.rated["after"]) is None:
        return
    seats = [seat.player for seat in table.seats]
    for player in owners:
        seat = seats.index(player)
        old, new, won = table.rated["before"][seat], after[seat], team(seat) == table.winner
        key = {"player_id": player, "mode": table.rated["mode"]}
        skill = {**new, "provisional": to_go(new) > 0}
        first = {"profile": profile_id(player), "wins": int(won), "losses": int(not won)}
        counts = {name: ratings.c[name] + first[name] for name in ("wins", "losses")}
        row = upsert(connection, ratings).values(**key, **skill, **first)
        connection.execute(row.on_conflict_do_update(index_elements=[*key], set_=skill | counts))
        result = {"won": won, "rating": rating(new), "change": rating(new) - rating(old)}
        connection.execute(
            insert(results).values(**key, **result, table_id=table.id, at=table.finished)
        )


def _release_tickets(connection: Connection, table: Table) -> None:
    here = tickets.c.table_id == table.id
    if table.started is None:
        # Whoever came goes back to their place in the queue.
        came = [seat.player for seat in table.seats if seat.ready]
        kept, seen = tickets.c.player_id.in_(came), table.updated
    else:
        # Partners stay together, and are paired again once both have asked.
        kept, seen = tickets.c.party.is_not(None), table.updated - PRESENT_SECONDS
    connection.execute(update(tickets).where(here, kept).values(table_id=None, due=None, seen=seen))
    connection.execute(delete(tickets).where(here))


def export(connection: Connection, player_id: str) -> list[dict[str, Any]]:
    """A player's ratings and their history, ready for JSON."""
    shown = [results.c.table_id.label("table"), *results.c["at", "won", "rating", "change"]]
    history = select(*shown).where(results.c.player_id == player_id).order_by(results.c.at)
    own = select(ratings).where(ratings.c.player_id == player_id).order_by(ratings.c.mode)
    return [
        {
            "mode": row.mode,
            "rating": rating(skill_of(row)),
            **skill_of(row),
            "provisional": row.provisional,
            "wins": row.wins,
            "losses": row.losses,
            "results": [
                each._asdict()
                for each in connection.execute(history.where(results.c.mode == row.mode))
            ],
        }
        for row in connection.execute(own).all()
    ]
