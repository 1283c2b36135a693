"""Administrators, their links, their log, and the club's name."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Table, Text

from hayya.store.schema.base import metadata, player_id

administrators = Table(
    "administrators", metadata, player_id(), Column("since", Double, nullable=False)
)

admin_links = Table(
    "admin_links",
    metadata,
    Column("hash", Text, primary_key=True),
    # Null for a command's.
    Column("made_by", Text, ForeignKey("players.id", ondelete="CASCADE")),
    Column("expires", Double, nullable=False),
    Index("admin_links_by_maker", "made_by"),
)

# It holds no player's name, so an entry can stay when its players are deleted.
admin_log = Table(
    "admin_log",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Column("act", Text, nullable=False),
    Column("by_command", Boolean, nullable=False),
    Column("actor_id", Text, ForeignKey("players.id", ondelete="SET NULL")),
    Column("player_id", Text, ForeignKey("players.id", ondelete="SET NULL")),
    Column("detail", Text, nullable=False),
    Index("admin_log_by_time", "at"),
    Index("admin_log_by_actor", "actor_id"),
    Index("admin_log_by_player", "player_id"),
)

settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
