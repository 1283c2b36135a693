"""The process that makes one scheduled backup, so that copying never holds up the server."""

import json
import os
import sys
from pathlib import Path

from sqlalchemy import make_url

from hayya.store.db.backups import BackupError, back_up
from hayya.store.db.connections import CannotOpen

# Left free for the live database, which is often on the same disk.
_SPARE_BYTES = 100_000_000


def main() -> None:
    """Reads its job from stdin, since a URL may hold a password. Prints why it failed."""
    url, file = json.load(sys.stdin)
    if sys.platform != "win32":
        os.nice(10)
    try:
        back_up(make_url(url), Path(file), spare_bytes=_SPARE_BYTES)
    except (BackupError, CannotOpen) as error:
        print(_cause(error.__context__ or error))
        sys.exit(1)


def _cause(error: BaseException) -> str:
    """For the log, which never holds a database's own words."""
    if isinstance(error, BackupError | CannotOpen):
        return str(error)
    error = getattr(error, "orig", error)
    codes = (getattr(error, name, None) for name in ("strerror", "sqlite_errorname", "sqlstate"))
    return next(filter(None, codes), type(error).__name__)


if __name__ == "__main__":
    main()
