"""A read-through cache that pub/sub invalidates."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from hayya.club.core.pubsub import PubSub

V = TypeVar("V")


class Cache(Generic[V]):
    def __init__(
        self,
        pubsub: PubSub,
        kind: str,
        load: Callable[[str], Awaitable[V]],
        subject_of: Callable[[V], str | None] = lambda value: "",
        capacity: int = 1,
    ) -> None:
        """The topic "KIND SUBJECT" drops that subject's values. A value with none is not cached."""
        self._load, self._subject_of, self._capacity = load, subject_of, capacity
        self._values: OrderedDict[str, V] = OrderedDict()
        self._keys: dict[str | None, set[str]] = {}
        # For each read in flight, the subjects that were invalidated since it began.
        self._invalidated: dict[object, set[str | None]] = {}
        # The reads that a new caller may share, since nothing was invalidated after they began.
        self._shared: dict[str, asyncio.Task[V]] = {}
        pubsub.subscribe(kind, self._invalidate)

    async def get(self, key: str = "") -> V:
        if key in self._values:
            return self._values[key]
        if key not in self._shared:
            self._shared[key] = asyncio.create_task(self._read(key))
        return await asyncio.shield(self._shared[key])

    def values(self) -> list[V]:
        return list(self._values.values())

    def update(self, key: str, value: V) -> None:
        """Replace a value if it is cached. Its subject must stay the same."""
        if key in self._values:
            self._values[key] = value

    async def _read(self, key: str) -> V:
        task = asyncio.current_task()
        invalidated = self._invalidated[task] = set()
        try:
            value = await self._load(key)
        finally:
            del self._invalidated[task]
            if self._shared.get(key) is task:
                del self._shared[key]
        subject = self._subject_of(value)
        # Do not cache a read that was invalidated while in flight.
        if subject is not None and invalidated.isdisjoint((None, subject)):
            self._values[key] = value
            self._keys.setdefault(subject, set()).add(key)
            if len(self._values) > self._capacity:
                self._drop(self._subject_of(next(iter(self._values.values()))))
        return value

    def _invalidate(self, subject: str | None) -> None:
        self._shared.clear()
        for invalidated in self._invalidated.values():
            invalidated.add(subject)
        for each in list(self._keys) if subject is None else [subject]:
            self._drop(each)

    def _drop(self, subject: str | None) -> None:
        for key in self._keys.pop(subject, ()):
            del self._values[key]
