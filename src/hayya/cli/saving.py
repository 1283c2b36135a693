"""Atomic writes of a record, which never overwrite another file."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import platformdirs


def save_new_file(stem: str, text: str) -> Path:
    """Under a free name in the current folder, or else in the user's. Raises OSError."""
    try:
        return _numbered(Path(), stem, text)
    except OSError:
        return _numbered(
            platformdirs.user_data_path("hayya", False, ensure_exists=True), stem, text
        )


class SaveFile:
    """The file of one match, which is rewritten after each move."""

    def __init__(self, stem: str, path: Path | None = None, contents: bytes = b"") -> None:
        self._stem, self._contents = stem, contents
        self.path = path

    def move_to(self, path: Path, text: str) -> None:
        """Raises OSError, and FileExistsError for a file that is not this match's."""
        if self.path and os.path.realpath(path) == os.path.realpath(self.path):
            self.write(text)
        else:
            _create(path, text)
            self.path, self._contents = path, text.encode()

    def write(self, text: str) -> None:
        """To a new file, if another program has changed or removed this one. Raises OSError."""
        if not self._rewritten(text):
            self.path = save_new_file(self._stem, text)
        self._contents = text.encode()

    def _rewritten(self, text: str) -> bool:
        with suppress(OSError):
            if self.path and self.path.is_file() and self.path.read_bytes() == self._contents:
                if text.encode() != self._contents:
                    with _temporary_file(target := self.path.resolve(), text) as temporary:
                        temporary.replace(target)
                return True
        return False


def _numbered(folder: Path, stem: str, text: str) -> Path:
    for number in count(1):
        if not os.path.lexists(path := folder / f"{stem}-{number}.json"):
            with suppress(FileExistsError):
                _create(path, text)
                break
    return path


def _create(path: Path, text: str) -> None:
    with _temporary_file(path, text) as temporary:
        try:
            # Unlike a rename, a link refuses a name that is taken.
            os.link(temporary, path)
        except OSError:
            # Some file systems have no links. A name that is taken is refused here too.
            path.touch(exist_ok=False)
            temporary.replace(path)


@contextmanager
def _temporary_file(beside: Path, text: str) -> Iterator[Path]:
    temporary = beside.parent / f".hayya-{secrets.token_hex(8)}.tmp"
    try:
        with temporary.open("xb") as stream:
            stream.write(text.encode())
            stream.flush()
            os.fsync(stream.fileno())
        yield temporary
    finally:
        with suppress(OSError):
            temporary.unlink()
