"""Matches played offline."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Text

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "offline_matches",
        Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        Column("table_id", Text, primary_key=True),
    )
