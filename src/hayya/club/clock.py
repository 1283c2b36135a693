"""Time, behind a seam, so that tests need not sleep through a deadline."""

import asyncio
import time
from typing import Protocol


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since 1970."""

    async def wait(self, event: asyncio.Event, until: float) -> None:
        """Return when the event is set, or at that time."""


class WallClock:
    def now(self) -> float:
        return time.time()

    async def wait(self, event: asyncio.Event, until: float) -> None:
        alarm = asyncio.get_running_loop().call_later(max(0.001, until - self.now()), event.set)
        try:
            await event.wait()
        finally:
            alarm.cancel()
