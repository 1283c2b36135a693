"""Reviews, finished or queued."""

from sqlalchemy import Column, Double, Integer, Table, Text

from hayya.store.schema.base import metadata, partial_index, table_id

reviews = Table(
    "reviews",
    metadata,
    table_id(),
    Column("review", Text),
    Column("status", Text, nullable=False, server_default="done"),
    Column("progress", Double, nullable=False, server_default="1"),
    # From when any server may begin it, once someone has asked for it.
    Column("overdue", Double),
    Column("moves", Integer, nullable=False, server_default="0"),
    # How many reviews its requester had asked for lately. The lowest goes first.
    Column("place", Integer, nullable=False, server_default="0"),
    # The same as `overdue`, for one that nobody has asked for.
    Column("spare", Double),
    partial_index("reviews_spare", "spare"),
    partial_index("reviews_overdue", "overdue"),
)
