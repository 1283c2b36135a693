"""Background tasks, which stop with the club."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

from hayya.club.core.clock import Clock
from hayya.club.core.errors import Unavailable

log = logging.getLogger(__name__)


@contextmanager
def log_errors(message: str) -> Iterator[None]:
    """Log and swallow errors, so that a periodic task survives them."""
    try:
        yield
    except Unavailable:
        # The database layer has already logged it.
        pass
    except Exception:
        log.exception(message)


class BackgroundTasks:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def every(self, seconds: float, work: Callable[[], Awaitable[None]]) -> None:
        """Run the work at this interval, also after it has failed."""

        async def repeat() -> None:
            while True:
                await self._clock.sleep(seconds)
                with log_errors("A periodic task failed."):
                    await work()

        self.start(repeat())

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
