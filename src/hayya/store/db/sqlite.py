"""What is particular to SQLite."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, StaticPool, create_engine, event
from sqlalchemy.exc import DBAPIError

# The first with RETURNING.
OLDEST = (3, 35)
# How long a write waits for another program's lock before the move is refused.
_BUSY_SECONDS = 2


def engine(url: URL) -> Engine:
    # Parameters stay out of error messages: they hold decks and secrets.
    made = create_engine(url, connect_args={"timeout": _BUSY_SECONDS}, hide_parameters=True)
    return _configured(made)


def engine_on(connection: sqlite3.Connection) -> Engine:
    """For a private copy of a club. The caller closes the connection."""
    made = create_engine(
        "sqlite://", creator=lambda: connection, poolclass=StaticPool, hide_parameters=True
    )
    return _configured(made)


class Transactions:
    """The writer's transactions, begun and committed by the driver on one lasting connection.

    SQLAlchemy's pool and transaction events would cost more than the statements of a move.
    """

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._connection: Connection | None = None

    @contextmanager
    def begin(self) -> Iterator[Connection]:
        if self._connection is None or self._connection.invalidated:
            self.close()
            self._connection = self._engine.connect().execution_options(driver_begins=True)
        driver: Any = self._connection.connection.driver_connection
        try:
            try:
                driver.execute("BEGIN IMMEDIATE")
                yield self._connection
                driver.commit()
            finally:
                if driver.in_transaction:
                    driver.rollback()
        except sqlite3.Error as error:
            raise DBAPIError.instance(None, None, error, sqlite3.Error) from error

    def close(self) -> None:
        if self._connection:
            self._connection.close()


def is_whole(connection: sqlite3.Connection) -> bool:
    """Reads every page. A failure that is not damage, such as a lock, is raised."""
    try:
        return connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    except sqlite3.DatabaseError as error:
        if means_damage(error):
            return False
        raise


def is_damaged(file: Path) -> bool:
    # Read-only, or closing would fold the write-ahead log into the damaged file.
    with closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True)) as connection:
        return not is_whole(connection)


def means_damage(error: BaseException | None) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def _configured(made: Engine) -> Engine:
    @event.listens_for(made, "connect")
    def configure(connection: Any, record: Any) -> None:
        connection.isolation_level = None
        # FULL: an acknowledged move survives a power cut, not only a crash.
        connection.execute("PRAGMA synchronous = FULL")
        # On macOS, a plain sync leaves the data in the drive's cache. Elsewhere this does nothing.
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA foreign_keys = ON")

    @event.listens_for(made, "begin")
    def begin(connection: Connection) -> None:
        # A transaction that reads first and then writes would fail at once on a busy database.
        options = connection.get_execution_options()
        if not options.get("driver_begins"):
            connection.exec_driver_sql("BEGIN IMMEDIATE" if options.get("writes") else "BEGIN")

    return made
