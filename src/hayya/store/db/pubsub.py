"""Pub/sub back ends, which carry topics from one process to another."""

import asyncio
import logging
import secrets
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import Connection, Engine, delete, insert, select
from sqlalchemy.exc import DBAPIError

from hayya.club.core.pubsub import PubSub
from hayya.store.db import postgres
from hayya.store.schema.live import notices

log = logging.getLogger(__name__)

# A notification holds under 8,000 bytes, and a topic about 50.
_TOPICS_AT_ONCE = 100
_RETRY_SECONDS = 0.5
# Only a test notification shows that a connection has died silently.
_TEST_EVERY_SECONDS = 5.0


class ListenNotify:
    """PostgreSQL's LISTEN and NOTIFY, in a thread: psycopg cannot use every event loop."""

    def __init__(self, engine: Engine) -> None:
        # False from a lost connection or test notification until the next test arrives.
        self.hearing = True
        self._engine, self._sender = engine, secrets.token_hex(8)
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._keep_listening, name="listen", daemon=True)

    def send(self, connection: Connection, topics: list[str]) -> None:
        for start in range(0, len(topics), _TOPICS_AT_ONCE):
            lines = [self._sender, *topics[start : start + _TOPICS_AT_ONCE]]
            postgres.notify(connection, "\n".join(lines))

    def expect_late_commit(self) -> None:
        """Treat what was sent so far as another server's, so that it is dispatched on arrival."""
        self._sender = secrets.token_hex(8)

    async def listen(self, pubsub: PubSub) -> None:
        self._loop, self._pubsub, self._tried = asyncio.get_running_loop(), pubsub, asyncio.Event()
        self._thread.start()
        await self._tried.wait()

    async def close(self) -> None:
        self._closed.set()
        if self._thread.is_alive():
            # It may be waiting for a frozen database, and has nothing to finish.
            await asyncio.to_thread(self._thread.join, _RETRY_SECONDS)

    def _keep_listening(self) -> None:
        while not self._closed.is_set():
            try:
                self._receive()
            except Exception as error:
                self._on_loop(self._report, getattr(error, "orig", error))
            self._closed.wait(_RETRY_SECONDS)

    def _receive(self) -> None:
        with postgres.listening(self._engine) as listener:
            # Listen first, then reload everything, so that no change is missed.
            self._on_loop(self._pubsub.dispatch_all)
            while postgres.hears_test(self._engine, listener, self._dispatch):
                self._on_loop(self._report, None)
                next_test = time.monotonic() + _TEST_EVERY_SECONDS
                while time.monotonic() < next_test:
                    for notice in listener.notifies(timeout=0.1):
                        self._dispatch(notice.payload)
                    if self._closed.is_set():
                        return
        self._on_loop(self._report, "a test notification did not arrive")

    def _dispatch(self, payload: str) -> None:
        sender, *topics = payload.split("\n")
        for topic in topics if sender != self._sender else ():
            self._on_loop(self._pubsub.dispatch, topic)

    def _on_loop(self, call: Callable[..., None], *arguments: object) -> None:
        if not self._closed.is_set():
            self._loop.call_soon_threadsafe(call, *arguments)

    def _report(self, problem: object) -> None:
        if self.hearing and problem:
            log.warning("Notifications from other servers have stopped: %s", problem)
        elif not self.hearing and not problem:
            log.warning("Notifications from other servers work again.")
        self.hearing = not problem
        self._tried.set()


class NoticesTable:
    """For SQLite, which has one server: commands insert topics, and the server polls them."""

    hearing = True

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._listening: asyncio.Task[None] | None = None

    def send(self, connection: Connection, topics: list[str]) -> None:
        if self._listening is None:
            connection.execute(insert(notices), [{"topic": topic} for topic in topics])

    def expect_late_commit(self) -> None:
        """SQLite commits nothing after COMMIT has returned."""

    async def listen(self, pubsub: PubSub) -> None:
        self._listening = asyncio.create_task(self._poll(pubsub))

    async def close(self) -> None:
        if self._listening:
            self._listening.cancel()
            await asyncio.gather(self._listening, return_exceptions=True)

    async def _poll(self, pubsub: PubSub) -> None:
        while True:
            with suppress(DBAPIError):
                for topic in await asyncio.to_thread(self._collect):
                    pubsub.dispatch(topic)
            await asyncio.sleep(_RETRY_SECONDS)

    def _collect(self) -> list[str]:
        with self._engine.connect() as connection:
            if not connection.execute(select(notices).limit(1)).first():
                return []
        with self._engine.execution_options(writes=True).begin() as connection:
            return list(connection.scalars(delete(notices).returning(notices.c.topic)))
