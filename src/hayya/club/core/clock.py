"""The clock is injected, so that tests need not sleep until a deadline."""

import asyncio
import time
from abc import ABC, abstractmethod

DAY = 24 * 3600.0
# A stored time that is further ahead than this means that the wall clock has stepped back.
STEP_SECONDS = 2.0


class Clock(ABC):
    @abstractmethod
    def now(self) -> float:
        """Seconds since 1970, for times that are stored or shown. It can step either way."""

    @abstractmethod
    def monotonic(self) -> float:
        """For rates and intervals within this process."""

    @abstractmethod
    async def wait(self, event: asyncio.Event, seconds: float) -> None:
        """Return when the event is set, or after this long."""

    async def sleep(self, seconds: float) -> None:
        await self.wait(asyncio.Event(), seconds)


class SystemClock(Clock):
    def now(self) -> float:
        return time.time()

    def monotonic(self) -> float:
        return time.monotonic()

    async def wait(self, event: asyncio.Event, seconds: float) -> None:
        timer = asyncio.get_running_loop().call_later(max(0.001, seconds), event.set)
        try:
            await event.wait()
        finally:
            timer.cancel()
