"""How word of a change gets from one program to another."""

import asyncio
import logging
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection, Engine, delete, func, insert, select
from sqlalchemy.exc import DBAPIError

from hayya.club.news import News
from hayya.store import postgres
from hayya.store.schema.tables import notices

if TYPE_CHECKING:
    from psycopg import AsyncConnection

log = logging.getLogger(__name__)

_CHANNEL = "hayya"
# A notification holds under 8,000 bytes, and a topic about 50.
_TOPICS_AT_ONCE = 100
_RETRY_SECONDS = 0.5
# A connection that died silently shows only when it is used.
_PROBE_SECONDS = 5.0


class _Wire:
    _listening: asyncio.Task[None] | None = None

    async def close(self) -> None:
        if self._listening:
            self._listening.cancel()
            await asyncio.gather(self._listening, return_exceptions=True)


class Notify(_Wire):
    """PostgreSQL's LISTEN and NOTIFY."""

    def __init__(self, engine: Engine, server: str) -> None:
        self._url, self._server = engine.url, server

    def send(self, connection: Connection, topics: list[str]) -> None:
        for start in range(0, len(topics), _TOPICS_AT_ONCE):
            lines = [self._server, *topics[start : start + _TOPICS_AT_ONCE]]
            connection.execute(select(func.pg_notify(_CHANNEL, "\n".join(lines))))

    async def listen(self, news: News) -> None:
        tried = asyncio.Event()
        self._listening = asyncio.create_task(self._keep_listening(news, tried))
        await tried.wait()

    async def _keep_listening(self, news: News, tried: asyncio.Event) -> None:
        deaf = False
        while True:
            try:
                async with await postgres.connect(self._url) as connection:
                    await connection.execute(f"LISTEN {_CHANNEL}")
                    # Listen first, then catch up: nothing can fall between the two.
                    news.missed()
                    tried.set()
                    if deaf:
                        log.warning("Other servers can be heard again.")
                    deaf = False
                    await self._pass_on(connection, news)
            except Exception as error:
                # Requests may still work, so nothing else would show that sockets have gone stale.
                if not deaf:
                    log.warning("Other servers cannot be heard: %s", error)
                deaf = True
            tried.set()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _pass_on(self, connection: "AsyncConnection[Any]", news: News) -> None:
        while True:
            async for notice in connection.notifies(timeout=_PROBE_SECONDS):
                server, *topics = notice.payload.split("\n")
                for topic in topics if server != self._server else ():
                    news.hear(topic)
            await connection.execute("SELECT 1")


class Notices(_Wire):
    """SQLite has one server. The host's commands leave it word in a table."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def send(self, connection: Connection, topics: list[str]) -> None:
        if self._listening is None:
            connection.execute(insert(notices), [{"topic": topic} for topic in topics])

    async def listen(self, news: News) -> None:
        self._listening = asyncio.create_task(self._keep_looking(news))

    async def _keep_looking(self, news: News) -> None:
        while True:
            with suppress(DBAPIError):
                for topic in await asyncio.to_thread(self._collect):
                    news.hear(topic)
            await asyncio.sleep(_RETRY_SECONDS)

    def _collect(self) -> list[str]:
        with self._engine.connect() as connection:
            if not connection.execute(select(notices).limit(1)).first():
                return []
        with self._engine.execution_options(writes=True).begin() as connection:
            return list(connection.scalars(delete(notices).returning(notices.c.topic)))
