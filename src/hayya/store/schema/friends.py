"""Friendships, challenges, who is online, who won, and regular tables."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from hayya.store.schema.base import metadata, player_id, table_id

# Two rows for each pair.
friendships = Table(
    "friendships",
    metadata,
    player_id(),
    player_id("friend_id"),
    Column("since", Double, nullable=False),
    Index("friendships_by_friend", "friend_id"),
)

# A row outlasts its refusal or cancellation, so that asking again cannot pester.
friend_requests = Table(
    "friend_requests",
    metadata,
    player_id("sender_id"),
    player_id("recipient_id"),
    # "pending", "cancelled" or "declined". Removing a friend declines them too.
    Column("status", Text, nullable=False),
    Column("at", Double, nullable=False),
    Index("friend_requests_by_recipient", "recipient_id"),
    Index("friend_requests_by_age", "at"),
)

friend_links = Table(
    "friend_links",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("created", Double, nullable=False),
    Index("friend_links_by_player", "player_id", "created"),
    Index("friend_links_by_age", "created"),
)

# Those whose friends do not see when they are online.
hidden_players = Table("hidden_players", metadata, player_id())

# Who is online at each server. Only PostgreSQL has rows. They expire, so they need no foreign key.
online_players = Table(
    "online_players",
    metadata,
    Column("player", Text, primary_key=True),
    Column("server", Text, primary_key=True),
    Column("seen", Double, nullable=False),
)

# An index of the challenges on waiting tables' seats.
challenges = Table(
    "challenges",
    metadata,
    table_id(),
    player_id(),
    Column("sender", Text, nullable=False),
    Column("expires", Double, nullable=False),
    # When to take it off its table: when it expires, or at once if its players have parted.
    Column("due", Double, nullable=False),
    Index("challenges_by_player", "player_id", "sender"),
    Index("challenges_due", "due"),
)

# A row for each person in a match between people that had a winner.
outcomes = Table(
    "outcomes",
    metadata,
    table_id(),
    player_id(),
    Column("won", Boolean, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("with_computer", Boolean, nullable=False),
    Index("outcomes_by_player", "player_id"),
)

regular_tables = Table(
    "regular_tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("game", Text, nullable=False),
    # JSON: the game's options.
    Column("rules", Text, nullable=False),
    Column("turn_seconds", Double),
    Column("running_score", Boolean),
    # When it was kept, called or left.
    Column("used", Double, nullable=False),
    Index("regular_tables_by_use", "used"),
)


def _regular_id(*, primary_key: bool) -> Column[str]:
    key = ForeignKey("regular_tables.id", ondelete="CASCADE")
    return Column("regular_id", Text, key, primary_key=primary_key, nullable=False)


# A seat with neither a player nor a bot is vacant.
regular_seats = Table(
    "regular_seats",
    metadata,
    _regular_id(primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="SET NULL")),
    Column("bot", Text),
    Index("regular_seats_by_player", "player_id"),
)

regular_matches = Table(
    "regular_matches",
    metadata,
    table_id(),
    _regular_id(primary_key=False),
    Index("regular_matches_by_regular", "regular_id"),
)
