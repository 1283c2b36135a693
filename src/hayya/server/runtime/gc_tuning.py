"""Runs Python's garbage collector, which stops every table for as long as it walks objects."""

import asyncio
import gc
import sys
import time
from collections.abc import Sized

# Python collects when allocations exceed deallocations. A move frees about as much as it
# allocates, so young objects would pile up for one long pause.
_YOUNG_SECONDS = 0.1
# With fewer new objects than this, there is too little garbage to look for.
_YOUNG_GROWTH = 500
# Counting memory is not free either, so it is done after this many young collections.
_YOUNG_PER_COUNT = 50
# A full collection is the long pause. It waits until memory has grown, since a move leaves no
# cycles. Large buffers are not counted, so it also runs on a timer.
_GROWTH = 1.25
# What new connections and their tables explain is not garbage, so a club fills without a pause.
_BLOCKS_PER_CONNECTION = 400
_FULL_SECONDS = 3600.0
_NEVER = 2**30


def start(connections: Sized = ()) -> asyncio.Task[None]:
    """From here on, collect on a timer."""
    gc.collect()
    # Python still collects the young after a burst.
    gc.set_threshold(2000, _NEVER, _NEVER)
    return asyncio.create_task(_collect(connections))


def _collect_young() -> None:
    if gc.get_count()[0] > _YOUNG_GROWTH:
        gc.collect(0)
    else:
        # This makes them old without looking at them, which took a tenth of a move's time.
        gc.freeze()
        gc.unfreeze()


async def _collect(connections: Sized) -> None:
    blocks, opened, collected = sys.getallocatedblocks(), len(connections), time.monotonic()
    while True:
        for _ in range(_YOUNG_PER_COUNT):
            await asyncio.sleep(_YOUNG_SECONDS)
            _collect_young()
        explained = _BLOCKS_PER_CONNECTION * max(0, len(connections) - opened)
        grown = sys.getallocatedblocks() > _GROWTH * blocks + explained
        if grown or time.monotonic() > collected + _FULL_SECONDS:
            gc.collect()
            blocks, opened, collected = sys.getallocatedblocks(), len(connections), time.monotonic()
