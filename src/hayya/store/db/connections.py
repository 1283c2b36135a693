"""Opening a database and bringing it up to date, before the event loop starts."""

import re
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from hayya.store.db import postgres, sqlite


class CannotOpen(Exception):
    """One line for the host, on what is wrong with the database."""


class FromNewerRelease(CannotOpen):
    pass


def database_url(data: Path, database: str | None) -> URL:
    if database is None:
        return URL.create("sqlite", database=str(data / "hayya.db"))
    if database.partition("://")[0] in ("postgresql", "postgres", "postgresql+psycopg"):
        return _postgres_url(database)
    with suppress(ArgumentError, ValueError):
        url = make_url(database)
        if database.startswith("sqlite:///") and url.database not in (None, "", ":memory:"):
            return url
    raise CannotOpen(
        "--database takes a URL such as sqlite:///club.db or postgresql://user@host/name."
    )


def _postgres_url(text: str) -> URL:
    """Refuses a URL in which part of a password could be taken for a name, and so be printed."""
    if find_spec("psycopg") is None:
        install = f"{sys.executable} -m pip install 'psycopg[binary]'"
        raise CannotOpen(f"PostgreSQL needs the driver of Hayya's postgres extra: {install}")
    from hayya.store.db.postgres_driver import PARAMETERS

    bare = re.sub(rf"[?&](?:{'|'.join(PARAMETERS)})=[^&]*", "", text).rstrip("?&")
    if re.fullmatch(r"[\w+]+://(?:[^:/]*(?::[^@]*)?@)?[^@?]*", bare):
        with suppress(ArgumentError, ValueError):
            url = make_url(text).set(drivername="postgresql")
            if url.set(query={}) == make_url(bare).set(drivername="postgresql"):
                return url
    raise CannotOpen(
        "The database's URL cannot be read as postgresql://user:password@host:port/name, with only"
        " PostgreSQL's own parameters after a ?. In a password, write @ as %40 and & as %26."
    )


def file_of(url: URL) -> Path | None:
    return Path(url.database or "") if url.drivername == "sqlite" else None


def name_of(url: URL) -> str:
    """For messages, so without a password."""
    return str(file_of(url) or url.set(query={}).render_as_string(hide_password=True))


def reason(error: DBAPIError) -> str:
    return str(error.orig).partition("\n")[0].rstrip(".")


@contextmanager
def open_database(url: URL, revision: str = "head") -> Iterator[Engine]:
    """The database at today's schema. A SQLite file gets locked. Raises CannotOpen."""
    with ExitStack() as stack:
        if file := file_of(url):
            stack.enter_context(locked(file))
        engine = stack.enter_context(_connected(url))
        with _as_cannot_open(url):
            if not file:
                _require_sessions(engine, url)
            migrate(engine, url, revision)
        yield engine


@contextmanager
def open_to_serve(url: URL, *, allow_fsync_off: bool = False) -> Iterator[Engine]:
    """As `open_database`, but only if the database can keep a server's promises."""
    if file_of(url):
        _require_recent_sqlite()
        with open_database(url) as engine:
            yield engine
        return
    with _connected(url) as engine, _as_cannot_open(url), engine.connect() as connection:
        syncs = postgres.setting(connection, "fsync") == "on"
    if not syncs and not allow_fsync_off:
        raise CannotOpen(
            f"The database {name_of(url)} has fsync off, so a power cut could destroy the club."
            " Turn it on, or accept that with --allow-fsync-off."
        )
    # Migrating may take longer than a server waits, and must not find this server's own lock.
    with open_database(url):
        pass
    with _connected(url, serving=True) as engine:
        yield engine


@contextmanager
def open_existing(url: URL, *, any_release: bool = False) -> Iterator[Engine]:
    """A club that exists, as it is, whether or not its servers run. Raises CannotOpen."""
    file, current = file_of(url), None
    if file and not any_release:
        _require_recent_sqlite()
    with _connected(url) as engine:
        if file is None or file.is_file():
            with _as_cannot_open(url), engine.connect() as connection:
                current = revision_of(connection, url)
        if current is None:
            raise CannotOpen(f"There is no club at {name_of(url)}. Give its --data or --database.")
        if not any_release and current != _scripts().get_current_head():
            raise CannotOpen(f"{name_of(url)} is from an older Hayya. Start the server once first.")
        yield engine


def revision_of(connection: Connection, url: URL) -> str | None:
    current = MigrationContext.configure(connection).get_current_revision()
    if current and current not in {script.revision for script in _scripts().walk_revisions()}:
        raise FromNewerRelease(
            f"The database {name_of(url)} is from a newer Hayya. Upgrade Hayya to use it."
        )
    return current


def migrate(engine: Engine, url: URL, revision: str = "head") -> None:
    with engine.connect().execution_options(writes=True) as connection:
        (_migrate_sqlite if file_of(url) else _migrate_postgres)(connection, url, revision)


@contextmanager
def locked(file: Path) -> Iterator[None]:
    with ExitStack() as stack:
        try:
            # The database holds live decks, so only its owner may read it.
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            stack.enter_context(FileLock(f"{file}.lock", timeout=0))
            if not file.exists():
                file.touch(mode=0o600)
        except Timeout:
            raise CannotOpen(
                f"Another Hayya server is using {file}. Stop it, or choose another --data folder."
                " Several servers can share only a PostgreSQL database."
            ) from None
        except OSError as error:
            raise CannotOpen(
                f"Cannot write to {file.parent} ({error.strerror}). Choose another --data folder."
            ) from None
        yield


def _require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < sqlite.OLDEST:
        raise CannotOpen(
            f"Hayya needs SQLite {'.'.join(map(str, sqlite.OLDEST))} or later, and this Python has"
            f" {sqlite3.sqlite_version}. Use a newer Python, or PostgreSQL."
        )


def _require_sessions(engine: Engine, url: URL) -> None:
    """Notifications, settings and the lock that shows a running server all belong to a session."""
    with postgres.listening(engine) as listener:
        if not postgres.hears_test(engine, listener, lambda payload: None):
            raise CannotOpen(
                f"A test notification through {name_of(url)} did not arrive. If that is a pooler"
                " in transaction mode, use session mode, or connect to PostgreSQL itself."
            )


@contextmanager
def _connected(url: URL, *, serving: bool = False) -> Iterator[Engine]:
    engine = sqlite.engine(url) if file_of(url) else postgres.engine(url, serving=serving)
    try:
        yield engine
    finally:
        engine.dispose()


@contextmanager
def _as_cannot_open(url: URL) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        if sqlite.means_damage(error.orig):
            raise CannotOpen(
                f"Cannot use the database {name_of(url)}: {reason(error)}."
                " To go back to a backup, use hayya restore --replace."
            ) from None
        raise CannotOpen(f"Cannot use the database {name_of(url)}: {reason(error)}.") from None


def _migrate_sqlite(connection: Connection, url: URL, revision: str) -> None:
    current = revision_of(connection, url)
    connection.rollback()
    # These two work only outside a transaction. With keys on, rebuilding a table in a
    # migration would silently delete the rows that refer to it.
    connection.connection.execute("PRAGMA journal_mode = WAL")
    connection.connection.execute("PRAGMA foreign_keys = OFF")
    with connection.begin():
        command.upgrade(_config(connection), revision)
        migrated = revision_of(connection, url) != current
        if migrated and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise CannotOpen(
                f"The database {name_of(url)} has broken references; it was left as it was."
            )
    connection.connection.execute("PRAGMA foreign_keys = ON")


def _migrate_postgres(connection: Connection, url: URL, revision: str) -> None:
    with connection.begin():
        # Any other encoding would refuse some players' names.
        if connection.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8":
            raise CannotOpen(f"The database {name_of(url)} must have the encoding UTF8.")
        postgres.wait_for_migrations(connection)
        if revision_of(connection, url) == _scripts().get_current_head():
            return
        if not postgres.lock_out_servers(connection):
            raise CannotOpen(
                f"An older Hayya is serving {name_of(url)}. Stop every server, then upgrade."
            )
        command.upgrade(_config(connection), revision)


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "hayya.store:migrations")
    return config


def _scripts() -> ScriptDirectory:
    return ScriptDirectory.from_config(_config())
