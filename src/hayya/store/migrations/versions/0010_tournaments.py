"""Tournaments."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text, text

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "tournaments",
        Column("id", Text, primary_key=True),
        Column("revision", Integer, nullable=False),
        Column("updated", Double, nullable=False),
        Column("played", Boolean, nullable=False),
        Column("due", Double),
        Column("state", Text, nullable=False),
    )
    op.create_index("tournaments_by_age", "tournaments", ["played", "updated"])
    where = text("due IS NOT NULL")
    op.create_index(
        "tournaments_due", "tournaments", ["due"], sqlite_where=where, postgresql_where=where
    )
    op.create_table(
        "tournament_people",
        Column(
            "tournament_id",
            Text,
            ForeignKey("tournaments.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        Column("id", Text, primary_key=True),
        Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE")),
        Column("listed_name", Text),
    )
    op.create_index("tournament_people_by_player", "tournament_people", ["player_id"])
