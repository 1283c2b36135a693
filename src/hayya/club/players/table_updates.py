"""Tells a player's open pages when their unfinished tables change.

A move publishes nothing for this: a listener follows the topics that its tables have anyway.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from hayya.club.core.pubsub import PubSub
from hayya.club.live.repository import Transaction
from hayya.club.table.model import Table


def new_table_topic(player_id: str) -> str:
    """Published when the player gets a seat at a table, or becomes its host."""
    return f"seated {player_id}"


def publish_new_members(transaction: Transaction, old: Table | None, new: Table) -> None:
    if old and old.seats is new.seats:
        return
    before = {old.host, *old.people} if old else set()
    for player_id in {new.host, *new.people} - before - {""}:
        transaction.publish(new_table_topic(player_id))


class TableUpdates:
    def __init__(self, pubsub: PubSub) -> None:
        self._listeners: dict[str, list[Callable[[], None]]] = {}
        pubsub.subscribe("table", self._on_published)

    @contextmanager
    def on(self, table_ids: Iterable[str], callback: Callable[[], None]) -> Iterator[None]:
        """Call this whenever any server changes one of these tables."""
        followed = set(table_ids)
        for table_id in followed:
            self._listeners.setdefault(table_id, []).append(callback)
        try:
            yield
        finally:
            for table_id in followed:
                self._listeners[table_id].remove(callback)
                if not self._listeners[table_id]:
                    del self._listeners[table_id]

    def _on_published(self, subject: str | None) -> None:
        # After lost messages, listeners are told through their player's own topic.
        if subject and self._listeners:
            for callback in self._listeners.get(subject.partition(" ")[0], ()):
                callback()
