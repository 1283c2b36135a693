"""Ratings, written with the change that ends their match."""

from typing import Any

from sqlalchemy import Connection

from hayya.club.table import Table


def settle(connection: Connection, table: Table) -> None:
    """Called once for every table that ends."""


def export(connection: Connection, player_id: str) -> list[dict[str, Any]]:
    """A player's ratings and their history, ready for JSON."""
    return []
