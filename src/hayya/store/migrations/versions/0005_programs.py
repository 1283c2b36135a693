"""Guests who are programs."""

from alembic import op
from sqlalchemy import Boolean, Column, false

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("players", Column("program", Boolean, nullable=False, server_default=false()))
