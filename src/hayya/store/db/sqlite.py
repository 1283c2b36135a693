"""What is particular to SQLite."""

from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event

# How long a write waits for another program's lock before the move is refused.
_BUSY_SECONDS = 2


def engine(url: URL) -> Engine:
    # Parameters stay out of error messages: they hold decks and secrets.
    made = create_engine(url, connect_args={"timeout": _BUSY_SECONDS}, hide_parameters=True)

    @event.listens_for(made, "connect")
    def configure(connection: Any, record: Any) -> None:
        connection.isolation_level = None
        # FULL: an acknowledged move survives a power cut, not only a crash.
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")

    @event.listens_for(made, "begin")
    def begin(connection: Connection) -> None:
        # A transaction that reads first and then writes would fail at once on a busy database.
        writes = connection.get_execution_options().get("writes")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return made
