"""Writing a file under another name, so that a backup that exists is always complete."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

_PREFIX = "hayya-unfinished-"


@contextmanager
def draft_of(file: Path) -> Iterator[Path]:
    """An empty, private file that is synced and becomes `file` if the block succeeds."""
    remove_abandoned(file.parent)
    with (
        tempfile.TemporaryDirectory(prefix=_PREFIX, dir=file.parent) as folder,
        FileLock(Path(folder, "lock")),
    ):
        draft = Path(folder, "draft")
        draft.touch(mode=0o600)
        yield draft
        _sync(draft, os.O_RDWR)
        draft.rename(file)
    # Windows and some network file systems cannot sync a folder.
    with suppress(OSError):
        _sync(file.parent, os.O_RDONLY)


def remove_abandoned(folder: Path) -> None:
    """Remove the drafts of killed programs. A living program holds its draft's lock."""
    for draft in folder.glob(f"{_PREFIX}*/draft"):
        with suppress(OSError):
            if not draft.parent.is_symlink():
                with FileLock(draft.with_name("lock"), timeout=0):
                    pass
                shutil.rmtree(draft.parent)


def _sync(path: Path, access: int) -> None:
    descriptor = os.open(path, access)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl

            # A plain sync leaves the data in the drive's cache. Network drives may refuse this one.
            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)
