"""Players' devices, blocks and invitations."""

import time

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text, text

revision = "0003"
down_revision = "0002"


def _player(name: str) -> Column[str]:
    return Column(name, Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    for name in ("banned", "deleted", "seen", "due"):
        op.add_column("players", Column(name, Double))
    # Nobody's last visit is known, so everyone's idle time starts now.
    now = time.time()
    fill = text("UPDATE players SET seen = :seen, due = :due")
    op.get_bind().execute(fill, {"seen": now, "due": now + 90 * 24 * 3600})
    op.create_index("players_due", "players", ["due"])
    op.add_column("tokens", Column("seen", Double))
    op.add_column("tokens", Column("label", Text))
    op.create_table(
        "sign_ins",
        _player("player_id"),
        Column("kind", Text, primary_key=True),
        Column("hash", Text, nullable=False, unique=True),
        Column("created", Double, nullable=False),
        Column("expires", Double),
    )
    op.create_table("blocks", _player("player_id"), _player("blocked_id"))
    op.create_index("blocks_by_blocked", "blocks", ["blocked_id"])
    op.create_table(
        "invitations",
        Column("hash", Text, primary_key=True),
        Column("uses", Integer, nullable=False),
        Column("used", Integer, nullable=False),
        Column("expires", Double, nullable=False),
    )
    op.create_table("switches", Column("name", Text, primary_key=True))
    op.create_index("chat_by_player", "chat", ["player"])
    op.create_index("chat_by_age", "chat", ["at"])
    op.add_column("tables", Column("unplayed", Text))
    for reason in ("closed", "abandoned"):
        # No name can imitate these, since JSON escapes a name's quotes.
        fill = text(
            "UPDATE tables SET unplayed = :reason WHERE state LIKE :ended AND state NOT LIKE :read"
        )
        marks = {"ended": f'%"reason":"{reason}"%', "read": '%"origin":"imported"%'}
        op.get_bind().execute(fill, {"reason": reason, **marks})
    where = text("unplayed IS NOT NULL")
    columns = ["unplayed", "updated"]
    op.create_index(
        "tables_unplayed", "tables", columns, sqlite_where=where, postgresql_where=where
    )
