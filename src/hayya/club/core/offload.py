"""Runs work that grows with a match, such as replaying it, without holding up live tables.

A thread is enough for a little work. More would compete with the event loop for the GIL, so it
goes to a process of low priority, the cheapest job first.
"""

import asyncio
import heapq
import logging
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from itertools import count
from typing import Any, TypeAlias, TypeVar

from hayya.bots.processes import CONTEXT, exit_with_parent, lower_priority
from hayya.club.core.errors import Unavailable

log = logging.getLogger(__name__)

T = TypeVar("T")
# Its cost, its place among equals, its result and its work.
_Job: TypeAlias = tuple[int, int, asyncio.Future[Any], Callable[[], Any]]

# Costs are counted in moves replayed. This little is no more than a live move takes.
_INLINE = 4
# Threads get jobs up to this cost, and this much in all each second: a few percent of a core.
_THREAD_JOB = 1000
_THREAD_PER_SECOND = 2000
_MAX_WAITING = 2000
_IDLE_SECONDS = 60.0


class Offloader:
    def __init__(self) -> None:
        # When the threads will have worked off the jobs that they were given.
        self._threads_free_at = 0.0
        self._waiting: list[_Job] = []
        self._order = count()
        self._pool: ProcessPoolExecutor | None = None
        self._runner: asyncio.Task[None] | None = None
        self._idle_timer: asyncio.TimerHandle | None = None
        self.refused = 0

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    async def run(self, cost: int, function: Callable[..., T], *arguments: object) -> T:
        """The function, its arguments and its result must pickle. Raises Unavailable."""
        if cost <= _INLINE:
            return function(*arguments)
        now = time.monotonic()
        if cost <= _THREAD_JOB and self._threads_free_at < now + 1:
            self._threads_free_at = max(now, self._threads_free_at) + cost / _THREAD_PER_SECOND
            return await asyncio.to_thread(function, *arguments)
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        job: _Job = cost, next(self._order), done, partial(function, *arguments)
        heapq.heappush(self._waiting, job)
        if len(self._waiting) > _MAX_WAITING:
            self._refuse_costliest()
        if self._runner is None or self._runner.done():
            self._runner = asyncio.create_task(self._run_waiting())
        return await done

    def close(self) -> None:
        if self._runner:
            self._runner.cancel()
        self._stop_pool()

    def _refuse_costliest(self) -> None:
        self._waiting.sort()
        done = self._waiting.pop()[2]
        if not self.refused % _MAX_WAITING:
            log.warning("Too many matches wait to be replayed. The longest are refused.")
        self.refused += 1
        if not done.cancelled():
            done.set_exception(_busy())

    async def _run_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        if self._idle_timer:
            self._idle_timer.cancel()
        while self._waiting:
            _, _, done, job = heapq.heappop(self._waiting)
            if done.cancelled():
                continue
            self._pool = self._pool or ProcessPoolExecutor(1, CONTEXT, _start_process)
            result = None
            error: Exception | None = None
            try:
                result = await loop.run_in_executor(self._pool, job)
            except (BrokenProcessPool, OSError):
                log.warning("The process that replays long matches failed, and will be replaced.")
                self._stop_pool()
                error = _busy()
            except Exception as raised:
                error = raised
            if done.cancelled():
                continue
            if error:
                done.set_exception(error)
            else:
                done.set_result(result)
        # The process is seldom needed, and its memory is.
        self._idle_timer = loop.call_later(_IDLE_SECONDS, self._stop_pool)

    def _stop_pool(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _start_process() -> None:
    exit_with_parent()
    lower_priority(10)


def _busy() -> Unavailable:
    return Unavailable(
        "server_busy", "The club is too busy for that just now. Try again.", seconds=5
    )
