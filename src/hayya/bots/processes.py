"""Set-up shared by the worker, compiler, review and arena processes."""

import multiprocessing
import os
import signal
import threading

# Forking would copy the parent's sockets, its threads and every table's cards.
CONTEXT = multiprocessing.get_context("spawn")


def cores() -> int:
    """How many this process may use, which can be fewer than the machine has."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def exit_with_parent() -> None:
    """Ignore Ctrl-C, and exit when the parent does, even if the parent is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        parent.join()
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def lower_priority(niceness: int) -> None:
    """Let the server's own process go first when cores are scarce."""
    if hasattr(os, "nice"):
        os.nice(niceness)
