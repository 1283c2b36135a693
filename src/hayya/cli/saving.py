"""Writing a record whole or not at all, and never over someone else's file."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import platformdirs


def save_anew(stem: str, text: str) -> Path:
    """Under a free name in the current folder, or else in the user's. Raises OSError."""
    try:
        return _numbered(Path(), stem, text)
    except OSError:
        return _numbered(
            platformdirs.user_data_path("hayya", False, ensure_exists=True), stem, text
        )


class SaveFile:
    """The file of one match, which is rewritten as that goes on."""

    def __init__(self, stem: str, path: Path | None = None, holds: bytes = b"") -> None:
        self._stem, self._holds = stem, holds
        self.path = path

    def move_to(self, path: Path, text: str) -> None:
        """Raises OSError, and FileExistsError for a file that is not this match's."""
        if self.path and os.path.realpath(path) == os.path.realpath(self.path):
            self.write(text)
        else:
            _create(path, text)
            self.path, self._holds = path, text.encode()

    def write(self, text: str) -> None:
        """To a new file, if another program has changed or removed this one. Raises OSError."""
        if not self._rewritten(text):
            self.path = save_anew(self._stem, text)
        self._holds = text.encode()

    def _rewritten(self, text: str) -> bool:
        with suppress(OSError):
            if self.path and self.path.is_file() and self.path.read_bytes() == self._holds:
                if text.encode() != self._holds:
                    with _draft(target := self.path.resolve(), text) as draft:
                        draft.replace(target)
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
    with _draft(path, text) as draft:
        try:
            # Unlike a rename, a link refuses a name that is taken.
            os.link(draft, path)
        except OSError:
            # Some file systems have no links. A name that is taken is refused here too.
            path.touch(exist_ok=False)
            draft.replace(path)


@contextmanager
def _draft(beside: Path, text: str) -> Iterator[Path]:
    draft = beside.parent / f".hayya-{secrets.token_hex(8)}.tmp"
    try:
        with draft.open("xb") as stream:
            stream.write(text.encode())
            stream.flush()
            os.fsync(stream.fileno())
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()
