"""What is particular to PostgreSQL."""

from typing import TYPE_CHECKING, Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, func, select

if TYPE_CHECKING:
    from psycopg import AsyncConnection

# Advisory locks. Every server shares the first, and one program at a time migrates.
_SERVING, _MIGRATING = 0x6861797961, 0x6861797962
# Without these, a database that vanishes from the network would hang every request for minutes.
_TIMEOUTS = {"connect_timeout": "5", "tcp_user_timeout": "10000", "keepalives_idle": "10"}


def engine(url: URL) -> Engine:
    url = _with_timeouts(url).set(drivername="postgresql+psycopg")
    made = create_engine(url, hide_parameters=True, connect_args={"client_encoding": "utf8"})

    @event.listens_for(made, "connect")
    def configure(connection: Any, record: Any) -> None:
        # A frozen server must not hold its tables' rows for ever.
        connection.execute("SET idle_in_transaction_session_timeout = '10s'")
        connection.execute("SET lock_timeout = '5s'")
        connection.commit()

    return made


async def connect(url: URL) -> "AsyncConnection[Any]":
    """A server's long-lived connection. Its advisory lock shows that the server is running."""
    import psycopg

    address = _with_timeouts(url).set(drivername="postgresql").render_as_string(hide_password=False)
    connection = await psycopg.AsyncConnection.connect(address, autocommit=True)
    await connection.execute("SELECT pg_advisory_lock_shared(%s)", [_SERVING])
    return connection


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


def _with_timeouts(url: URL) -> URL:
    return url.update_query_dict({key: at for key, at in _TIMEOUTS.items() if key not in url.query})
