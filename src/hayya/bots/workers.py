"""Bots think in other processes, so that neither their time nor their faults reach a table."""

import asyncio
import logging
import multiprocessing
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection

from hayya.bots import bot
from hayya.games.cards import Move
from hayya.games.protocol import View

log = logging.getLogger(__name__)

# A worker that has not answered by then is taken for hung.
_PATIENCE = 10.0


class Workers:
    def __init__(self, count: int | None = None) -> None:
        # One core is left to the tables.
        count = count or max(1, min(4, (os.cpu_count() or 1) - 1))
        self._all = [_Worker() for _ in range(count)]
        self._threads = ThreadPoolExecutor(count, "bot")
        self._idle: asyncio.Queue[_Worker] = asyncio.Queue()
        for worker in self._all:
            self._idle.put_nowait(worker)

    async def choose(self, name: str, view: View) -> Move:
        """Always answers: if the worker fails, `greedy` does, which needs no time to think."""
        if len(view.moves) == 1:
            return view.moves[0]
        worker = await self._idle.get()
        try:
            loop = asyncio.get_running_loop()
            move = await loop.run_in_executor(self._threads, worker.ask, name, view)
        finally:
            self._idle.put_nowait(worker)
        return move if move in view.moves else bot("greedy").choose(view)

    def close(self) -> None:
        for worker in self._all:
            worker.close()
        self._threads.shutdown()


class _Worker:
    """One process, replaced whenever it fails."""

    def __init__(self) -> None:
        self._closed = False
        self._start()

    def ask(self, name: str, view: View) -> Move | None:
        with suppress(OSError, EOFError):
            self._pipe.send((name, view))
            if self._pipe.poll(_PATIENCE):
                move: Move = self._pipe.recv()
                return move
        if not self._closed:
            log.warning("A worker failed while %s was thinking, and is being replaced.", name)
            self._stop()
            self._start()
        return None

    def close(self) -> None:
        self._closed = True
        self._stop()

    def _start(self) -> None:
        # Forking would copy the server's sockets, its threads and every table's cards.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs,), daemon=True)
        self._process.start()
        theirs.close()

    def _stop(self) -> None:
        self._process.kill()
        self._process.join()


def _work(pipe: Connection) -> None:
    # Ctrl-C is the server's to handle. The pipe closes when it ends, even if it is killed.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(OSError, EOFError):
        while True:
            name, view = pipe.recv()
            pipe.send(bot(name).choose(view))
