"""The database as it is today. Every change here needs a migration."""

from hayya.store.schema import (
    admin,
    core,
    friends,
    learning,
    live,
    lobby,
    notifications,
    offline,
    players,
    progress,
    rated,
    reviews,
    table,
    tournaments,
)
from hayya.store.schema.base import metadata

__all__ = [
    "admin",
    "core",
    "friends",
    "learning",
    "live",
    "lobby",
    "metadata",
    "notifications",
    "offline",
    "players",
    "progress",
    "rated",
    "reviews",
    "table",
    "tournaments",
]
