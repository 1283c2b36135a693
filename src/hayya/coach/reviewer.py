"""Runs one review in a low-priority process of its own."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection

from hayya.bots.kernel_cache import use_cache
from hayya.bots.processes import CONTEXT, exit_with_parent, lower_priority
from hayya.coach.model import Review
from hayya.coach.review import review_record
from hayya.record.reading import read_record

# Long enough for a first compilation on a slow, busy machine.
_HANG_TIMEOUT = 600.0


async def run_review(
    record: str, progress: Callable[[float], None], asked: bool, cache: str | None
) -> Review | None:
    """None if the process failed. `progress` is called from another thread."""
    ours, theirs = CONTEXT.Pipe(duplex=False)
    process = CONTEXT.Process(target=_work, args=(record, theirs, asked, cache), daemon=True)

    def listen() -> Review | None:
        with ours, suppress(EOFError, OSError):
            while ours.poll(_HANG_TIMEOUT):
                if isinstance(message := ours.recv(), Review):
                    return message
                progress(message)
        return None

    with theirs:
        await asyncio.to_thread(process.start)
    try:
        return await asyncio.to_thread(listen)
    finally:
        process.kill()
        await asyncio.to_thread(process.join)


def _work(record: str, pipe: Connection, asked: bool, cache: str | None) -> None:
    exit_with_parent()
    lower_priority(15 if asked else 19)
    use_cache(cache)
    pipe.send(review_record(read_record(record), pipe.send))
