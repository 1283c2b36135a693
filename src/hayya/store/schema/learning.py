"""Results in lessons and puzzles, and the puzzles made of a player's blunders."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, Table, Text

from hayya.store.schema.base import metadata, player_id

learning_results = Table(
    "learning_results",
    metadata,
    player_id(),
    Column("game", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("item", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Column("value", Integer, nullable=False),
)

own_puzzles = Table(
    "own_puzzles",
    metadata,
    player_id(),
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), nullable=False),
    Column("created", Double, nullable=False),
    Column("puzzle", Text, nullable=False),
    Index("own_puzzles_by_table", "table_id"),
)
