"""Reading and writing a table with its members, decks, moves and chat."""

from collections.abc import Callable
from dataclasses import replace

from sqlalchemy import (
    ColumnElement,
    Connection,
    Double,
    bindparam,
    delete,
    insert,
    literal,
    select,
    update,
)

from hayya.club.live.repository import TableHandlers, table_topic
from hayya.club.table.model import ChatMessage, LoggedMove, Table
from hayya.games import GAMES
from hayya.games.match import deals_of, rewound, start, steps, with_source
from hayya.games.protocol import to_plain
from hayya.games.shuffle import Stacked
from hayya.store.db.database import SqlTransaction, publish
from hayya.store.db.prepared import Prepared
from hayya.store.repos.table import codec
from hayya.store.schema.players import players
from hayya.store.schema.table import chat, decks, members, moves, tables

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
_CHAT = select(chat).where(chat.c.table_id == bindparam("id")).order_by(chat.c.number)
_DECKS = (
    select(decks.c.cards)
    .where(decks.c.table_id == bindparam("id"), decks.c.number >= bindparam("known"))
    .order_by(decks.c.number)
)
_MOVES = (
    select(moves)
    .where(moves.c.table_id == bindparam("id"))
    .where(moves.c.seq >= bindparam("known"), moves.c.seq < bindparam("seq"))
    .order_by(moves.c.seq)
)


def add_table(connection: Connection, table: Table, handlers: TableHandlers) -> None:
    connection.execute(insert(tables), {"id": table.id, **codec.encode(table)})
    _add_members(connection, table)
    _add_decks(connection, table, 0)
    if table.match and table.seq:
        shared = {"table_id": table.id, "mover": "copied", "at": table.created}
        lines = [
            {"seq": seq, "seat": before.to_move, "move": move, **shared}
            for seq, (before, move, _) in enumerate(steps(table.match))
        ]
        connection.execute(insert(moves), lines)
    for handler in handlers.changed:
        handler(SqlTransaction(connection), None, table)


def save_table(
    connection: Connection, old: Table, new: Table, handlers: TableHandlers
) -> Table | None:
    """The table as it was stored, or None if `old` was out of date."""
    if not _update(connection, old.revision, new):
        return None
    if new.last is not None and new.seq != old.seq:
        last = new.last
        line = {"seat": last.seat, "move": last.move, "mover": last.by, "at": last.at}
        _LOG.run(connection, {"table_id": new.id, "seq": old.seq, **line})
    if new.chat is not old.chat:
        _save_chat(connection, old, new)
    _add_decks(connection, new, len(deals_of(old.match)) if old.match else 0)
    same = (old.seats, old.host) == (new.seats, new.host) or _members(old) == _members(new)
    if not same or old.result != new.result:
        connection.execute(delete(members).where(members.c.table_id == new.id))
        _add_members(connection, new)
    transaction = SqlTransaction(connection)
    if new.result and not old.result:
        # Only one write passes the revision check, so these run exactly once.
        for on_finished in handlers.finished:
            if (amended := on_finished(transaction, new)) is not new:
                _update(connection, new.revision, new := amended)
    for on_changed in handlers.changed:
        on_changed(transaction, old, new)
    publish(connection, table_topic(new))
    return new


def rewrite_tables(
    connection: Connection, which: ColumnElement[bool], change: Callable[[Table], Table]
) -> list[str]:
    """Change tables' own rows without loading their matches or running handlers."""
    locked = select(tables).where(which).order_by(tables.c.id).with_for_update()
    found = [codec.decode(row) for row in connection.execute(locked)]
    for old in found:
        new = replace(change(old), revision=old.revision + 1)
        _update(connection, old.revision, new)
        publish(connection, table_topic(new))
    return [table.id for table in found]


def _update(connection: Connection, old_revision: int, new: Table) -> bool:
    values = {"old_id": new.id, "old_revision": old_revision, **codec.encode(new)}
    return bool(_UPDATE.run(connection, values))


def load_table(connection: Connection, table_id: str, known: Table | None = None) -> Table | None:
    """The table if it is newer than `known`, replaying only the moves after it."""
    key = {"id": table_id}
    row = connection.execute(_NEWER, {**key, "known": known.revision if known else -1}).first()
    if row is None:
        return None
    messages = tuple(ChatMessage(*line[1:]) for line in connection.execute(_CHAT, key))
    table = replace(codec.decode(row), chat=messages)
    if (dealer := table.first_dealer) is None:
        return table
    match, last, seq = (known.match, known.last, known.seq) if known else (None, None, 0)
    stack = [deal.deck for deal in deals_of(match)] if match else []
    dealt = connection.scalars(_DECKS, {**key, "known": len(stack)})
    source = Stacked((*stack, *(tuple(cards.split()) for cards in dealt)), table.shuffler)
    match = with_source(match, source) if match else None
    match = match or start(GAMES[table.game], table.rules, dealer, source)
    pending: list[str] = []
    # The log may have grown since the row was read.
    for line in connection.execute(_MOVES, {**key, "known": seq, "seq": table.seq}):
        # A takeback is a line of its own, which holds the number of moves that it undoes.
        if line.mover == "takeback":
            if (earlier := int(line.move) - len(pending)) > 0:
                match = rewound(match, len(match.moves) - earlier)
            del pending[-int(line.move) :]
        else:
            pending.append(line.move)
        last = (
            None
            if line.mover == "copied"
            else LoggedMove(line.seat, line.move, line.mover, line.at)
        )
    for move in pending:
        match = match.play(move)
    return replace(table, match=match, last=last)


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
    if table.result and table.started is None:
        return  # A table that closed before its first deal is in nobody's history.
    # Someone who has deleted themselves meanwhile gets no row.
    finished = literal(table.result.at if table.result else None, Double)
    owners = select(literal(table.id), players.c.id, finished)
    owners = owners.where(players.c.id.in_(_members(table)))
    connection.execute(insert(members).from_select(["table_id", "player_id", "finished"], owners))


def _add_decks(connection: Connection, table: Table, known: int) -> None:
    for number, deal in enumerate(deals_of(table.match)[known:] if table.match else (), known):
        values = {"table_id": table.id, "number": number, "cards": " ".join(deal.deck)}
        connection.execute(insert(decks), values)
