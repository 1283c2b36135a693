"""Runs queries off the event loop. One writer commits in groups, so tables share each disk sync."""

import asyncio
import logging
import math
import secrets
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from operator import attrgetter
from queue import SimpleQueue
from typing import Any, TypeAlias, TypeVar

from sqlalchemy import Connection, Engine, Executable, Row, Select, Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, OperationalError

from hayya.club.core.errors import Unavailable
from hayya.club.core.pubsub import PubSub
from hayya.club.live.repository import Transaction
from hayya.store.db import postgres, pubsub
from hayya.store.db import sqlite as sqlite_db
from hayya.store.db.breaker import Breaker

log = logging.getLogger(__name__)

T = TypeVar("T")

_DEADLOCK = "40P01"
# A commit costs more processor time than a move. So above this many writes a second, where that
# time matters more than the delay, groups start this far apart.
_BATCH_ABOVE = 400
_BATCH_SECONDS = 0.02
# Long enough for the event loop to poll its sockets and run what is ready.
_TURN_SECONDS = 0.001
_BLOCK_LOOP_SECONDS = 0.02
# Behind a commit that has taken this long, as on a hung disk, no more writes are queued.
_STUCK_SECONDS = 10.0
# A COMMIT that fails with one of these has not written its last page.
_NOT_WRITTEN = ("SQLITE_FULL", "SQLITE_IOERR_WRITE")


def publish(connection: Connection, topic: str) -> None:
    """Call this within a write. Every server gets the topic once the write is committed."""
    connection.info["topics"].append(topic)


@dataclass(frozen=True, slots=True)
class SqlTransaction:
    """The `Transaction` that table handlers are given."""

    connection: Connection

    def publish(self, topic: str) -> None:
        publish(self.connection, topic)


def connection_of(transaction: Transaction) -> Connection:
    assert isinstance(transaction, SqlTransaction)
    return transaction.connection


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An insert that takes ON CONFLICT, which both databases spell alike."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


class PooledTransactions:
    """The writer's transactions on PostgreSQL, whose pool replaces lost connections."""

    def __init__(self, engine: Engine) -> None:
        self.begin = engine.execution_options(writes=True).begin

    def close(self) -> None:
        pass


@dataclass(slots=True)
class _Write:
    job: Callable[[Connection], Any]
    locks: str
    done: asyncio.Future[Any]


# The writes, and a lock that the event loop waits on until their statements have run.
_Group: TypeAlias = "tuple[list[_Write], threading.Lock | None]"


class Database:
    def __init__(self, engine: Engine) -> None:
        self.shared = engine.dialect.name == "postgresql"
        self.server = secrets.token_hex(8)
        self.pubsub = PubSub()
        # False from a failed write until the next one that succeeds.
        self.healthy = True
        self.commits, self.commit_seconds = 0, 0.0
        self._backend = pubsub.ListenNotify(engine) if self.shared else pubsub.NoticesTable(engine)
        self._breaker = Breaker(engine)
        # PostgreSQL takes a snapshot for each statement anyway, so this saves two round trips.
        self._reading = (
            engine.execution_options(isolation_level="AUTOCOMMIT") if self.shared else engine
        )
        self._transactions = (PooledTransactions if self.shared else sqlite_db.Transactions)(engine)
        self._readers = ThreadPoolExecutor(4, "read")
        self._writer: threading.Thread | None = None
        # None stops the writer.
        self._groups: SimpleQueue[_Group | None] = SimpleQueue()
        self._applied: threading.Lock | None = None
        self._waiting: list[_Write] = []
        self._idle = asyncio.Event()
        self._idle.set()
        self._stuck_at = math.inf
        self._group_started = 0.0
        # When each of the latest writes was asked for.
        self._recent: deque[float] = deque(maxlen=_BATCH_ABOVE)

    @property
    def hearing(self) -> bool:
        """Whether other processes' topics reach this one."""
        return self._backend.hearing

    async def listen(self) -> None:
        """Receive the topics that other processes publish. Only a server does this."""
        await self._backend.listen(self.pubsub)

    async def probe(self) -> None:
        """Raises Unavailable unless a read works. It also notices a read-only database."""
        await self.read(self._probe)

    async def read(self, query: Callable[[Connection], T]) -> T:
        if self._breaker.open:
            raise _unavailable()
        return await asyncio.get_running_loop().run_in_executor(self._readers, self._read, query)

    async def write(self, job: Callable[[Connection], T], locks: str = "") -> T:
        """Returns once the job is on disk. It runs again if another job in its group fails.

        `locks` names the table whose row it locks: all servers take those in the same order.
        """
        if self._breaker.open or time.monotonic() > self._stuck_at:
            self._update_health(TimeoutError())
            raise _unavailable()
        loop = asyncio.get_running_loop()
        if self._writer is None:
            self._writer = threading.Thread(None, self._write_groups, "write", [loop], daemon=True)
            self._writer.start()
        write = _Write(job, locks, loop.create_future())
        self._waiting.append(write)
        self._recent.append(time.monotonic())
        if self._idle.is_set():
            self._idle.clear()
            # Whatever else is ready to run may join the group.
            loop.call_soon(self._start_group)
        result: T = await write.done
        return result

    async def rows(self, query: Select[*tuple[Any, ...]]) -> list[Row[*tuple[Any, ...]]]:
        return await self.read(lambda connection: list(connection.execute(query)))

    async def scalars(self, query: Select[T]) -> list[T]:
        return await self.read(lambda connection: list(connection.scalars(query)))

    async def execute(self, *statements: Executable) -> None:
        await self.write(lambda connection: [connection.execute(each) for each in statements])

    async def close(self) -> None:
        self._breaker.stop()
        await self._backend.close()
        await self._idle.wait()
        self._readers.shutdown()
        if self._writer:
            self._groups.put(None)
            self._writer.join()

    def _probe(self, connection: Connection) -> None:
        # From a real table: SQLite answers SELECT 1 without looking at its file.
        connection.exec_driver_sql("SELECT version_num FROM alembic_version").all()
        if self.shared and postgres.setting(connection, "transaction_read_only") == "on":
            self._update_health("it is read-only")
            # Only a new session would see the setting lifted.
            connection.invalidate()

    def _read(self, query: Callable[[Connection], T], again: bool = True) -> T:
        if self._breaker.open:
            raise _unavailable()
        try:
            with self._reading.connect() as connection:
                return query(connection)
        except DBAPIError as error:
            self._breaker.report(error)
            # After the database restarts, the pool learns of it from one failed statement.
            if again and error.connection_invalidated and not postgres.timed_out(error):
                return self._read(query, again=False)
            raise (_unavailable() if _is_outage(error) else error) from None

    def _start_group(self) -> None:
        """Hand all waiting writes to the writer's thread, which is idle."""
        if not self._waiting:
            self._idle.set()
            return
        group, self._waiting = sorted(self._waiting, key=attrgetter("locks")), []
        self._group_started = time.monotonic()
        self._stuck_at = self._group_started + _STUCK_SECONDS
        applied = None if self.shared else threading.Lock()
        if applied:
            applied.acquire()
        self._groups.put((group, applied))
        if applied:
            # SQLite releases the GIL at every step, and would wait milliseconds to get it back
            # from a busy loop. So the loop blocks for the statements, but not for the sync.
            applied.acquire(timeout=_BLOCK_LOOP_SECONDS)

    def _coalesce(self) -> None:
        """Stop the event loop until the next group is due, and then let it read what has come.

        Requests that are handled back to back find the processor's caches warm. At 1,000 tables
        that takes over a quarter off a move's cost. A loop that has fallen behind does not stop.
        """
        time.sleep(max(0, self._group_started + _BATCH_SECONDS - time.monotonic()))
        asyncio.get_running_loop().call_later(_TURN_SECONDS, self._start_group)

    def _write_groups(self, loop: asyncio.AbstractEventLoop) -> None:
        """The writer's thread. An executor's futures and locks would cost a tenth of a move."""
        with closing(self._transactions):
            while work := self._groups.get():
                group, self._applied = work
                topics: list[str] = []
                results = self._commit(group, topics)
                self._unblock_loop()
                loop.call_soon_threadsafe(self._finish_group, group, results, topics)

    def _unblock_loop(self) -> None:
        if self._applied:
            self._applied.release()
            self._applied = None

    def _finish_group(self, group: list[_Write], results: list[Any], topics: list[str]) -> None:
        self._stuck_at = math.inf
        for write, result in zip(group, results, strict=True):
            if write.done.cancelled():
                continue
            if isinstance(result, Exception):
                write.done.set_exception(result)
            else:
                write.done.set_result(result)
        loop = asyncio.get_running_loop()
        if len(self._recent) == _BATCH_ABOVE and time.monotonic() < self._recent[0] + 1:
            loop.call_later(_TURN_SECONDS, self._coalesce)
        else:
            # After the writers have resumed, so that their sockets do not wait for the next group.
            loop.call_soon(self._start_group)
        # Before any writer resumes, so that none of them reads a stale cache.
        for topic in topics:
            self.pubsub.dispatch(topic)

    def _commit(self, group: list[_Write], published: list[str], again: bool = True) -> list[Any]:
        """Each job's result, or its exception. Their topics are added to `published`."""
        if self._breaker.open:
            return [_unavailable() for _ in group]
        committing, began = False, time.perf_counter()
        try:
            with self._transactions.begin() as connection:
                topics = connection.info["topics"] = []
                results = [write.job(connection) for write in group]
                if topics:
                    self._backend.send(connection, topics)
                committing = True
                self._unblock_loop()
        except Exception as error:
            self._unblock_loop()
            if isinstance(error, DBAPIError) and _is_outage(error):
                self._breaker.report(error)
                # A commit whose answer was lost may have happened, so it is never repeated.
                if again and not committing and not postgres.timed_out(error):
                    if getattr(error.orig, "sqlstate", None) == _DEADLOCK:
                        return [self._commit([write], published, False)[0] for write in group]
                    if error.connection_invalidated:
                        return self._commit(group, published, False)
                self._update_health(error.orig)
                if committing and getattr(error.orig, "sqlite_errorname", "") not in _NOT_WRITTEN:
                    # An unneeded topic is harmless.
                    published.extend(topics)
                    self._backend.expect_late_commit()
                    return [_outcome_unknown() for _ in group]
                return [_unavailable() for _ in group]
            if len(group) == 1:
                return [error]
            # One job's fault must not refuse the others.
            return [self._commit([write], published)[0] for write in group]
        self._update_health(None)
        self.commits += 1
        self.commit_seconds += time.perf_counter() - began
        published.extend(topics)
        return results

    def _update_health(self, problem: object) -> None:
        if self.healthy and problem:
            log.warning("The database failed: %s", problem)
        elif not self.healthy and not problem:
            log.warning("The database works again.")
        self.healthy = not problem


def _is_outage(error: DBAPIError) -> bool:
    """A read-only PostgreSQL counts too, since its connections are invalidated."""
    return error.connection_invalidated or isinstance(error, OperationalError)


def _unavailable() -> Unavailable:
    # The database's own message is left out: it may name its address.
    message = "The club cannot reach or write its database just now. Try again."
    return Unavailable("storage_unavailable", message)


def _outcome_unknown() -> Unavailable:
    message = (
        "The database did not confirm this change, so it may or may not be stored."
        " Check before you repeat it."
    )
    return Unavailable("storage_unavailable", message, outcome="unknown")
