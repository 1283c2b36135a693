"""Players, tables and the move log."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def _table_id() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("next_secret", Text, nullable=False),
        Column("created", Double, nullable=False),
    )
    op.create_table(
        "tokens",
        Column("hash", Text, primary_key=True),
        Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
        Column("created", Double, nullable=False),
    )
    op.create_index("tokens_by_player", "tokens", ["player_id"])
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("revision", Integer, nullable=False),
        Column("status", Text, nullable=False),
        Column("closes", Double),
        Column("updated", Double, nullable=False),
        Column("state", Text, nullable=False),
    )
    op.create_index("tables_by_status", "tables", ["status", "closes"])
    op.create_table(
        "members",
        _table_id(),
        Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        Column("finished", Double),
    )
    op.create_index("members_by_player", "members", ["player_id", "finished"])
    op.create_table(
        "decks",
        _table_id(),
        Column("number", Integer, primary_key=True),
        Column("cards", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "moves",
        _table_id(),
        Column("seq", Integer, primary_key=True),
        Column("seat", Integer, nullable=False),
        Column("move", Text, nullable=False),
        Column("mover", Text, nullable=False),
        Column("at", Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "chat",
        _table_id(),
        Column("number", Integer, primary_key=True),
        Column("player", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("text", Text),
        Column("phrase", Text),
        Column("at", Double, nullable=False),
    )
    op.create_table(
        "codes",
        _table_id(),
        Column("code", Text, nullable=False, unique=True),
        Column("expires", Double, nullable=False),
    )
    op.create_table("reviews", _table_id(), Column("review", Text, nullable=False))
    pulse = op.create_table("pulse", Column("at", Double, nullable=False))
    op.bulk_insert(pulse, [{"at": 0.0}])
