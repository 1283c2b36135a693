"""While any turn clock runs, servers store the time every second. A gap means an outage."""

import asyncio
import math
from collections.abc import Callable

from hayya.club.core.clock import STEP_SECONDS, Clock
from hayya.club.live.repository import TableRepository
from hayya.club.table import timing

# A shorter delay is taken for load. Treating that as an outage would rewrite every table just
# when the server is busiest.
_STALL_SECONDS = 10.0
# For a server that has not been beating itself, a longer gap than this means that none was.
_GAP_SECONDS = 3.0


class Heartbeat:
    def __init__(
        self,
        repository: TableRepository,
        clock: Clock,
        on_compensated: Callable[[list[str]], None],
    ) -> None:
        self._repository, self._clock, self._on_compensated = repository, clock, on_compensated
        self._lock = asyncio.Lock()
        self._last, self._last_wall = -math.inf, 0.0
        # The club is known to have been down, however briefly.
        self.interrupted = False

    @property
    def steady(self) -> bool:
        elapsed = self._clock.monotonic() - self._last
        stepped = abs(self._clock.now() - self._last_wall - elapsed) > STEP_SECONDS
        return not self.interrupted and elapsed < _STALL_SECONDS and not stepped

    async def beat(self, *, unless_steady: bool = False) -> None:
        """Store the time, and give every running clock back what an outage took from it."""
        async with self._lock:
            if unless_steady and self.steady:
                return
            now, started = self._clock.now(), self._clock.monotonic()
            gap = math.inf if self.steady else 0 if self.interrupted else _GAP_SECONDS
            try:
                tables = await self._repository.heartbeat(
                    now, gap, lambda table, since: timing.after_outage(table, now, since)
                )
            except Exception:
                self.interrupted = True
                raise
            self._last, self._last_wall, self.interrupted = started, now, False
        if tables:
            self._on_compensated(tables)
