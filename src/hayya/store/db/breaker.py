"""A circuit breaker: after one timeout, nothing else waits for a silent database."""

import threading

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from hayya.store.db import postgres


class Breaker:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._probing = threading.Lock()
        self._stopped = False

    @property
    def open(self) -> bool:
        """Whether reads and writes should be refused without trying them."""
        return self._probing.locked()

    def report(self, error: DBAPIError) -> None:
        if postgres.timed_out(error) and self._probing.acquire(blocking=False):
            threading.Thread(target=self._probe, name="breaker", daemon=True).start()

    def stop(self) -> None:
        self._stopped = True

    def _probe(self) -> None:
        try:
            while not self._stopped and self._silent():
                pass
        finally:
            self._probing.release()

    def _silent(self) -> bool:
        try:
            with self._engine.connect() as connection:
                connection.exec_driver_sql("SELECT 1")
        except DBAPIError as error:
            # Any other failure is quick, so requests can find it out for themselves.
            return postgres.timed_out(error)
        return False
