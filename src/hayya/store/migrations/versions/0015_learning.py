"""Results in lessons and puzzles, and own puzzles."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.create_table(
        "learning_results",
        Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        Column("game", Text, primary_key=True),
        Column("kind", Text, primary_key=True),
        Column("item", Text, primary_key=True),
        Column("at", Double, nullable=False),
        Column("value", Integer, nullable=False),
    )
    op.create_table(
        "own_puzzles",
        Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        Column("id", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), nullable=False),
        Column("created", Double, nullable=False),
        Column("puzzle", Text, nullable=False),
    )
    op.create_index("own_puzzles_by_table", "own_puzzles", ["table_id"])
