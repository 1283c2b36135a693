"""Players and their devices."""

from sqlalchemy import Column, Double, ForeignKey, Index, Table, Text

from hayya.store.schema.base import metadata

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
