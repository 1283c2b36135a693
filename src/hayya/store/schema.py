"""The database as it is today. Every change here needs a migration."""

from sqlalchemy import (
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()


def _table_id() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    # For the next table that this player makes, so that its commitment can be shown first.
    Column("next_secret", Text, nullable=False),
    Column("created", Double, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("created", Double, nullable=False),
    Index("tokens_by_player", "player_id"),
)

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
    Index("tables_by_status", "status", "closes"),
)

# Who sits at or hosts each table.
members = Table(
    "members",
    metadata,
    _table_id(),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("finished", Double),
    Index("members_by_player", "player_id", "finished"),
)

# The real order of every deck, so that a match replays after any change to the shuffle.
decks = Table(
    "decks",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True),
    Column("cards", Text, nullable=False),
    sqlite_with_rowid=False,
)

moves = Table(
    "moves",
    metadata,
    _table_id(),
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
    _table_id(),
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
    _table_id(),
    Column("code", Text, nullable=False, unique=True),
    Column("expires", Double, nullable=False),
)

reviews = Table("reviews", metadata, _table_id(), Column("review", Text, nullable=False))

# One row: the last time at which clocks were known to run.
pulse = Table("pulse", metadata, Column("at", Double, nullable=False))
