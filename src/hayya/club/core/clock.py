"""The clock is injected, so that tests need not sleep until a deadline."""

import asyncio
import time
from abc import ABC, abstractmethod


class Clock(ABC):
    @abstractmethod
    def now(self) -> float:
        """Seconds since 1970."""

    @abstractmethod
    async def wait(self, event: asyncio.Event, until: float) -> None:
        """Return when the event is set, or at that time."""

    async def sleep(self, seconds: float) -> None:
        await self.wait(asyncio.Event(), self.now() + seconds)


class SystemClock(Clock):
    def now(self) -> float:
        return time.time()

    async def wait(self, event: asyncio.Event, until: float) -> None:
        timer = asyncio.get_running_loop().call_later(max(0.001, until - self.now()), event.set)
        try:
            await event.wait()
        finally:
            timer.cancel()
