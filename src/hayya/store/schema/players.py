"""Players, their devices and blocks, and invitations."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text, false

from hayya.store.schema.base import metadata, player_id

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    # For the next table that this player makes, so that its commitment can be shown first.
    Column("next_secret", Text, nullable=False),
    Column("created", Double, nullable=False),
    # Also set for someone who is being deleted: neither is paired or ranked.
    Column("banned", Double),
    Column("deleted", Double),
    Column("seen", Double),
    # When to check whether this player is to be deleted.
    Column("due", Double),
    Column("program", Boolean, nullable=False, server_default=false()),
    Column("picture", Text),
    Index("players_due", "due"),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("created", Double, nullable=False),
    Column("seen", Double),
    # The browser and its system, such as "Firefox · Android".
    Column("label", Text),
    Index("tokens_by_player", "player_id"),
)

# What signs another device in: a player has at most one link and one recovery code.
sign_ins = Table(
    "sign_ins",
    metadata,
    player_id(),
    Column("kind", Text, primary_key=True),
    Column("hash", Text, nullable=False, unique=True),
    Column("created", Double, nullable=False),
    Column("expires", Double),
)

blocks = Table(
    "blocks",
    metadata,
    player_id(),
    player_id("blocked_id"),
    Index("blocks_by_blocked", "blocked_id"),
)

invitations = Table(
    "invitations",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("uses", Integer, nullable=False),
    Column("used", Integer, nullable=False),
    Column("expires", Double, nullable=False),
)

# The club's settings that are switched on.
switches = Table("switches", metadata, Column("name", Text, primary_key=True))
