"""A child process with a pipe for messages. It leaves Ctrl-C to its parent."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import Any

from hayya.bots.processes import CONTEXT, exit_with_parent


class ChildDied(Exception):
    """The message is the exit status or the signal."""


@contextmanager
def ignoring_sigint() -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


class ChildProcess:
    def __init__(self, work: Callable[..., None], *arguments: object) -> None:
        """`work` is given its end of the pipe, and then the arguments."""
        self._pipe, theirs = CONTEXT.Pipe()
        self._process = CONTEXT.Process(target=_child_main, args=(work, theirs, *arguments))
        # The child inherits this, and so prints no traceback for a Ctrl-C while it starts.
        with ignoring_sigint():
            self._process.start()
        theirs.close()

    def send(self, message: object) -> None:
        # If the child has died, `receive` raises.
        with suppress(OSError):
            self._pipe.send(message)

    def poll(self, within: float) -> bool:
        # A process that the child started may hold the pipe open after its death.
        return self._pipe.poll(within) or not self._process.is_alive()

    def receive(self) -> Any:
        """Raises ChildDied."""
        while not self.poll(0.2):
            pass
        with suppress(EOFError, OSError):
            if self._pipe.poll():
                return self._pipe.recv()
        self._process.join(1)
        code = self._process.exitcode or 0
        raise ChildDied(f"exit status {code}" if code >= 0 else f"signal {-code}")

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()


def _child_main(work: Callable[..., None], pipe: Connection, *arguments: object) -> None:
    exit_with_parent()
    work(pipe, *arguments)
