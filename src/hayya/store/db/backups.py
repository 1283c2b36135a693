"""Backups. One is a SQLite file of the club's schema, so the migrations also upgrade old ones."""

import errno
import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, MetaData, bindparam, delete, insert, select, update
from sqlalchemy.exc import DBAPIError

from hayya.club.core.ids import new_secret
from hayya.store.db import postgres, sqlite
from hayya.store.db.connections import (
    CannotOpen,
    FromNewerRelease,
    file_of,
    locked,
    migrate,
    name_of,
    open_database,
    open_existing,
    reason,
    revision_of,
)
from hayya.store.db.drafts import draft_of
from hayya.store.schema import metadata
from hayya.store.schema.admin import admin_links
from hayya.store.schema.players import players

_ROWS_AT_ONCE = 5000
# SQLite's instructions between two looks at the free space: a few thousand rows.
_STEPS_AT_ONCE = 10_000


class BackupError(Exception):
    """One line for the host."""


def back_up(url: URL, file: Path, *, spare_bytes: int = 0) -> None:
    """Copy the club as it stands at one moment. Play goes on meanwhile.

    It gives up rather than leave less than `spare_bytes` of the disk free.
    """
    ran_out = False

    def is_full() -> bool:
        nonlocal ran_out
        ran_out = ran_out or shutil.disk_usage(file.parent).free < spare_bytes
        return ran_out

    with open_existing(url, any_release=True) as club:
        if os.path.lexists(file):
            raise BackupError(f"{file} exists. Choose another name.")
        try:
            with draft_of(file) as draft:
                try:
                    if not is_full():
                        _copy_club(club, url, draft, is_full)
                finally:
                    if ran_out:
                        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        except OSError as error:
            raise BackupError(f"Cannot write {file}: {error.strerror}.") from None
        except (sqlite3.Error, DBAPIError) as error:
            why = reason(error) if isinstance(error, DBAPIError) else error
            raise BackupError(f"Cannot back up {name_of(url)}: {why}.") from None


def _copy_club(club: Engine, url: URL, draft: Path, give_up: Callable[[], bool]) -> None:
    file = file_of(url)
    with closing(sqlite3.connect(file or draft)) as connection:
        # Python also runs signal handlers here, so Ctrl-C need not wait for the whole copy.
        connection.set_progress_handler(give_up, _STEPS_AT_ONCE)
        if file:
            # Unlike a copy of the file, this leaves out the free pages, which hold deleted rows.
            connection.execute("VACUUM INTO ?", [str(draft)])
        else:
            _copy_postgres(club, url, sqlite.engine_on(connection), draft)
    with closing(sqlite3.connect(draft)) as copy:
        if not sqlite.is_whole(copy):
            raise BackupError(f"Cannot back up {name_of(url)}: it is damaged.")


def _copy_postgres(club: Engine, url: URL, copy: Engine, draft: Path) -> None:
    """At the club's own schema, which may be an older release's."""
    with club.connect().execution_options(isolation_level="REPEATABLE READ") as source:
        postgres.disable_timeouts(source)
        migrate(copy, _url_of(draft), revision_of(source, url) or "head")
        schema = MetaData()
        schema.reflect(copy)
        with copy.connect().execution_options(writes=True) as target:
            # With a write-ahead log, the copy would need twice the room.
            target.connection.execute("PRAGMA journal_mode = DELETE")
            with target.begin():
                copy_rows(source, target, schema)


def restore(file: Path, url: URL, *, keep_old_as: Path | None = None) -> Path | None:
    """Fill an empty club, or with `keep_old_as` replace one. Returns where the old one is kept."""
    with _opened(file) as backup:
        damaged = _set_aside_if_damaged(url, keep_old_as)
        try:
            with open_database(url) as club:
                return keep_old_as if _fill(club, url, backup, keep_old_as) else damaged
        except (CannotOpen, DBAPIError) as error:
            why = reason(error) if isinstance(error, DBAPIError) else str(error).rstrip(".")
            state = f"The damaged database is now {damaged}" if damaged else "Nothing changed"
            raise BackupError(f"Cannot restore {file}: {why}. {state}.") from None


def _fill(club: Engine, url: URL, backup: Engine, keep_old_as: Path | None) -> bool:
    """Says whether it replaced a club."""
    with backup.connect() as source, club.connect().execution_options(writes=True) as target:
        if not file_of(url):
            postgres.disable_timeouts(target)
            if not postgres.lock_out_servers(target):
                raise BackupError(f"A server is using {name_of(url)}. Stop them all first.")
        in_use = target.execute(select(players.c.id).limit(1)).first() is not None
        if in_use and keep_old_as is None:
            raise BackupError(
                f"{name_of(url)} already holds a club. Restore elsewhere, or use --replace."
            )
        if in_use and keep_old_as:
            back_up(url, keep_old_as)
        copy_rows(source, target, metadata)
        _renew_secrets(target)
        try:
            target.commit()
        except DBAPIError as error:
            raise BackupError(
                f"The database did not confirm the restore, which may or may not be stored:"
                f" {reason(error)}. Run it again with --replace."
            ) from None
    return in_use


def _set_aside_if_damaged(url: URL, keep_old_as: Path | None) -> Path | None:
    """A damaged file cannot be backed up, so it is moved as it is."""
    file = file_of(url)
    if file is None or not file.is_file():
        return None
    with locked(file):
        try:
            if not sqlite.is_damaged(file):
                return None
            if keep_old_as is None:
                raise BackupError(f"{file} is damaged. Use --replace to set it aside.")
            aside = Path(f"{keep_old_as}.damaged")
            # The log first: beside a new database it would be deleted.
            for suffix in ("-wal", "-shm", "-journal", ""):
                if (part := Path(f"{file}{suffix}")).exists():
                    part.rename(f"{aside}{suffix}")
        except OSError as error:
            raise BackupError(f"Cannot set {file} aside: {error.strerror}.") from None
        except sqlite3.Error as error:
            raise BackupError(f"Cannot read {file}: {error}.") from None
    return aside


def _renew_secrets(club: Connection) -> None:
    """A table made since the backup used its host's next secret, and its record has shown it."""
    # One that has been used since would work again.
    club.execute(delete(admin_links))
    renew = update(players).where(players.c.id == bindparam("player"))
    ids = club.scalars(select(players.c.id)).all()
    for start in range(0, len(ids), _ROWS_AT_ONCE):
        some = ids[start : start + _ROWS_AT_ONCE]
        club.execute(renew, [{"player": each, "next_secret": new_secret()} for each in some])


def copy_rows(source: Connection, target: Connection, schema: MetaData) -> None:
    for table in reversed(schema.sorted_tables):
        target.execute(delete(table))
    for table in schema.sorted_tables:
        found = source.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
        for rows in found.mappings().partitions():
            target.execute(insert(table), [dict(row) for row in rows])


@contextmanager
def _opened(file: Path) -> Iterator[Engine]:
    """A checked copy of the backup at today's schema. The backup itself is never changed."""
    # A database with no name is one that the system removes, even if this program is killed.
    with closing(sqlite3.connect("")) as copy:
        _read_into(copy, file)
        engine = sqlite.engine_on(copy)
        try:
            migrate(engine, _url_of(file))
        except FromNewerRelease:
            raise BackupError(f"{file} is from a newer Hayya. Upgrade Hayya first.") from None
        except DBAPIError as error:
            raise BackupError(f"Cannot upgrade a copy of {file}: {reason(error)}.") from None
        yield engine


def _read_into(copy: sqlite3.Connection, file: Path) -> None:
    not_a_backup = BackupError(f"{file} is not a Hayya backup, or it is damaged.")
    try:
        # SQLite would not say why it cannot open a file.
        file.open("rb").close()
        with closing(sqlite3.connect(f"{file.absolute().as_uri()}?immutable=1", uri=True)) as saved:
            saved.execute("SELECT * FROM alembic_version, players LIMIT 1").fetchall()
            if not sqlite.is_whole(saved):
                raise not_a_backup
            try:
                saved.backup(copy)
            except sqlite3.Error as error:
                raise BackupError(f"Cannot copy {file} to the temporary folder: {error}.") from None
    except OSError as error:
        raise BackupError(f"Cannot read {file}: {error.strerror}.") from None
    except sqlite3.Error:
        raise not_a_backup from None


def _url_of(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))
