"""Backups. One is a SQLite file of the club's schema, so the migrations also upgrade old ones."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, delete, insert, select
from sqlalchemy.exc import DBAPIError

from hayya.store.opening import FromNewerRelease, database_url, open_database
from hayya.store.schema import metadata, players

_ROWS_AT_ONCE = 5000


class BackupError(Exception):
    """One line for the host."""


def back_up(url: URL, file: Path) -> None:
    """Copy the club as it stands at one moment. Play goes on meanwhile."""
    source = Path(url.database or "")
    if not source.is_file():
        raise BackupError(f"There is no club at {source}. Give its --data folder.")
    if os.path.lexists(file):
        raise BackupError(f"{file} exists. Choose another name.")
    try:
        # Made under another name, so that a backup which exists is always a whole one.
        with tempfile.TemporaryDirectory(dir=file.parent) as folder:
            draft = Path(folder, "backup")
            draft.touch(mode=0o600)
            with closing(sqlite3.connect(source)) as club:
                club.execute("VACUUM INTO ?", [str(draft)])
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            draft.rename(file)
    except OSError as error:
        raise BackupError(f"Cannot write {file}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise BackupError(f"Cannot back up {source}: {error}.") from None


def restore(file: Path, url: URL, *, keep_old_as: Path | None = None) -> bool:
    """Fill an empty club, or with `keep_old_as` replace one. Says whether one was replaced."""
    with _opened(file) as backup, open_database(url) as club:
        try:
            with club.connect() as connection:
                in_use = connection.execute(select(players.c.id).limit(1)).first() is not None
            if in_use and keep_old_as is None:
                raise BackupError(
                    f"{url.database} already holds a club. Use another --data folder, or --replace."
                )
            if in_use and keep_old_as:
                back_up(url, keep_old_as)
            with backup.connect() as source, club.execution_options(writes=True).begin() as target:
                _copy(source, target)
        except DBAPIError as error:
            raise BackupError(f"Cannot restore {file}: {error.orig}. Nothing changed.") from None
    return in_use


def _copy(source: Connection, target: Connection) -> None:
    for table in reversed(metadata.sorted_tables):
        target.execute(delete(table))
    for table in metadata.sorted_tables:
        for rows in source.execute(select(table)).mappings().partitions(_ROWS_AT_ONCE):
            target.execute(insert(table), [dict(row) for row in rows])


@contextmanager
def _opened(file: Path) -> Iterator[Engine]:
    """A checked copy of the backup at today's schema. The backup itself is never changed."""
    with tempfile.TemporaryDirectory() as folder:
        url = database_url(Path(folder), None)
        try:
            with closing(sqlite3.connect(shutil.copyfile(file, url.database or ""))) as copy:
                copy.execute("SELECT * FROM alembic_version, players LIMIT 1")
                whole = copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        except OSError as error:
            raise BackupError(f"Cannot read {file}: {error.strerror}.") from None
        except sqlite3.Error:
            whole = False
        if not whole:
            raise BackupError(f"{file} is not a Hayya backup, or it is damaged.")
        with ExitStack() as stack:
            try:
                engine = stack.enter_context(open_database(url))
            except FromNewerRelease:
                raise BackupError(f"{file} is from a newer Hayya. Upgrade Hayya first.") from None
            yield engine
