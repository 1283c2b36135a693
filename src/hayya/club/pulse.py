"""While any clock runs, the club notes that it does too. A gap is time that nobody could use."""

import asyncio
import math
from collections.abc import Callable
from functools import partial

from hayya.club import presence
from hayya.club.clock import Clock
from hayya.club.storage import TableStorage

# A server that falls this far behind was not merely busy. Taking every busy moment for an outage
# would rewrite all the tables, just when there is no time for it.
_STALL_SECONDS = 10.0
# For a server that has not been keeping the pulse, a longer silence than this means that none did.
_GAP_SECONDS = 3.0


class Pulse:
    def __init__(
        self, tables: TableStorage, clock: Clock, reclocked: Callable[[list[str]], None]
    ) -> None:
        self._tables, self._clock, self._reclocked = tables, clock, reclocked
        self._beating = asyncio.Lock()
        self._last = 0.0
        # Known to have been down, however briefly.
        self.interrupted = False

    @property
    def steady(self) -> bool:
        return not self.interrupted and self._clock.now() < self._last + _STALL_SECONDS

    async def beat(self, *, unless_steady: bool = False) -> None:
        """Note the time, and give every running clock back what an outage took from it."""
        async with self._beating:
            if unless_steady and self.steady:
                return
            now = self._clock.now()
            gap = math.inf if self.steady else 0 if self.interrupted else _GAP_SECONDS
            try:
                tables = await self._tables.beat(now, gap, partial(presence.after_outage, now=now))
            except Exception:
                self.interrupted = True
                raise
            self._last, self.interrupted = now, False
        if tables:
            self._reclocked(tables)
