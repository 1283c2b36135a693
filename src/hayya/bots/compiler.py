"""Compiling kernels into the cache, in a low-priority process."""

import logging
import shutil
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.process import BaseProcess
from pathlib import Path

from filelock import FileLock

from hayya.bots import warm
from hayya.bots.kernel_cache import remove_old_kernels, use_cache, writable_cache_root
from hayya.bots.processes import CONTEXT, exit_with_parent, lower_priority

log = logging.getLogger(__name__)

_ATTEMPTS = 2


class Compiler:
    """Compiles each game once, one at a time, then calls `on_cached` from another thread."""

    def __init__(self, on_cached: Callable[[str], None]) -> None:
        self._on_cached = on_cached
        self._requested: set[str] = set()
        self._thread = ThreadPoolExecutor(1, "compiler")
        self._lock = threading.Lock()
        self._process: BaseProcess | None = None
        self._closed = False
        self._temporary_folder: str | None = None
        # Where the kernels are kept, or None if nowhere can be written.
        self.folder = writable_cache_root()
        if self.folder is None:
            # The workers can then still share one compilation, until the server stops.
            with suppress(OSError):
                self.folder = self._temporary_folder = tempfile.mkdtemp(prefix="hayya-kernels-")

    def request(self, game: str) -> None:
        if game not in self._requested:
            self._requested.add(game)
            self._thread.submit(self._compile_with_retries, game)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._process:
                self._process.kill()
        self._thread.shutdown()
        if self._temporary_folder:
            shutil.rmtree(self._temporary_folder, ignore_errors=True)

    def _compile_with_retries(self, game: str) -> None:
        # Without a cache folder, each worker compiles for itself.
        if self.folder is None or any(self._try_compile(game) for _ in range(_ATTEMPTS)):
            self._on_cached(game)
        elif not self._closed:
            log.error("The %s kernels did not compile, so greedy plays for every level.", game)

    def _try_compile(self, game: str) -> bool:
        with self._lock:
            if self._closed:
                return False
            self._process = CONTEXT.Process(target=_compile, args=(game, self.folder), daemon=True)
            self._process.start()
        self._process.join()
        return self._process.exitcode == 0


def _compile(game: str, folder: str) -> None:
    exit_with_parent()
    lower_priority(10)
    use_cache(folder)
    # If another server on this machine is compiling, this one waits and then loads.
    with FileLock(Path(folder, f"{game}.lock")):
        # Before compiling, so that anything removed by mistake is compiled again at once.
        remove_old_kernels(Path(folder), game)
        warm(game)
