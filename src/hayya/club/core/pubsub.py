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
        self._watchers: dict[str, set[asyncio.Event]] = {}

    def subscribe(self, kind: str, subscriber: Subscriber) -> None:
        self._subscribers[kind].append(subscriber)

    @contextmanager
    def watch(self, topic: str) -> Iterator[asyncio.Event]:
        """An event that is set now, and again whenever this topic is published."""
        changed = asyncio.Event()
        changed.set()
        watchers = self._watchers.setdefault(topic, set())
        watchers.add(changed)
        try:
            yield changed
        finally:
            watchers.remove(changed)
            if not watchers:
                del self._watchers[topic]

    def dispatch(self, topic: str) -> None:
        kind, _, subject = topic.partition(" ")
        for subscriber in self._subscribers[kind]:
            subscriber(subject)
        for changed in self._watchers.get(topic, ()):
            changed.set()

    def dispatch_all(self) -> None:
        """Notify everyone, after messages may have been lost."""
        for subscribers in self._subscribers.values():
            for subscriber in subscribers:
                subscriber(None)
        for watchers in self._watchers.values():
            for changed in watchers:
                changed.set()
