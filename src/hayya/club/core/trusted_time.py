"""The time by which tables are closed and data is deleted, so that a wrong date destroys nothing.

It advances while the club runs. When the date leaps ahead, which includes the club having been
switched off, the leap is trusted only once the club has run for another day.
"""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from hayya.club.core.clock import DAY, STEP_SECONDS, Clock

log = logging.getLogger(__name__)

# A smaller leap cannot do harm: the shortest period that depends on this time is a day.
_LEAP_SECONDS = 600.0


@dataclass(frozen=True, slots=True)
class TimeCheck:
    # The wall clock at the last check, on any server.
    at: float
    # How much of it is not trusted yet.
    lag: float = 0
    # The part of the lag that will be trusted after `wait` more seconds of running.
    pending: float = 0
    wait: float = 0


class TimeCheckRepository(Protocol):
    async def update(self, step: Callable[[TimeCheck | None], TimeCheck]) -> TimeCheck:
        """Replace the stored check, under a lock. A new club has none."""


def next_check(last: TimeCheck, now: float, elapsed: float) -> TimeCheck:
    """`elapsed` is how long this server has run since its own last check."""
    passed = now - last.at
    # Another server may have checked meanwhile, and its time must not be counted twice.
    ran = max(0.0, min(passed, elapsed))
    leap = passed - ran
    lag = max(0.0, last.lag + leap) if leap < 0 or leap > _LEAP_SECONDS else last.lag
    pending, wait = min(last.pending, lag), last.wait - ran
    if wait <= 0 or not pending:
        lag -= pending
        pending, wait = lag, DAY
    return TimeCheck(now, lag, pending, wait)


class TrustedTime:
    def __init__(self, repository: TimeCheckRepository, clock: Clock) -> None:
        self._repository, self._clock = repository, clock
        self._checked = clock.monotonic()
        self._offset = clock.now() - clock.monotonic()
        # For the metrics.
        self.lag, self.steps = 0.0, 0

    async def now(self) -> float:
        """This is a write."""
        started = self._clock.monotonic()

        def step(last: TimeCheck | None) -> TimeCheck:
            now, elapsed = self._clock.now(), self._clock.monotonic() - self._checked
            return next_check(last, now, elapsed) if last else TimeCheck(now)

        check = await self._repository.update(step)
        if check.lag > self.lag + _LEAP_SECONDS:
            # A night or less is usually a machine that was switched off.
            log.log(
                logging.WARNING if check.lag > DAY else logging.INFO,
                "The date is %.1f days ahead of the club's own count: the clock leapt, or the club"
                " was off. That time closes and deletes nothing until the club has run for a day.",
                check.lag / DAY,
            )
        self._checked, self.lag = started, check.lag
        return check.at - check.lag

    def has_stepped(self) -> bool:
        """Whether the wall clock has stepped since the last call. It logs each step."""
        offset = self._clock.now() - self._clock.monotonic()
        if stepped := abs(offset - self._offset) > STEP_SECONDS:
            self.steps += 1
            log.warning("The system's clock stepped by %+.0f seconds.", offset - self._offset)
        self._offset = offset
        return stepped
