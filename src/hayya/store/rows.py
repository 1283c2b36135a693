"""A table to and from its rows. The JSON's field names are stored data: rename none of them."""

import json
from dataclasses import fields, replace
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, insert, select, update

from hayya.club.table import Line, Played, Seat, Settings, Table
from hayya.games import GAMES
from hayya.games.match import deals_of, read_rules, start, steps
from hayya.games.protocol import to_plain
from hayya.games.shuffle import Stacked
from hayya.record.model import Ending
from hayya.store.schema import chat, decks, members, moves, tables

_COLUMNS = [column.name for column in tables.columns if column.name != "state"]
_LOGGED = ["match", "last", "chat"]
_STATE = [each.name for each in fields(Table) if each.name not in _COLUMNS + _LOGGED]

# Built once, since every move runs them.
_UPDATE = update(tables).where(
    tables.c.id == bindparam("old_id"), tables.c.revision == bindparam("old_revision")
)
_LOG = insert(moves)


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
        connection.execute(_LOG, lines)


def save_table(connection: Connection, old: Table, new: Table) -> bool:
    values = {"old_id": old.id, "old_revision": old.revision, **_row(new)}
    if not connection.execute(_UPDATE, values).rowcount:
        return False
    if new.last is not None and new.seq != old.seq:
        last = new.last
        line = {"seat": last.seat, "move": last.move, "mover": last.by, "at": last.at}
        connection.execute(_LOG, {"table_id": new.id, "seq": old.seq, **line})
    if new.chat is not old.chat:
        connection.execute(insert(chat), {"table_id": new.id, **to_plain(new.chat[-1])})
        # Lines that no longer show are not kept.
        gone = (chat.c.table_id == new.id) & (chat.c.number < new.chat[0].number)
        connection.execute(delete(chat).where(gone))
    _add_decks(connection, new, len(deals_of(old.match)) if old.match else 0)
    if (_members(old), old.finished) != (_members(new), new.finished):
        connection.execute(delete(members).where(members.c.table_id == new.id))
        _add_members(connection, new)
    return True


def load_table(connection: Connection, table_id: str) -> Table | None:
    row = connection.execute(select(tables).where(tables.c.id == table_id)).first()
    if row is None:
        return None
    said = select(chat).where(chat.c.table_id == table_id).order_by(chat.c.number)
    table = replace(listed(row), chat=tuple(Line(*line[1:]) for line in connection.execute(said)))
    dealer = json.loads(row.state)["dealer"]
    if dealer is None:
        return table
    dealt = select(decks.c.cards).where(decks.c.table_id == table_id).order_by(decks.c.number)
    stack = tuple(tuple(cards.split()) for cards in connection.scalars(dealt))
    match = start(GAMES[table.game], table.rules, dealer, Stacked(stack, table.shuffler))
    standing: list[str] = []
    last = None
    log = select(moves).where(moves.c.table_id == table_id).order_by(moves.c.seq)
    for line in connection.execute(log):
        # A takeback is a line of its own, which holds the number of moves that it undoes.
        if line.mover == "takeback":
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
    state = {name: to_plain(getattr(table, name)) for name in _STATE}
    state["dealer"] = table.match.first_dealer if table.match else None
    columns = {name: getattr(table, name) for name in _COLUMNS if name != "id"}
    return {**columns, "state": json.dumps(state, separators=(",", ":"))}


def _members(table: Table) -> set[str]:
    return {*table.people, table.host}


def _add_members(connection: Connection, table: Table) -> None:
    if table.finished and not table.started:
        return  # A table that closed before its first deal is in nobody's history.
    shared = {"table_id": table.id, "finished": table.finished}
    connection.execute(insert(members), [{"player_id": each, **shared} for each in _members(table)])


def _add_decks(connection: Connection, table: Table, known: int) -> None:
    for number, deal in enumerate(deals_of(table.match)[known:] if table.match else (), known):
        values = {"table_id": table.id, "number": number, "cards": " ".join(deal.deck)}
        connection.execute(insert(decks), values)
