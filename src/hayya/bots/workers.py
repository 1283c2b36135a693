"""A pool of processes that run the bots, so that a slow or crashed bot cannot block a table."""

import asyncio
import logging
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection
from random import Random
from typing import Any, TypeAlias, TypeVar

from hayya.bots import INSTANT, bot, strategy, warm
from hayya.bots.compiler import Compiler
from hayya.bots.fair_queue import FairQueue, Requester
from hayya.bots.kernel_cache import use_cache
from hayya.bots.processes import CONTEXT, cores, exit_with_parent, lower_priority
from hayya.bots.protocol import Budget
from hayya.bots.time_budget import allocate
from hayya.games import GAMES
from hayya.games.cards import Move
from hayya.games.protocol import View

log = logging.getLogger(__name__)

# Seconds after which a table gets a fallback move, whatever the workers are doing.
_DEADLINE = 1.8
# Seconds after which a silent worker is replaced.
_HANG_TIMEOUT = 10.0
_LOG_SECONDS = 60.0
# A worker's answer while it is still loading a game's kernels.
_NOT_READY = ""

T = TypeVar("T")
_Task: TypeAlias = Callable[[View], Any]
# Makes a task from the seconds waited, the length of the queue and the number of workers.
_Plan: TypeAlias = Callable[[float, int, int], _Task]


@dataclass(frozen=True, slots=True)
class BotMove:
    move: Move
    # A weaker bot chose it, since the workers were busy or not ready.
    weaker: bool = False


class Workers:
    def __init__(self, count: int | None = None, now: Callable[[], float] = time.monotonic) -> None:
        # One core is left to the tables.
        count = count or max(1, min(4, cores() - 1))
        self._now = now
        self.count = count
        # Running totals, for the metrics.
        self.answers, self.answer_seconds, self.fallbacks = 0, 0.0, 0
        self._log_after = 0.0
        self._cached: set[str] = set()
        self._warned: set[str] = set()
        self._compiler = Compiler(self._load)
        self.cache = self._compiler.folder
        self._all = [_Worker(self.cache) for _ in range(count)]
        self._threads = ThreadPoolExecutor(count, "bot")
        self._queue = FairQueue(self._all)
        if os.environ.get("HAYYA_KERNELS") != "lazy":
            for game in GAMES:
                self._compiler.request(game)

    @property
    def busy(self) -> int:
        return self.count - len(self._queue.idle)

    @property
    def waiting(self) -> int:
        return len(self._queue)

    @property
    def ready(self) -> frozenset[str]:
        """The games whose kernels are compiled."""
        return frozenset(self._cached)

    async def choose(self, name: str, view: View, requester: Requester) -> BotMove:
        """An urgent request is always answered in time: if no worker can, `greedy` moves."""
        if len(view.moves) == 1:
            return BotMove(view.moves[0])
        played = name

        def plan(waited: float, queued: int, workers: int) -> _Task:
            nonlocal played
            played, budget = allocate(name, waited, queued, workers, requester.urgent)
            return partial(_play, played, budget)

        move = await self._answer(view, name in INSTANT, plan, requester)
        if move not in view.moves:
            played = name if name in INSTANT else "greedy"
            move = bot(played).choose(view)
        if played != name:
            self._count_fallback(name, played)
        return BotMove(move, weaker=played != name)

    async def run_search(
        self, task: Callable[[View, Budget], T], view: View, owner: str
    ) -> T | None:
        """Run another search, such as a hint's, with Master's time budget. None if it cannot."""

        def plan(waited: float, queued: int, workers: int) -> _Task:
            return partial(_search, task, allocate("master", waited, queued, workers)[1])

        answer: T | None = await self._answer(view, False, plan, Requester(owner))
        return answer

    def close(self) -> None:
        for worker in self._all:
            worker.close()
        self._compiler.close()
        self._threads.shutdown()

    async def _answer(self, view: View, instant: bool, plan: _Plan, requester: Requester) -> Any:
        answer, asked = None, time.monotonic()
        if instant or view.game in self._cached:
            with suppress(TimeoutError):
                async with asyncio.timeout(_DEADLINE if requester.urgent else None):
                    answer = await self._ask(view, instant, plan, requester)
        else:
            self._compiler.request(view.game)
            answer = _NOT_READY
        if answer == _NOT_READY and view.game not in self._warned:
            self._warned.add(view.game)
            log.warning("The %s kernels are not ready yet. Until then greedy plays.", view.game)
        self.answers += 1
        self.answer_seconds += time.monotonic() - asked
        return answer or None

    async def _ask(self, view: View, instant: bool, plan: _Plan, requester: Requester) -> Any:
        asked = self._now()
        worker = await self._queue.acquire(requester)
        task = plan(self._now() - asked, self._queue.competing(requester), len(self._all))
        loop = asyncio.get_running_loop()
        answer = loop.run_in_executor(self._threads, worker.ask, task, view, instant)
        # A worker that misses the deadline is free only once it has answered or been replaced.
        answer.add_done_callback(lambda _: self._queue.release(worker))
        return await asyncio.shield(answer)

    def _count_fallback(self, name: str, played: str) -> None:
        self.fallbacks += 1
        log.debug("%s moved for %s.", played, name)
        if (now := time.monotonic()) > self._log_after:
            self._log_after = now + _LOG_SECONDS
            message = "%s moved for %s, since no worker could in time. Weaker moves so far: %d."
            log.warning(message, played, name, self.fallbacks)

    def _load(self, game: str) -> None:
        for worker in self._all:
            worker.load(game)
        self._cached.add(game)


class _Worker:
    """One process, replaced whenever it fails."""

    def __init__(self, cache: str | None) -> None:
        self._cache = cache
        self._games: list[str] = []
        self._closed = False
        self._lock = threading.Lock()
        self._start()

    def ask(self, task: _Task, view: View, instant: bool) -> Any:
        with suppress(OSError, EOFError):
            self._pipe.send((task, view, instant))
            if self._pipe.poll(_HANG_TIMEOUT):
                return self._pipe.recv()
        with self._lock:
            if not self._closed:
                log.warning("A worker failed while thinking, and is being replaced.")
                self._stop()
                self._start()
        return None

    def load(self, game: str) -> None:
        with self._lock, suppress(OSError):
            self._games.append(game)
            self._loads.send(game)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._stop()

    def _start(self) -> None:
        self._pipe, requests = CONTEXT.Pipe()
        loads, self._loads = CONTEXT.Pipe(duplex=False)
        for game in self._games:
            self._loads.send(game)
        self._process = CONTEXT.Process(
            target=_worker_main, args=(requests, loads, self._cache), daemon=True
        )
        self._process.start()
        requests.close()
        loads.close()

    def _stop(self) -> None:
        self._process.kill()
        self._process.join()


def _worker_main(requests: Connection, loads: Connection, cache: str | None) -> None:
    exit_with_parent()
    # The server goes first. A search has a time limit, so lower priority only makes it shallower.
    lower_priority(10)
    use_cache(cache)
    ready: set[str] = set()
    # Even loading from the cache takes seconds, and moves must go on meanwhile.
    threading.Thread(target=_load_kernels, args=(loads, ready), daemon=True).start()
    with suppress(OSError, EOFError):
        while True:
            task, view, instant = requests.recv()
            requests.send(task(view) if instant or view.game in ready else _NOT_READY)


def _play(name: str, budget: Budget, view: View) -> Move:
    return strategy(view.game, name)(view, Random(), budget)


def _search(task: Callable[[View, Budget], T], budget: Budget, view: View) -> T:
    return task(view, budget)


def _load_kernels(loads: Connection, ready: set[str]) -> None:
    with suppress(EOFError):
        while True:
            game = loads.recv()
            warm(game)
            ready.add(game)
