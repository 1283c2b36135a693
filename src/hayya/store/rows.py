"""A table to and from its rows. The JSON's field names are stored data: rename none of them."""

import json
from dataclasses import fields, replace
from typing import Any

import msgspec
from sqlalchemy import Connection, Double, Row, bindparam, delete, insert, literal, select, update

from hayya.club import lobby, turns
from hayya.club.table import Line, Played, Seat, Settings, Table
from hayya.games import GAMES
from hayya.games.match import deals_of, read_rules, rewound, start, steps, with_source
from hayya.games.protocol import to_plain
from hayya.games.shuffle import Stacked
from hayya.record.model import Ending
from hayya.store import ratings
from hayya.store.database import tell
from hayya.store.prepared import Prepared
from hayya.store.schema.players import players
from hayya.store.schema.tables import chat, decks, members, moves, tables

_COLUMNS = [each.name for each in fields(Table) if each.name in tables.c]
_LOGGED = ["match", "last", "chat"]
_STATE = [each.name for each in fields(Table) if each.name not in _COLUMNS + _LOGGED]

# Every move runs these two.
_UPDATE = Prepared(
    update(tables)
    .where(tables.c.id == bindparam("old_id"), tables.c.revision == bindparam("old_revision"))
    .values({each: bindparam(each.name) for each in tables.columns if not each.primary_key})
)
_LOG = Prepared(insert(moves))
_NEWER = select(tables).where(
    tables.c.id == bindparam("id"), tables.c.revision > bindparam("known")
)
_SAID = select(chat).where(chat.c.table_id == bindparam("id")).order_by(chat.c.number)
_DEALT = (
    select(decks.c.cards)
    .where(decks.c.table_id == bindparam("id"), decks.c.number >= bindparam("known"))
    .order_by(decks.c.number)
)
_PLAYED = (
    select(moves)
    .where(moves.c.table_id == bindparam("id"))
    .where(moves.c.seq >= bindparam("known"), moves.c.seq < bindparam("seq"))
    .order_by(moves.c.seq)
)


def add_table(connection: Connection, table: Table) -> None:
    connection.execute(insert(tables), {"id": table.id, **_row(table)})
    _add_members(connection, table)
    _add_decks(connection, table, 0)
    if table.match and table.seq:
        shared = {"table_id": table.id, "mover": "copied", "at": table.created}
        lines = [
            {"seq": seq, "seat": before.to_move, "move": move, **shared}
            for seq, (before, move, _) in enumerate(steps(table.match))
        ]
        connection.execute(insert(moves), lines)
    if lobby.listed(table):
        tell(connection, lobby.TOPIC)


def save_table(connection: Connection, old: Table, new: Table) -> bool:
    values = {"old_id": old.id, "old_revision": old.revision, **_row(new)}
    if not _UPDATE.run(connection, values):
        return False
    if new.last is not None and new.seq != old.seq:
        last = new.last
        line = {"seat": last.seat, "move": last.move, "mover": last.by, "at": last.at}
        _LOG.run(connection, {"table_id": new.id, "seq": old.seq, **line})
    if new.chat is not old.chat:
        _save_chat(connection, old, new)
    _add_decks(connection, new, len(deals_of(old.match)) if old.match else 0)
    same = (old.seats, old.host) == (new.seats, new.host) or _members(old) == _members(new)
    if not same or old.finished != new.finished:
        connection.execute(delete(members).where(members.c.table_id == new.id))
        _add_members(connection, new)
    if new.status == "finished" and old.status != "finished":
        # Only one write gets past the revision, so this happens exactly once.
        ratings.settle(connection, new)
    tell(connection, topic(new))
    if lobby.headline(old) != lobby.headline(new):
        tell(connection, lobby.TOPIC)
    return True


def topic(table: Table) -> str:
    return f"table {table.id} {table.revision}"


def load_table(connection: Connection, table_id: str, known: Table | None = None) -> Table | None:
    """The table if it is newer than `known`, from which only the rest of the log is played."""
    key = {"id": table_id}
    row = connection.execute(_NEWER, {**key, "known": known.revision if known else -1}).first()
    if row is None:
        return None
    said = tuple(Line(*line[1:]) for line in connection.execute(_SAID, key))
    table = replace(listed(row), chat=said)
    dealer = json.loads(row.state)["dealer"]
    if dealer is None:
        return table
    match, last, seq = (known.match, known.last, known.seq) if known else (None, None, 0)
    stack = [deal.deck for deal in deals_of(match)] if match else []
    dealt = connection.scalars(_DEALT, {**key, "known": len(stack)})
    source = Stacked((*stack, *(tuple(cards.split()) for cards in dealt)), table.shuffler)
    match = with_source(match, source) if match else None
    match = match or start(GAMES[table.game], table.rules, dealer, source)
    standing: list[str] = []
    # The log may have grown since the row was read.
    for line in connection.execute(_PLAYED, {**key, "known": seq, "seq": table.seq}):
        # A takeback is a line of its own, which holds the number of moves that it undoes.
        if line.mover == "takeback":
            if (earlier := int(line.move) - len(standing)) > 0:
                match = rewound(match, len(match.moves) - earlier)
            del standing[-int(line.move) :]
        else:
            standing.append(line.move)
        last = None if line.mover == "copied" else Played(line.seat, line.move, line.mover, line.at)
    for move in standing:
        match = match.play(move)
    return replace(table, match=match, last=last)


def listed(row: Row[Any]) -> Table:
    """A table without its match."""
    state = json.loads(row.state)
    values = {name: state[name] for name in _STATE if name in state}
    values |= {name: getattr(row, name) for name in _COLUMNS}
    values |= {
        "rules": read_rules(GAMES[state["game"]], state["rules"]),
        "settings": Settings(**state["settings"]),
        "seats": tuple(Seat(**seat) for seat in state["seats"]),
        "scores": tuple(state["scores"]),
        "movers": tuple(state["movers"]),
        "removed": tuple(state["removed"]),
        "ending": state["ending"] and Ending(**state["ending"]),
    }
    return Table(**values)


def _row(table: Table) -> dict[str, Any]:
    state = {name: getattr(table, name) for name in _STATE}
    state["dealer"] = table.match.first_dealer if table.match else None
    columns = {name: getattr(table, name) for name in _COLUMNS if name != "id"}
    return {
        **columns,
        "state": msgspec.json.encode(state).decode(),
        "overdue": turns.overdue(table),
        "listed": table.created if lobby.listed(table) else None,
        "unplayed": _unplayed(table),
    }


def _unplayed(table: Table) -> str | None:
    undecided = table.winner is None and table.origin != "imported"
    return table.ending.reason if table.ending and undecided else None


def _save_chat(connection: Connection, old: Table, new: Table) -> None:
    # Lines that no longer show are not kept.
    if gone := [line.number for line in old.chat if line not in new.chat]:
        connection.execute(delete(chat).where(chat.c.table_id == new.id, chat.c.number.in_(gone)))
    for line in new.chat:
        if line not in old.chat:
            connection.execute(insert(chat), {"table_id": new.id, **to_plain(line)})


def _members(table: Table) -> set[str]:
    return {*table.people, table.host}


def _add_members(connection: Connection, table: Table) -> None:
    if table.finished and not table.started:
        return  # A table that closed before its first deal is in nobody's history.
    # Someone who has deleted themselves meanwhile gets no row.
    owners = select(literal(table.id), players.c.id, literal(table.finished, Double))
    owners = owners.where(players.c.id.in_(_members(table)))
    connection.execute(insert(members).from_select(["table_id", "player_id", "finished"], owners))


def _add_decks(connection: Connection, table: Table, known: int) -> None:
    for number, deal in enumerate(deals_of(table.match)[known:] if table.match else (), known):
        values = {"table_id": table.id, "number": number, "cards": " ".join(deal.deck)}
        connection.execute(insert(decks), values)
