"""Opening a database and bringing it up to date, before the event loop starts."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

# How long a write waits for another program's lock before the move is refused.
_BUSY_SECONDS = 2


class CannotOpen(Exception):
    """One line for the host, on what is wrong with the database."""


class FromNewerRelease(CannotOpen):
    pass


def database_url(data: Path, database: str | None) -> URL:
    if database is None:
        return URL.create("sqlite", database=str(data / "hayya.db"))
    try:
        url = make_url(database)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise CannotOpen("--database takes the URL of a SQLite file, such as sqlite:///club.db.")
    return url


@contextmanager
def open_database(url: URL) -> Iterator[Engine]:
    """The database at today's schema, for this process alone. Raises CannotOpen."""
    path = Path(url.database or "")
    with ExitStack() as stack:
        try:
            # The database holds live decks, so it is the host's alone.
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            stack.enter_context(FileLock(f"{path}.lock", timeout=0))
            if not path.exists():
                path.touch(mode=0o600)
            engine = _engine(url)
            stack.callback(engine.dispose)
            _migrate(engine, path)
        except Timeout:
            raise CannotOpen(
                f"Another Hayya server is using {path}. Stop it, or choose another --data folder."
            ) from None
        except OSError as error:
            raise CannotOpen(
                f"Cannot write to {path.parent} ({error.strerror}). Choose another --data folder."
            ) from None
        except DBAPIError as error:
            raise CannotOpen(f"Cannot use the database {path}: {error.orig}.") from None
        yield engine


def _engine(url: URL) -> Engine:
    # Parameters stay out of error messages: they hold decks and secrets.
    engine = create_engine(url, connect_args={"timeout": _BUSY_SECONDS}, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, record: Any) -> None:
        connection.isolation_level = None
        # FULL: an acknowledged move survives a power cut, not only a crash.
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A transaction that reads first and then writes would fail at once on a busy database.
        writes = connection.get_execution_options().get("writes")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine


def _migrate(engine: Engine, path: Path) -> None:
    config = Config()
    config.set_main_option("script_location", "hayya.store:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with engine.connect().execution_options(writes=True) as connection:
        current = MigrationContext.configure(connection).get_current_revision()
        connection.rollback()
        if current is not None and current not in known:
            raise FromNewerRelease(
                f"The database {path} is from a newer Hayya. Upgrade Hayya to use it."
            )
        # These two work only outside a transaction. With keys on, rebuilding a table in a
        # migration would silently delete the rows that refer to it.
        connection.connection.execute("PRAGMA journal_mode = WAL")
        connection.connection.execute("PRAGMA foreign_keys = OFF")
        with connection.begin():
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
            migrated = MigrationContext.configure(connection).get_current_revision() != current
            if migrated and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise CannotOpen(
                    f"The database {path} has broken references; it was left as it was."
                )
        connection.connection.execute("PRAGMA foreign_keys = ON")
