"""Tournaments, and the people in them."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from hayya.store.schema.base import metadata, partial_index

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("updated", Double, nullable=False),
    Column("played", Boolean, nullable=False),
    # When its next job is due.
    Column("due", Double),
    # JSON: see `club/tournaments/model.py`.
    Column("state", Text, nullable=False),
    Index("tournaments_by_age", "played", "updated"),
    partial_index("tournaments_due", "due"),
)

# Every name and player id is here and not in the JSON, so deleting a player leaves neither.
tournament_people = Table(
    "tournament_people",
    metadata,
    Column(
        "tournament_id", Text, ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True
    ),
    Column("id", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE")),
    Column("listed_name", Text),
    Index("tournament_people_by_player", "player_id"),
)
