"""The processes that a server starts, for bots, kernels and reviews, log as it does."""

import logging
import signal
import sys
from multiprocessing import resource_tracker
from multiprocessing.context import SpawnProcess
from typing import ClassVar

from hayya.bots.processes import CONTEXT
from hayya.server.runtime import logs

log = logging.getLogger(__name__)


def configure(style: str, level: str) -> None:
    """Call this before the first one starts."""
    _LoggingProcess.logging = style, level
    CONTEXT.Process = _LoggingProcess  # type: ignore[misc]


class _LoggingProcess(SpawnProcess):
    logging: ClassVar[tuple[str, str]]

    def start(self) -> None:
        # The instance is sent to the new process, and the class is not.
        self._logging = self.logging
        if sys.platform == "win32":
            return super().start()
        # Ctrl-C reaches the whole group, and a child that is still importing would print a
        # traceback. It inherits this mask, which starting the tracker later would lift.
        resource_tracker.ensure_running()
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            return super().start()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)

    def run(self) -> None:
        logs.configure(*self._logging)
        try:
            super().run()
        except Exception:
            log.exception("A worker process failed.")
            sys.exit(1)
