"""Compiling kernels into the cache, in a process that gives way to the tables."""

import logging
import os
import shutil
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.process import BaseProcess
from pathlib import Path

import platformdirs
from filelock import FileLock

from hayya.bots import warm
from hayya.bots.processes import CONTEXT, follow_parent, give_way

log = logging.getLogger(__name__)

_ATTEMPTS = 2
# Another installation may share the cache, so its kernels get some time.
_KEPT_SECONDS = 30 * 24 * 3600


class Compiler:
    """One game at a time, and each once. `on_cached` is then called, from another thread."""

    def __init__(self, on_cached: Callable[[str], None]) -> None:
        self._on_cached = on_cached
        self._asked: set[str] = set()
        self._thread = ThreadPoolExecutor(1, "compiler")
        self._lock = threading.Lock()
        self._process: BaseProcess | None = None
        self._closed = False
        self._scratch: str | None = None
        # Where the kernels are kept, or None if nowhere can be written.
        self.folder = _usual_folder()
        if self.folder is None:
            # The workers can then still share one compilation, until the server stops.
            with suppress(OSError):
                self.folder = self._scratch = tempfile.mkdtemp(prefix="hayya-kernels-")

    def request(self, game: str) -> None:
        if game not in self._asked:
            self._asked.add(game)
            self._thread.submit(self._see_through, game)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._process:
                self._process.kill()
        self._thread.shutdown()
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)

    def _see_through(self, game: str) -> None:
        # Without a folder there is no way to hand code over, and each worker compiles its own.
        if self.folder is None or any(self._compiled(game) for _ in range(_ATTEMPTS)):
            self._on_cached(game)
        elif not self._closed:
            log.error("The %s kernels did not compile, so greedy plays for every level.", game)

    def _compiled(self, game: str) -> bool:
        with self._lock:
            if self._closed:
                return False
            self._process = CONTEXT.Process(target=_compile, args=(game, self.folder), daemon=True)
            self._process.start()
        self._process.join()
        return self._process.exitcode == 0


def use_cache(folder: str | None) -> None:
    """Call this before Numba is imported."""
    if folder:
        os.environ["NUMBA_CACHE_DIR"] = folder


def remove_old_kernels(folder: Path, game: str) -> None:
    """kernel.py makes a folder for each version of a game's kernels. The newest always stays."""
    with suppress(OSError):
        made = sorted((at.stat().st_mtime, at) for at in folder.glob(f"{game}-{'[0-9a-f]' * 16}"))
        for when, old in made[:-1]:
            if when < time.time() - _KEPT_SECONDS:
                shutil.rmtree(old, ignore_errors=True)


def _usual_folder() -> str | None:
    # As in kernel.py, which cannot be imported without Numba.
    folder = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("hayya", False)
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder


def _compile(game: str, folder: str) -> None:
    follow_parent()
    give_way(10)
    use_cache(folder)
    # Another server on this machine may be at the same work: then this one only loads it.
    with FileLock(Path(folder, f"{game}.lock")):
        # First, so that whatever goes by mistake is compiled again at once.
        remove_old_kernels(Path(folder), game)
        warm(game)
