"""Notifications, push subscriptions, the outbox of pushes, and the club's VAPID key."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from hayya.store.schema.base import metadata, partial_index, player_id

notifications = Table(
    "notifications",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("kind", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("sender_id", Text, ForeignKey("players.id", ondelete="CASCADE")),
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE")),
    # No foreign key: checking it would lock the tournament after a table, the reverse of its edits.
    Column("tournament_id", Text),
    # JSON: see `club/notifications/model.py`.
    Column("details", Text, nullable=False),
    Column("created", Double, nullable=False),
    Column("expires", Double, nullable=False),
    Column("reminder", Boolean, nullable=False),
    Column("seen", Boolean, nullable=False),
    # It is kept only for the pushes that take it off the player's devices.
    Column("withdrawn", Boolean, nullable=False),
    Index("notifications_by_subject", "subject", "kind", "player_id", unique=True),
    Index("notifications_by_player", "player_id"),
    Index("notifications_by_expiry", "expires"),
    partial_index("notifications_by_sender", "sender_id"),
    partial_index("notifications_by_table", "table_id"),
)

muted_kinds = Table("muted_kinds", metadata, player_id(), Column("kind", Text, primary_key=True))

# A device has at most one, which ends with its token.
push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("token_hash", Text, ForeignKey("tokens.hash", ondelete="CASCADE"), primary_key=True),
    Column("endpoint", Text, nullable=False, unique=True),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("service", Text, nullable=False),
    Column("language", Text, nullable=False),
    # The club's address as that browser has it.
    Column("origin", Text, nullable=False),
    # Its push service has asked for a rest until then.
    Column("paused_until", Double),
    Column("created", Double, nullable=False),
)

pushes = Table(
    "pushes",
    metadata,
    Column("id", Text, primary_key=True),
    Column(
        "notification_id", Text, ForeignKey("notifications.id", ondelete="CASCADE"), nullable=False
    ),
    Column(
        "token_hash",
        Text,
        ForeignKey("push_subscriptions.token_hash", ondelete="CASCADE"),
        nullable=False,
    ),
    # When to send it, or when a server's lease on it ends. Null once it has been sent.
    Column("due", Double),
    Column("attempts", Integer, nullable=False),
    partial_index("pushes_due", "due"),
    Index("pushes_by_notification", "notification_id"),
    Index("pushes_by_subscription", "token_hash"),
)

# At most one row, made when the first browser asks to subscribe.
push_keys = Table(
    "push_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("private_key", Text, nullable=False),
)
