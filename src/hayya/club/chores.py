"""What the club does in the background."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

from hayya.club.clock import Clock
from hayya.club.errors import Unavailable

log = logging.getLogger(__name__)


@contextmanager
def surviving(message: str) -> Iterator[None]:
    """For work that comes round again, and whose loop no fault may end."""
    try:
        yield
    except Unavailable:
        # The database has logged it.
        pass
    except Exception:
        log.exception(message)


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
                with surviving("A chore failed."):
                    await chore()

        self.start(repeat())

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
