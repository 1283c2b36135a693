"""The queue and the ratings."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0004"
down_revision = "0003"


def _player_id() -> Column[str]:
    return Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "tickets",
        _player_id(),
        Column("mode", Text, nullable=False),
        Column("party", Text),
        Column("since", Double, nullable=False),
        Column("seen", Double, nullable=False),
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE")),
        Column("due", Double),
    )
    op.create_index("tickets_by_party", "tickets", ["party"])
    op.create_index("tickets_by_table", "tickets", ["table_id", "seen"])
    op.create_index("tickets_due", "tickets", ["due"])
    op.create_table(
        "ratings",
        _player_id(),
        Column("mode", Text, primary_key=True),
        Column("profile", Text, nullable=False),
        Column("mu", Double, nullable=False),
        Column("sigma", Double, nullable=False),
        Column("experience", Double, nullable=False),
        Column("provisional", Boolean, nullable=False),
        Column("wins", Integer, nullable=False),
        Column("losses", Integer, nullable=False),
    )
    op.create_index("ratings_by_profile", "ratings", ["profile"])
    op.create_index("ratings_in_order", "ratings", ["mode", "provisional", "mu"])
    op.create_table(
        "results",
        Column("table_id", Text, primary_key=True),
        _player_id(),
        Column("mode", Text, nullable=False),
        Column("at", Double, nullable=False),
        Column("won", Boolean, nullable=False),
        Column("rating", Integer, nullable=False),
        Column("change", Integer, nullable=False),
    )
    op.create_index("results_by_player", "results", ["player_id", "mode", "at"])
