"""What servers share about tables in use."""

from sqlalchemy import Column, Double, Table, Text

from hayya.store.schema.base import metadata, table_id

# Each player's last activity at a table, as each server saw it.
visits = Table(
    "visits",
    metadata,
    table_id(),
    Column("server", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("sign", Text, nullable=False),
    Column("seen", Double, nullable=False),
)

# SQLite has no NOTIFY, so commands leave their topics for the server here.
notices = Table("notices", metadata, Column("topic", Text, nullable=False))

# One row: the last time at which clocks were known to run.
heartbeat = Table("pulse", metadata, Column("at", Double, nullable=False))
