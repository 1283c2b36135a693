"""Bots think in other processes, so that neither their time nor their faults reach a table."""

import asyncio
import logging
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from random import Random

from hayya.bots import INSTANT, bot, strategy, warm
from hayya.bots.compiler import Compiler, use_cache
from hayya.bots.processes import CONTEXT, cores, follow_parent
from hayya.bots.protocol import Budget
from hayya.bots.sharing import share
from hayya.games import GAMES
from hayya.games.cards import Move
from hayya.games.protocol import View

log = logging.getLogger(__name__)

# By then a table gets its answer, whatever the workers are doing.
_DEADLINE = 1.8
# A worker that has not answered by then is taken for hung.
_PATIENCE = 10.0
# A worker's answer while it is still loading a game's kernels.
_NOT_READY = ""


class Workers:
    def __init__(self, count: int | None = None, now: Callable[[], float] = time.monotonic) -> None:
        # One core is left to the tables.
        count = count or max(1, min(4, cores() - 1))
        self._now = now
        self._waiting = 0
        self._cached: set[str] = set()
        self._excused: set[str] = set()
        self._compiler = Compiler(self._load)
        self._all = [_Worker(self._compiler.folder) for _ in range(count)]
        self._threads = ThreadPoolExecutor(count, "bot")
        self._idle: asyncio.Queue[_Worker] = asyncio.Queue()
        for worker in self._all:
            self._idle.put_nowait(worker)
        if os.environ.get("HAYYA_KERNELS") != "lazy":
            for game in GAMES:
                self._compiler.request(game)

    async def choose(self, name: str, view: View) -> Move:
        """Always answers in time: if a worker cannot, `greedy` does, which needs none to think."""
        if len(view.moves) == 1:
            return view.moves[0]
        move: Move | None = None
        if name in INSTANT or view.game in self._cached:
            with suppress(TimeoutError):
                async with asyncio.timeout(_DEADLINE):
                    move = await self._ask(name, view)
        else:
            self._compiler.request(view.game)
            move = _NOT_READY
        if move == _NOT_READY and view.game not in self._excused:
            self._excused.add(view.game)
            log.warning("The %s kernels are not ready yet. Until then greedy plays.", view.game)
        return move if move in view.moves else bot("greedy").choose(view)

    def close(self) -> None:
        for worker in self._all:
            worker.close()
        self._compiler.close()
        self._threads.shutdown()

    async def _ask(self, name: str, view: View) -> Move | None:
        asked = self._now()
        self._waiting += 1
        try:
            worker = await self._idle.get()
        finally:
            self._waiting -= 1
        name, budget = share(name, self._now() - asked, self._waiting, len(self._all))
        loop = asyncio.get_running_loop()
        answer = loop.run_in_executor(self._threads, worker.ask, name, view, budget)
        # A worker that misses the deadline is free only once it has answered or been replaced.
        answer.add_done_callback(lambda _: self._idle.put_nowait(worker))
        return await asyncio.shield(answer)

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

    def ask(self, name: str, view: View, budget: Budget) -> Move | None:
        with suppress(OSError, EOFError):
            self._pipe.send((name, view, budget))
            if self._pipe.poll(_PATIENCE):
                move: Move = self._pipe.recv()
                return move
        with self._lock:
            if not self._closed:
                log.warning("A worker failed while %s was thinking, and is being replaced.", name)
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
        self._pipe, questions = CONTEXT.Pipe()
        loads, self._loads = CONTEXT.Pipe(duplex=False)
        for game in self._games:
            self._loads.send(game)
        self._process = CONTEXT.Process(
            target=_work, args=(questions, loads, self._cache), daemon=True
        )
        self._process.start()
        questions.close()
        loads.close()

    def _stop(self) -> None:
        self._process.kill()
        self._process.join()


def _work(questions: Connection, loads: Connection, cache: str | None) -> None:
    follow_parent()
    use_cache(cache)
    ready: set[str] = set()
    # Even loading from the cache takes seconds, and moves must go on meanwhile.
    threading.Thread(target=_keep_loading, args=(loads, ready), daemon=True).start()
    random = Random()
    with suppress(OSError, EOFError):
        while True:
            name, view, budget = questions.recv()
            if name in INSTANT or view.game in ready:
                questions.send(strategy(view.game, name)(view, random, budget))
            else:
                questions.send(_NOT_READY)


def _keep_loading(loads: Connection, ready: set[str]) -> None:
    with suppress(EOFError):
        while True:
            game = loads.recv()
            warm(game)
            ready.add(game)
