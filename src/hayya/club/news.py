"""Word that something stored has changed, from this server or another.

A topic is a kind and what it is about, such as "lobby" or "player ID". It carries nothing else:
whoever cares reads the database.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

# Gets the rest of the topic, or None when anything of its kind may have changed.
Listener: TypeAlias = Callable[[str | None], None]


class News:
    def __init__(self) -> None:
        self._listeners: defaultdict[str, list[Listener]] = defaultdict(list)
        self._watchers: dict[str, set[asyncio.Event]] = {}

    def listen(self, kind: str, listener: Listener) -> None:
        self._listeners[kind].append(listener)

    @contextmanager
    def watch(self, topic: str) -> Iterator[asyncio.Event]:
        """An event that is set now, and again at each word of this topic."""
        heard = asyncio.Event()
        heard.set()
        watchers = self._watchers.setdefault(topic, set())
        watchers.add(heard)
        try:
            yield heard
        finally:
            watchers.remove(heard)
            if not watchers:
                del self._watchers[topic]

    def hear(self, topic: str) -> None:
        kind, _, about = topic.partition(" ")
        for listener in self._listeners[kind]:
            listener(about)
        for heard in self._watchers.get(topic, ()):
            heard.set()

    def missed(self) -> None:
        """For a while nothing could be heard."""
        for listeners in self._listeners.values():
            for listener in listeners:
                listener(None)
        for watchers in self._watchers.values():
            for heard in watchers:
                heard.set()
