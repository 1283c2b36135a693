"""Notifications and Web Push."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text, text

revision = "0011"
down_revision = "0010"


def _to(column: str) -> ForeignKey:
    return ForeignKey(column, ondelete="CASCADE")


def _partial_index(name: str, table: str, column: str) -> None:
    where = text(f"{column} IS NOT NULL")
    op.create_index(name, table, [column], sqlite_where=where, postgresql_where=where)


def upgrade() -> None:
    op.create_table(
        "notifications",
        Column("id", Text, primary_key=True),
        Column("player_id", Text, _to("players.id"), nullable=False),
        Column("kind", Text, nullable=False),
        Column("subject", Text, nullable=False),
        Column("sender_id", Text, _to("players.id")),
        Column("table_id", Text, _to("tables.id")),
        Column("tournament_id", Text),
        Column("details", Text, nullable=False),
        Column("created", Double, nullable=False),
        Column("expires", Double, nullable=False),
        Column("reminder", Boolean, nullable=False),
        Column("seen", Boolean, nullable=False),
        Column("withdrawn", Boolean, nullable=False),
    )
    op.create_index(
        "notifications_by_subject", "notifications", ["subject", "kind", "player_id"], unique=True
    )
    op.create_index("notifications_by_player", "notifications", ["player_id"])
    op.create_index("notifications_by_expiry", "notifications", ["expires"])
    _partial_index("notifications_by_sender", "notifications", "sender_id")
    _partial_index("notifications_by_table", "notifications", "table_id")
    op.create_table(
        "muted_kinds",
        Column("player_id", Text, _to("players.id"), primary_key=True),
        Column("kind", Text, primary_key=True),
    )
    op.create_table(
        "push_subscriptions",
        Column("token_hash", Text, _to("tokens.hash"), primary_key=True),
        Column("endpoint", Text, nullable=False, unique=True),
        Column("p256dh", Text, nullable=False),
        Column("auth", Text, nullable=False),
        Column("service", Text, nullable=False),
        Column("language", Text, nullable=False),
        Column("origin", Text, nullable=False),
        Column("paused_until", Double),
        Column("created", Double, nullable=False),
    )
    op.create_table(
        "pushes",
        Column("id", Text, primary_key=True),
        Column("notification_id", Text, _to("notifications.id"), nullable=False),
        Column("token_hash", Text, _to("push_subscriptions.token_hash"), nullable=False),
        Column("due", Double),
        Column("attempts", Integer, nullable=False),
    )
    _partial_index("pushes_due", "pushes", "due")
    op.create_index("pushes_by_notification", "pushes", ["notification_id"])
    op.create_index("pushes_by_subscription", "pushes", ["token_hash"])
    op.create_table(
        "push_keys",
        Column("name", Text, primary_key=True),
        Column("private_key", Text, nullable=False),
    )
