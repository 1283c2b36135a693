"""What the processes that think, compile and duel have in common."""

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


def follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does, even if it is killed while this is busy."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        parent.join()
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def give_way(niceness: int) -> None:
    """Leave the processor to the tables whenever they want it."""
    if hasattr(os, "nice"):
        os.nice(niceness)
