"""Publish and subscribe, for changes that this server or another has committed.

A topic is a kind and an optional subject, such as "lobby" or "player ID". It carries no data:
subscribers read the database.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

# Gets the topic's subject, or None when anything of its kind may have changed.
Subscriber: TypeAlias = Callable[[str | None], None]


class PubSub:
    def __init__(self) -> None:
        self._subscribers: defaultdict[str, list[Subscriber]] = defaultdict(list)
        self._watchers: dict[str, list[Callable[[], None]]] = {}

    def subscribe(self, kind: str, subscriber: Subscriber) -> None:
        self._subscribers[kind].append(subscriber)

    @contextmanager
    def on(self, topic: str, callback: Callable[[], None]) -> Iterator[None]:
        """Call this whenever the topic is published."""
        watchers = self._watchers.setdefault(topic, [])
        watchers.append(callback)
        try:
            yield
        finally:
            watchers.remove(callback)
            if not watchers:
                del self._watchers[topic]

    @contextmanager
    def watch(self, topic: str) -> Iterator[asyncio.Event]:
        """An event that is set now, and again whenever this topic is published."""
        changed = asyncio.Event()
        changed.set()
        with self.on(topic, changed.set):
            yield changed

    def dispatch(self, topic: str) -> None:
        kind, _, subject = topic.partition(" ")
        for subscriber in self._subscribers[kind]:
            subscriber(subject)
        for callback in self._watchers.get(topic, ()):
            callback()

    def dispatch_all(self) -> None:
        """Notify everyone, after messages may have been lost."""
        for subscribers in self._subscribers.values():
            for subscriber in subscribers:
                subscriber(None)
        for watchers in self._watchers.values():
            for callback in watchers:
                callback()
