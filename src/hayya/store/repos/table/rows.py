"""Reading and writing a table with its members, decks, moves and chat."""

import math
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
from hayya.club.table.log_entries import ChatMessage, LoggedMove
from hayya.club.table.model import Table
from hayya.club.table.move_log import MoveLog
from hayya.games.match import deals_of
from hayya.games.protocol import to_json_data
from hayya.store.db.database import SqlTransaction, publish
from hayya.store.db.prepared import Prepared
from hayya.store.repos.table import codec
from hayya.store.schema.players import players
from hayya.store.schema.table import chat, decks, members, moves, tables


def _prepared_update(*names: str) -> Prepared:
    old = tables.c.id == bindparam("old_id"), tables.c.revision == bindparam("old_revision")
    return Prepared(update(tables).where(*old).values({name: bindparam(name) for name in names}))


# A move changes only these. Setting any other column would rewrite its index too.
_PER_MOVE = "revision", "updated", "state", "deadline", "overdue"
_UPDATE_AFTER_MOVE = _prepared_update(*_PER_MOVE)
_UPDATE = _prepared_update(*_PER_MOVE, "status", "closes", "listed", "unplayed")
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
    connection.execute(
        insert(tables), {"id": table.id, "copied": table.quota_size, **codec.encode(table)}
    )
    _add_members(connection, table)
    _add_decks(connection, table, 0)
    if table.match and table.seq:
        # One row for all of them, since the writer's time must not grow with the match.
        line = {
            "seat": 0,
            "move": " ".join(table.match.moves),
            "mover": "copied",
            "at": table.created,
        }
        _LOG.run(connection, {"table_id": table.id, "seq": 0, **line})
    for handler in handlers.changed:
        handler(SqlTransaction(connection), None, table)


def save_table(
    connection: Connection, old: Table, new: Table, handlers: TableHandlers
) -> Table | None:
    """The table as it was stored, or None if `old` was out of date."""
    if not _update(connection, old, new):
        return None
    if new.last is not None and new.seq != old.seq:
        last = new.last
        line = {"seat": last.seat, "move": last.move, "mover": last.by, "at": last.at}
        _LOG.run(connection, {"table_id": new.id, "seq": old.seq, **line})
    if new.chat is not old.chat:
        _save_chat(connection, old, new)
    _add_decks(connection, new, len(deals_of(old.match)) if old.match else 0)
    same = (old.seats, old.host, old.events) == (new.seats, new.host, new.events)
    same = same or _members(old) == _members(new)
    if not same or old.result != new.result:
        connection.execute(delete(members).where(members.c.table_id == new.id))
        _add_members(connection, new)
    transaction = SqlTransaction(connection)
    if new.result and not old.result:
        # Only one write passes the revision check, so these run exactly once.
        for on_finished in handlers.finished:
            if (amended := on_finished(transaction, new)) is not new:
                _update(connection, new, new := amended)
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
        _update(connection, old, new)
        publish(connection, table_topic(new))
    return [table.id for table in found]


def _update(connection: Connection, old: Table, new: Table) -> bool:
    values = {"old_id": new.id, "old_revision": old.revision, **codec.encode(new)}
    running = old.running and new.running and old.settings is new.settings
    return bool((_UPDATE_AFTER_MOVE if running else _UPDATE).run(connection, values))


def read_table(
    connection: Connection, table_id: str, known: Table | None
) -> tuple[Table, MoveLog] | None:
    """The table without its match, and its log after `known`. None unless it is newer."""
    key = {"id": table_id}
    row = connection.execute(_NEWER, {**key, "known": known.revision if known else -1}).first()
    if row is None:
        return None
    messages = tuple(ChatMessage(*line[1:]) for line in connection.execute(_CHAT, key))
    table = replace(codec.decode(row), chat=messages)
    log = MoveLog([], [], [])
    if table.first_dealer is None:
        return table, log
    known_decks = len(deals_of(known.match)) if known and known.match else 0
    dealt = connection.scalars(_DECKS, {**key, "known": known_decks})
    log.decks.extend(tuple(cards.split()) for cards in dealt)
    # The log may have grown since the row was read.
    span = {"known": known.seq if known else 0, "seq": table.seq}
    for line in connection.execute(_MOVES, key | span):
        if line.mover == "copied":
            log.copied.extend(line.move.split())
        else:
            log.entries.append(LoggedMove(line.seat, line.move, line.mover, line.at))
    return table, log


def read_moves(connection: Connection, table: Table) -> list[LoggedMove]:
    """The table's own entries in the move log."""
    lines = connection.execute(_MOVES, {"id": table.id, "known": 0, "seq": table.seq})
    own = (line for line in lines if line.mover != "copied")
    return [LoggedMove(line.seat, line.move, line.mover, line.at) for line in own]


def _save_chat(connection: Connection, old: Table, new: Table) -> None:
    # Lines that no longer show are not kept.
    if gone := [line.number for line in old.chat if line not in new.chat]:
        connection.execute(delete(chat).where(chat.c.table_id == new.id, chat.c.number.in_(gone)))
    for line in new.chat:
        if line not in old.chat:
            connection.execute(insert(chat), {"table_id": new.id, **to_json_data(line)})


def _members(table: Table) -> tuple[set[str], set[str]]:
    """Those who sit or host, and those whom only the table's events name."""
    present = {*table.people, table.host}
    return present, {each.person.player for each in table.events if each.person} - present


def _add_members(connection: Connection, table: Table) -> None:
    if table.result and table.started is None:
        return  # A table that closed before its first deal is in nobody's history.
    # Someone who has deleted themselves meanwhile gets no row.
    times = (table.result.at, table.result.at) if table.result else (None, math.inf)
    for ids, finished in zip(_members(table), times, strict=True):
        if ids:
            owners = select(literal(table.id), players.c.id, literal(finished, Double))
            owners = owners.where(players.c.id.in_(ids))
            connection.execute(insert(members).from_select(list(members.c.keys()), owners))


def _add_decks(connection: Connection, table: Table, known: int) -> None:
    if new := deals_of(table.match)[known:] if table.match else ():
        rows = [
            {"table_id": table.id, "number": number, "cards": " ".join(deal.deck)}
            for number, deal in enumerate(new, known)
        ]
        connection.execute(insert(decks), rows)
