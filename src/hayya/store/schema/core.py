"""What the club stores about itself. Each of these has exactly one row."""

from sqlalchemy import Column, Double, Table, Text

from hayya.store.schema.base import metadata

# A random id, which keeps the cookies of two clubs on one host apart.
identity = Table("identity", metadata, Column("id", Text, nullable=False))

# See `club/core/trusted_time.py`.
time_check = Table(
    "time_check",
    metadata,
    Column("at", Double),
    Column("lag", Double, nullable=False),
    Column("pending", Double, nullable=False),
    Column("wait", Double, nullable=False),
)
