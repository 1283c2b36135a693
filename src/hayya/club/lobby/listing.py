"""The public tables at which someone is present."""

from typing import Protocol

from hayya.club.core.cache import Cache
from hayya.club.core.pubsub import PubSub
from hayya.club.live.repository import Transaction
from hayya.club.table.model import Table

LOBBY_TOPIC = "lobby"

_SHOWN = 50


class ListingRepository(Protocol):
    async def listed(self, limit: int) -> list[Table]:
        """Those that wait for players first, and the newest first."""


class Lobby:
    def __init__(self, repository: ListingRepository, pubsub: PubSub) -> None:
        self._cache = Cache(pubsub, LOBBY_TOPIC, lambda key: repository.listed(_SHOWN))

    async def tables(self) -> list[Table]:
        return await self._cache.get()


def publish_if_listing_changed(transaction: Transaction, old: Table | None, new: Table) -> None:
    if _listing(old) != _listing(new):
        transaction.publish(LOBBY_TOPIC)


def _listing(table: Table | None) -> object:
    """What the lobby shows of a table. Most moves do not change it."""
    return (table.status, table.seats, table.scores) if table and table.listed else None
