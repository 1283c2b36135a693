"""What each finished match adds to a player's progress."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text

from hayya.store.schema.base import metadata, player_id

progress_matches = Table(
    "progress_matches",
    metadata,
    player_id(),
    # No foreign key, so that the row outlasts its table.
    Column("table_id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("finished", Double, nullable=False),
    Column("opponents", Text, nullable=False),
    Column("won", Boolean),
    Column("assisted", Boolean, nullable=False),
    # These are null until the match is reviewed. `mistakes` is JSON.
    Column("decisions", Integer),
    Column("deals", Integer),
    Column("accuracy", Double),
    Column("points_lost", Double),
    Column("mistakes", Text),
    Index("progress_matches_by_table", "table_id"),
)
