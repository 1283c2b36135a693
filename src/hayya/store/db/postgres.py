"""What is particular to PostgreSQL."""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, func, select
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DBAPIError

if TYPE_CHECKING:
    import psycopg

# How long a server waits for a silent database.
ANSWER_SECONDS = 5

_READ_ONLY = "25006"
_CHANNEL = "hayya"
_TEST_SECONDS = 3.0
# Advisory locks. Every server shares the first, and one program at a time migrates.
_SERVING, _MIGRATING = 0x6861797961, 0x6861797962
# Without these, a database that vanishes from the network would hang a command for minutes.
_TIMEOUTS = {
    "connect_timeout": str(ANSWER_SECONDS),
    "tcp_user_timeout": "10000",
    "keepalives_idle": "10",
}
# A frozen server must not hold its tables' rows for ever. A lock's wait ends before a server would
# take it for silence. Every synchronous_commit but "off" waits for the disk, and so is kept.
_SETTINGS = f"""
    SET idle_in_transaction_session_timeout = '10s';
    SET lock_timeout = '{ANSWER_SECONDS - 1}s';
    SELECT set_config(
        'synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), false
    )
"""


def engine(url: URL, *, serving: bool = False) -> Engine:
    """The one way to connect. A server's connections have a time limit, and show that it runs."""
    url = url.update_query_dict({key: at for key, at in _TIMEOUTS.items() if key not in url.query})
    made = create_engine(
        url.set(drivername="postgresql+psycopg"),
        hide_parameters=True,
        connect_args={"client_encoding": "utf8"},
        # Four readers, the writer, the listener and its test.
        pool_size=7,
    )

    if serving:
        from hayya.store.db.postgres_driver import TimedConnection

        @event.listens_for(made, "do_connect")
        def connect(dialect: Any, record: Any, arguments: Any, named: Any) -> Any:
            connection = TimedConnection.connect(*arguments, **named)
            connection.answer_seconds = ANSWER_SECONDS
            return connection

    @event.listens_for(made, "connect")
    def configure(connection: Any, record: Any) -> None:
        connection.execute(_SETTINGS)
        if serving:
            connection.execute("SELECT pg_advisory_lock_shared(%s)", [_SERVING])
        connection.commit()

    @event.listens_for(made, "handle_error")
    def reconnect_if_read_only(context: ExceptionContext) -> None:
        # A session stays read-only after the setting is lifted, or another host becomes primary.
        if getattr(context.original_exception, "sqlstate", None) == _READ_ONLY:
            context.is_disconnect = True

    return made


def timed_out(error: DBAPIError) -> bool:
    # By name, since psycopg may not be installed.
    return type(error.orig).__name__ == "ConnectionTimeout"


def setting(connection: Connection, name: str) -> str:
    return str(connection.scalar(select(func.current_setting(name))))


def notify(connection: Connection, payload: str) -> None:
    connection.execute(select(func.pg_notify(_CHANNEL, payload)))


@contextmanager
def listening(engine: Engine) -> Iterator["psycopg.Connection[Any]"]:
    """A connection that receives what `notify` sends."""
    with engine.connect() as connection:
        try:
            connection.exec_driver_sql(f"LISTEN {_CHANNEL}")
            connection.commit()
            assert connection.connection.driver_connection
            yield connection.connection.driver_connection
        finally:
            # Back in the pool, it would collect notifications that nobody reads.
            connection.invalidate()


def hears_test(
    engine: Engine, listener: "psycopg.Connection[Any]", on_other: Callable[[str], object]
) -> bool:
    """Send a notification the way that writes do, and say whether the listener gets it."""
    test, heard = secrets.token_hex(8), False
    with engine.begin() as connection:
        notify(connection, test)
    give_up = time.monotonic() + _TEST_SECONDS
    while not heard and time.monotonic() < give_up:
        for notice in listener.notifies(timeout=0.2, stop_after=1):
            if notice.payload == test:
                heard = True
            else:
                on_other(notice.payload)
    return heard


def disable_timeouts(connection: Connection) -> None:
    """For a transaction that copies or migrates a whole club."""
    connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
    connection.exec_driver_sql("SET LOCAL lock_timeout = 0")


def wait_for_migrations(connection: Connection) -> None:
    disable_timeouts(connection)
    connection.execute(select(func.pg_advisory_xact_lock(_MIGRATING)))


def lock_out_servers(connection: Connection) -> bool:
    """Until the transaction ends. False if one is running."""
    return bool(connection.scalar(select(func.pg_try_advisory_xact_lock(_SERVING))))
