"""The club's id, its trusted time, and what quotas and the review queue need to know."""

import secrets

from alembic import op
from sqlalchemy import Column, Double, Integer, Text

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    identity = op.create_table("identity", Column("id", Text, nullable=False))
    op.bulk_insert(identity, [{"id": secrets.token_hex(4)}])
    op.create_table(
        "time_check",
        Column("at", Double),
        Column("lag", Double, nullable=False),
        Column("pending", Double, nullable=False),
        Column("wait", Double, nullable=False),
    )
    # The latest visit stands for the last check, so even the first start notices a wrong date.
    op.execute("INSERT INTO time_check SELECT max(seen), 0, 0, 0 FROM players")
    op.add_column("tables", Column("copied", Integer))
    op.add_column("reviews", Column("moves", Integer, nullable=False, server_default="0"))
    op.add_column("reviews", Column("place", Integer, nullable=False, server_default="0"))
