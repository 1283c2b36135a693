"""Short codes."""

from sqlalchemy import Column, Double, Table, Text

from hayya.store.schema.base import metadata, table_id

codes = Table(
    "codes",
    metadata,
    table_id(),
    Column("code", Text, nullable=False, unique=True),
    Column("expires", Double, nullable=False),
)
