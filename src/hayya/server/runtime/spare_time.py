"""Whether this server has time for a review that nobody has asked for."""

import time

from hayya.bots.processes import cores
from hayya.bots.workers import Workers

# The share of a core from which the server's own process, and so its tables, count as busy.
_BUSY_SHARE = 0.3
_SAMPLE_SECONDS = 1.0


class ServerLoad:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._sampled = time.monotonic(), time.process_time()
        self._share = 0.0

    def games(self) -> frozenset[str]:
        # One core is the tables', and one must be left for the review.
        has_core = self._workers.busy <= max(0, cores() - 2)
        return self._workers.ready if has_core and not self.is_busy() else frozenset()

    def is_busy(self) -> bool:
        (since, used), now = self._sampled, time.monotonic()
        if now - since >= _SAMPLE_SECONDS:
            self._sampled = now, time.process_time()
            self._share = (self._sampled[1] - used) / (now - since)
        return self._workers.waiting > 0 or self._share > _BUSY_SHARE
