"""Runs Python's garbage collector, which stops every table for as long as it walks objects."""

import asyncio
import gc
import sys
import time

# Python waits until more is made than freed. A move frees about as much as it makes, so seconds'
# worth of young objects would pile up for one long pause.
_YOUNG_SECONDS = 0.1
# Counting memory is not free either, so it is done after this many young collections.
_YOUNG_PER_COUNT = 50
# Walking everything is the long pause. It waits until memory has grown, since a move leaves no
# cycles. Large buffers are not counted, so it also comes round by the clock.
_GROWTH = 1.25
_FULL_SECONDS = 3600.0
_NEVER = 2**30


def take_over() -> asyncio.Task[None]:
    """What exists now stays for good, and is never walked again."""
    gc.collect()
    gc.freeze()
    # Python still collects the young after a burst.
    gc.set_threshold(2000, _NEVER, _NEVER)
    return asyncio.create_task(_collect())


async def _collect() -> None:
    blocks, walked = sys.getallocatedblocks(), time.monotonic()
    while True:
        for _ in range(_YOUNG_PER_COUNT):
            await asyncio.sleep(_YOUNG_SECONDS)
            gc.collect(0)
        if sys.getallocatedblocks() > _GROWTH * blocks or time.monotonic() > walked + _FULL_SECONDS:
            gc.collect()
            blocks, walked = sys.getallocatedblocks(), time.monotonic()
