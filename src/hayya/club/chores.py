"""What the club does in the background."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from hayya.club.clock import Clock
from hayya.club.errors import Unavailable

log = logging.getLogger(__name__)


class Chores:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def every(self, seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
        """One that fails is tried again the next time."""

        async def repeat() -> None:
            while True:
                await self._clock.wait(asyncio.Event(), self._clock.now() + seconds)
                try:
                    await chore()
                except Unavailable:
                    pass
                except Exception:
                    log.exception("A chore failed.")

        self.start(repeat())

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
