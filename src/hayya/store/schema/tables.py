"""Tables, and all that belongs to one."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, Table, Text, text

from hayya.store.schema.base import metadata, table_id


def _sparse(name: str, *columns: str, having: str | None = None) -> Index:
    """An index of only those rows that have a value in one column, by default its last."""
    where = text(f"{having or columns[-1]} IS NOT NULL")
    return Index(name, *columns, sqlite_where=where, postgresql_where=where)


tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("closes", Double),
    Column("updated", Double, nullable=False),
    # JSON: whatever no query looks for.
    Column("state", Text, nullable=False),
    Column("deadline", Double),
    # When any server may take over the table's next duty, a bot's turn or a timeout.
    Column("overdue", Double),
    # When it was made, while it is in the lobby.
    Column("listed", Double),
    # "closed" or "abandoned", for a table that ended here without a result.
    Column("unplayed", Text),
    _sparse("tables_unplayed", "unplayed", "updated", having="unplayed"),
    Index("tables_by_status", "status", "closes"),
    _sparse("tables_overdue", "overdue"),
    _sparse("tables_listed", "status", "listed"),
)

# Who sits at or hosts each table.
members = Table(
    "members",
    metadata,
    table_id(),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("finished", Double),
    Index("members_by_player", "player_id", "finished"),
)

# The real order of every deck, so that a match replays after any change to the shuffle.
decks = Table(
    "decks",
    metadata,
    table_id(),
    Column("number", Integer, primary_key=True),
    Column("cards", Text, nullable=False),
    sqlite_with_rowid=False,
)

moves = Table(
    "moves",
    metadata,
    table_id(),
    Column("seq", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("move", Text, nullable=False),
    Column("mover", Text, nullable=False),
    Column("at", Double, nullable=False),
    sqlite_with_rowid=False,
)

chat = Table(
    "chat",
    metadata,
    table_id(),
    Column("number", Integer, primary_key=True),
    Column("player", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("text", Text),
    Column("phrase", Text),
    Column("at", Double, nullable=False),
)

codes = Table(
    "codes",
    metadata,
    table_id(),
    Column("code", Text, nullable=False, unique=True),
    Column("expires", Double, nullable=False),
)

reviews = Table(
    "reviews",
    metadata,
    table_id(),
    Column("review", Text),
    Column("status", Text, nullable=False, server_default="done"),
    Column("progress", Double, nullable=False, server_default="1"),
    # From when any server may begin it.
    Column("overdue", Double),
    _sparse("reviews_overdue", "overdue"),
)

# The last sign that each of several servers had of each player at a table.
visits = Table(
    "visits",
    metadata,
    table_id(),
    Column("server", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("sign", Text, nullable=False),
    Column("seen", Double, nullable=False),
)

# SQLite has no NOTIFY, so the host's commands leave word for the server here.
notices = Table("notices", metadata, Column("topic", Text, nullable=False))

# One row: the last time at which clocks were known to run.
pulse = Table("pulse", metadata, Column("at", Double, nullable=False))
