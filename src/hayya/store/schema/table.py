"""Tables, with their members, decks, moves and chat."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, Table, Text

from hayya.store.schema.base import metadata, partial_index, table_id

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("closes", Double),
    Column("updated", Double, nullable=False),
    # JSON, written by `repos/table/codec.py`: whatever no query filters on.
    Column("state", Text, nullable=False),
    Column("deadline", Double),
    # When any server may take over the table's scheduled move.
    Column("overdue", Double),
    # When it was made, while it is in the lobby.
    Column("listed", Double),
    # "closed" or "abandoned", for a table that ended here without a result.
    Column("unplayed", Text),
    # What an import or a retry counts toward its owner's quota.
    Column("copied", Integer),
    partial_index("tables_unplayed", "unplayed", "updated", having="unplayed"),
    Index("tables_by_status", "status", "closes"),
    partial_index("tables_overdue", "overdue"),
    partial_index("tables_listed", "status", "listed"),
)

# Who sits at or hosts each table, or is named in its events.
members = Table(
    "members",
    metadata,
    table_id(),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    # Until the table ends it is null, or infinity for someone who has lost their seat there.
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

Index("chat_by_player", chat.c.player)
Index("chat_by_age", chat.c.at)
