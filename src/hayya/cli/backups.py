"""`hayya backup` and `hayya restore`."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from hayya.cli.database_options import Data, Database, club_url
from hayya.cli.output import fail, say


@contextmanager
def _terminated_as_by_ctrl_c() -> Iterator[None]:
    """So that an unfinished copy is removed."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def backup(
    file: Annotated[Path, typer.Argument(help="A new file.")],
    data: Data = None,
    database: Database = None,
) -> None:
    """Copy the whole club to a file, also while people play."""
    from hayya.store.db.backups import BackupError, back_up
    from hayya.store.db.connections import CannotOpen

    try:
        with _terminated_as_by_ctrl_c():
            back_up(club_url(data, database), file)
    except (BackupError, CannotOpen) as error:
        fail(error)
    say(f"Saved {file}. It holds the decks of running matches, so keep it private.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file from hayya backup.")],
    data: Data = None,
    database: Database = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace the club that is there, after backing it up.")
    ] = False,
) -> None:
    """Fill an empty club from a backup. Its servers must be stopped."""
    from hayya.store.db import backups
    from hayya.store.db.connections import CannotOpen, file_of

    try:
        url = club_url(data, database)
        old = Path(f"{file_of(url) or file}.replaced-{datetime.now(UTC):%Y%m%d-%H%M%S}")
        with _terminated_as_by_ctrl_c():
            kept = backups.restore(file, url, keep_old_as=old if replace else None)
    except (backups.BackupError, CannotOpen) as error:
        fail(error)
    say(f"Restored {file}." + (f" The club that it replaced is in {kept}." if kept else ""))
