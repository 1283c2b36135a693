"""What needs psycopg, which is optional. Import this only for a PostgreSQL database."""

import math
import time
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen
from psycopg.errors import ConnectionTimeout

T = TypeVar("T")

# What may follow the question mark in a URL.
PARAMETERS = [option.keyword.decode() for option in psycopg.pq.Conninfo.get_defaults()]


class TimedConnection(psycopg.Connection[Any]):
    """Closes itself when the database is silent, which rolls its transaction back.

    TCP's timeouts do not notice a frozen database, whose machine still acknowledges packets.
    """

    answer_seconds = math.inf

    def wait(self, gen: PQGen[T], *arguments: Any, **named: Any) -> T:
        try:
            return super().wait(_until_silent(gen, self.answer_seconds), *arguments, **named)
        except ConnectionTimeout:
            self.pgconn.finish()
            raise


def _until_silent(exchange: PQGen[T], seconds: float) -> PQGen[T]:
    heard = time.monotonic()
    try:
        awaited = next(exchange)
        while True:
            # psycopg resumes this ten times a second, with 0 if the socket is not ready.
            if ready := (yield awaited):
                heard = time.monotonic()
            elif time.monotonic() > heard + seconds:
                raise ConnectionTimeout(f"no answer in {seconds} seconds")
            awaited = exchange.send(ready)
    except StopIteration as done:
        result: T = done.value
        return result
