"""The database as it is today. Every change here needs a migration."""

from hayya.store.schema import players, rated, tables
from hayya.store.schema.base import metadata

__all__ = ["metadata", "players", "rated", "tables"]
