"""Backups. One is a SQLite file of the club's schema, so the migrations also upgrade old ones."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, MetaData, bindparam, delete, insert, select, update
from sqlalchemy.exc import DBAPIError

from hayya.club.core.ids import new_secret
from hayya.store.db import postgres
from hayya.store.db.connections import (
    FromNewerRelease,
    database_url,
    file_of,
    name_of,
    open_database,
    open_existing,
    reason,
    revision_of,
)
from hayya.store.schema import metadata
from hayya.store.schema.players import players

_ROWS_AT_ONCE = 5000


class BackupError(Exception):
    """One line for the host."""


def back_up(url: URL, file: Path) -> None:
    """Copy the club as it stands at one moment. Play goes on meanwhile."""
    with open_existing(url, any_release=True) as club:
        if os.path.lexists(file):
            raise BackupError(f"{file} exists. Choose another name.")
        try:
            # Written under another name, so that a backup that exists is always complete.
            with tempfile.TemporaryDirectory(dir=file.parent) as folder:
                draft = Path(folder, "backup")
                draft.touch(mode=0o600)
                source = file_of(url) or _as_sqlite(club, url, Path(folder))
                with closing(sqlite3.connect(source)) as whole:
                    whole.execute("VACUUM INTO ?", [str(draft)])
                with draft.open("rb+") as written:
                    os.fsync(written.fileno())
                draft.rename(file)
        except OSError as error:
            raise BackupError(f"Cannot write {file}: {error.strerror}.") from None
        except (sqlite3.Error, DBAPIError) as error:
            why = reason(error) if isinstance(error, DBAPIError) else error
            raise BackupError(f"Cannot back up {name_of(url)}: {why}.") from None


def restore(file: Path, url: URL, *, keep_old_as: Path | None = None) -> bool:
    """Fill an empty club, or with `keep_old_as` replace one. Says whether one was replaced."""
    with _opened(file) as backup, open_database(url) as club:
        try:
            with backup.connect() as source, club.execution_options(writes=True).begin() as target:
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
        except DBAPIError as error:
            raise BackupError(f"Cannot restore {file}: {reason(error)}. Nothing changed.") from None
    return in_use


def _renew_secrets(club: Connection) -> None:
    """A table made since the backup used its host's next secret, and its record has shown it."""
    renew = update(players).where(players.c.id == bindparam("player"))
    ids = club.scalars(select(players.c.id)).all()
    for start in range(0, len(ids), _ROWS_AT_ONCE):
        some = ids[start : start + _ROWS_AT_ONCE]
        club.execute(renew, [{"player": each, "next_secret": new_secret()} for each in some])


def _as_sqlite(club: Engine, url: URL, folder: Path) -> Path:
    """A PostgreSQL club in a file of the same schema, which may be an older release's."""
    copy = database_url(folder, None)
    with club.connect().execution_options(isolation_level="REPEATABLE READ") as source:
        postgres.disable_timeouts(source)
        with open_database(copy, revision_of(source, url) or "head") as engine:
            schema = MetaData()
            schema.reflect(engine)
            with engine.execution_options(writes=True).begin() as target:
                copy_rows(source, target, schema)
    return Path(copy.database or "")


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
