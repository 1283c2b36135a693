"""The folders in which Numba caches the kernels' machine code. This module does not load Numba."""

import hashlib
import os
import shutil
import tempfile
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

# Another installation may share the cache, so other versions are not removed at once.
_KEPT_SECONDS = 30 * 24 * 3600


def use_cache(folder: str | None) -> None:
    """Call this before Numba is imported."""
    if folder:
        os.environ["NUMBA_CACHE_DIR"] = folder


def writable_cache_root() -> str | None:
    return _writable(_root())


@cache
def kernel_folder(game: str) -> str | None:
    """The folder for this version of a game's kernels, or None if it cannot be written."""
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in kernel_sources(game)))
    return _writable(_root() / f"{game}-{digest.hexdigest()[:16]}")


def kernel_sources(game: str) -> list[Path]:
    """Every file whose functions or constants may be compiled into a game's kernels.

    Numba itself notices a change only in a kernel's own file.
    """
    bots = Path(__file__).parent
    shared = [bots / f"{name}.py" for name in ("bits", "kernel", "kernel_cache", "protocol", "rng")]
    packages = (bots / game, bots.parent / "games")
    shared.append(bots.parent / "vector/planes.py")
    return shared + [file for package in packages for file in sorted(package.rglob("*.py"))]


def remove_old_kernels(root: Path, game: str) -> None:
    """Remove the folders of other versions of a game's kernels. The newest always stays."""
    with suppress(OSError):
        made = sorted((at.stat().st_mtime, at) for at in root.glob(f"{game}-{'[0-9a-f]' * 16}"))
        for when, old in made[:-1]:
            if when < time.time() - _KEPT_SECONDS:
                shutil.rmtree(old, ignore_errors=True)


def _root() -> Path:
    return Path(os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("hayya", False))


def _writable(folder: Path) -> str | None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return str(folder)
