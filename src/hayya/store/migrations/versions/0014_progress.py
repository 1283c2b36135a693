"""Players' progress, and reviews that nobody has asked for."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text, text

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("reviews", Column("spare", Double))
    where = text("spare IS NOT NULL")
    op.create_index(
        "reviews_spare", "reviews", ["spare"], sqlite_where=where, postgresql_where=where
    )
    # These lack each move's options. They are shown until they have been made again.
    op.execute("UPDATE reviews SET status = 'none' WHERE status = 'done'")
    op.create_table(
        "progress_matches",
        Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        Column("table_id", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("finished", Double, nullable=False),
        Column("opponents", Text, nullable=False),
        Column("won", Boolean),
        Column("assisted", Boolean, nullable=False),
        Column("decisions", Integer),
        Column("deals", Integer),
        Column("accuracy", Double),
        Column("points_lost", Double),
        Column("mistakes", Text),
    )
    op.create_index("progress_matches_by_table", "progress_matches", ["table_id"])
