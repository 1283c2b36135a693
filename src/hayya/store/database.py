"""Runs queries off the event loop. One writer commits in groups, so tables share each disk sync."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeAlias, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import OperationalError

from hayya.club.errors import Unavailable

log = logging.getLogger(__name__)

T = TypeVar("T")
_Job: TypeAlias = Callable[[Connection], Any]


class Database:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writing = engine.execution_options(writes=True)
        self._readers = ThreadPoolExecutor(4, "read")
        self._writer = ThreadPoolExecutor(1, "write")
        self._waiting: list[tuple[_Job, asyncio.Future[Any]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def read(self, query: Callable[[Connection], T]) -> T:
        def run() -> T:
            try:
                with self._engine.connect() as connection:
                    return query(connection)
            except OperationalError as error:
                raise _unavailable(error) from None

        return await asyncio.get_running_loop().run_in_executor(self._readers, run)

    async def write(self, job: Callable[[Connection], T]) -> T:
        """Returns once the job is on disk. It runs again if another job in its group fails."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, done))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        return await done

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._readers.shutdown()
        self._writer.shutdown()

    async def _flush(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            results = await asyncio.get_running_loop().run_in_executor(
                self._writer, self._commit, [job for job, _ in group]
            )
            for (_, done), result in zip(group, results, strict=True):
                if done.cancelled():
                    continue
                if isinstance(result, Exception):
                    done.set_exception(result)
                else:
                    done.set_result(result)

    def _commit(self, jobs: list[_Job]) -> list[Any]:
        """Each job's result, or its exception."""
        try:
            with self._writing.begin() as connection:
                return [job(connection) for job in jobs]
        except OperationalError as error:
            return [_unavailable(error) for _ in jobs]
        except Exception as error:
            if len(jobs) == 1:
                return [error]
            # One job's fault must not refuse the others.
            return [self._commit([job])[0] for job in jobs]


def _unavailable(error: OperationalError) -> Unavailable:
    log.warning("The database failed: %s", error.orig)
    message = f"The club cannot store anything just now ({error.orig}). Nothing changed; try again."
    return Unavailable("storage_unavailable", message)
