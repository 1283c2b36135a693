"""A socket that sends only the latest state, and no more often than its interval."""

import asyncio
from abc import abstractmethod
from typing import TypeVar

from hayya.club.core.errors import Refusal
from hayya.server.api.live.subscriber import Subscriber

T = TypeVar("T")


class ThrottledSubscriber(Subscriber[T]):
    backlog_size = 1
    interval_seconds: float

    stale = closed = False
    _refreshing: asyncio.Task[None] | None = None

    @abstractmethod
    async def send_latest(self) -> None:
        """Read the state, and `push` it."""

    def resend(self) -> None:
        self.stale = True
        if self._refreshing is None or self._refreshing.done():
            self._refreshing = self.club.tasks.start(self._refresh())

    def on_close(self) -> None:
        self.closed = True
        super().on_close()

    async def _refresh(self) -> None:
        while self.stale and not self.closed:
            self.stale = False
            try:
                await self.send_latest()
            except Refusal as refusal:
                return self.refuse(refusal)
            await self.club.clock.sleep(self.interval_seconds)
        return None
