"""Pub/sub back ends, which carry topics from one process to another."""

import asyncio
import logging
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection, Engine, delete, func, insert, select
from sqlalchemy.exc import DBAPIError

from hayya.club.core.pubsub import PubSub
from hayya.store.db import postgres
from hayya.store.schema.live import notices

if TYPE_CHECKING:
    from psycopg import AsyncConnection

log = logging.getLogger(__name__)

_CHANNEL = "hayya"
# A notification holds under 8,000 bytes, and a topic about 50.
_TOPICS_AT_ONCE = 100
_RETRY_SECONDS = 0.5
# A connection that died silently shows only when it is used.
_PROBE_SECONDS = 5.0


class _Backend:
    _listening: asyncio.Task[None] | None = None

    async def close(self) -> None:
        if self._listening:
            self._listening.cancel()
            await asyncio.gather(self._listening, return_exceptions=True)


class ListenNotify(_Backend):
    """PostgreSQL's LISTEN and NOTIFY."""

    def __init__(self, engine: Engine, server: str) -> None:
        self._url, self._server = engine.url, server

    def send(self, connection: Connection, topics: list[str]) -> None:
        for start in range(0, len(topics), _TOPICS_AT_ONCE):
            lines = [self._server, *topics[start : start + _TOPICS_AT_ONCE]]
            connection.execute(select(func.pg_notify(_CHANNEL, "\n".join(lines))))

    async def listen(self, pubsub: PubSub) -> None:
        tried = asyncio.Event()
        self._listening = asyncio.create_task(self._keep_listening(pubsub, tried))
        await tried.wait()

    async def _keep_listening(self, pubsub: PubSub, tried: asyncio.Event) -> None:
        disconnected = False
        while True:
            try:
                async with await postgres.connect(self._url) as connection:
                    await connection.execute(f"LISTEN {_CHANNEL}")
                    # Listen first, then reload everything, so that no change is missed.
                    pubsub.dispatch_all()
                    tried.set()
                    if disconnected:
                        log.warning("Notifications from other servers work again.")
                    disconnected = False
                    await self._receive(connection, pubsub)
            except Exception as error:
                # Requests may still work, so nothing else would show that sockets have gone stale.
                if not disconnected:
                    log.warning("Notifications from other servers have stopped: %s", error)
                disconnected = True
            tried.set()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _receive(self, connection: "AsyncConnection[Any]", pubsub: PubSub) -> None:
        while True:
            async for notice in connection.notifies(timeout=_PROBE_SECONDS):
                server, *topics = notice.payload.split("\n")
                for topic in topics if server != self._server else ():
                    pubsub.dispatch(topic)
            await connection.execute("SELECT 1")


class NoticesTable(_Backend):
    """For SQLite, which has one server: commands insert topics, and the server polls them."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def send(self, connection: Connection, topics: list[str]) -> None:
        if self._listening is None:
            connection.execute(insert(notices), [{"topic": topic} for topic in topics])

    async def listen(self, pubsub: PubSub) -> None:
        self._listening = asyncio.create_task(self._poll(pubsub))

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
