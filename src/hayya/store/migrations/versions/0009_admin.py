"""Administrators, their links, their log, and the club's name."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Text

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "administrators",
        Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        Column("since", Double, nullable=False),
    )
    op.create_table(
        "admin_links",
        Column("hash", Text, primary_key=True),
        Column("made_by", Text, ForeignKey("players.id", ondelete="CASCADE")),
        Column("expires", Double, nullable=False),
    )
    op.create_index("admin_links_by_maker", "admin_links", ["made_by"])
    op.create_table(
        "admin_log",
        Column("id", Text, primary_key=True),
        Column("at", Double, nullable=False),
        Column("act", Text, nullable=False),
        Column("by_command", Boolean, nullable=False),
        Column("actor_id", Text, ForeignKey("players.id", ondelete="SET NULL")),
        Column("player_id", Text, ForeignKey("players.id", ondelete="SET NULL")),
        Column("detail", Text, nullable=False),
    )
    op.create_index("admin_log_by_time", "admin_log", ["at"])
    op.create_index("admin_log_by_actor", "admin_log", ["actor_id"])
    op.create_index("admin_log_by_player", "admin_log", ["player_id"])
    op.create_table(
        "settings",
        Column("name", Text, primary_key=True),
        Column("value", Text, nullable=False),
    )
