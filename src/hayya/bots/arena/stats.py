"""The running mean and confidence interval of a duel's result."""

import math
from itertools import chain

from hayya.bots.arena.duel import Duel, PairResult, no_timings

_Z = 1.959964


class DuelStats:
    """The two games of a pair are not independent, so a pair is one observation."""

    def __init__(self, duel: Duel) -> None:
        self._is_share = duel.matches
        self._sum = self._squares = 0.0
        self.pairs = 0
        self.timings = no_timings(duel)

    def add(self, pair: PairResult) -> None:
        self.pairs += 1
        value = (pair[0].value + pair[1].value) / 2
        self._sum += value
        self._squares += value**2
        for game in pair:
            for total, timing in zip(chain(*self.timings), chain(*game.timings), strict=True):
                total.add(timing)

    @property
    def mean(self) -> float:
        return self._sum / self.pairs

    @property
    def standard_error(self) -> float | None:
        if self.pairs < 2:
            return None
        variance = max(0.0, self._squares - self._sum * self.mean) / (self.pairs - 1)
        return math.sqrt(variance / self.pairs)

    @property
    def interval(self) -> tuple[float, float] | None:
        """At 95%."""
        if (error := self.standard_error) is None:
            return None
        margin = _student_t(self.pairs - 1) * error
        low, high = self.mean - margin, self.mean + margin
        if not self._is_share:
            return low, high
        if error == 0:
            # All pairs were equal. This is the exact binomial bound on the share that could differ.
            unseen = 1 - 0.025 ** (1 / self.pairs)
            return self.mean * (1 - unseen), self.mean * (1 - unseen) + unseen
        return max(0.0, low), min(1.0, high)


def _student_t(degrees: int) -> float:
    """The 97.5th percentile of Student's t: a table, then a series that is within 0.2%."""
    if degrees <= 4:
        return (12.706, 4.303, 3.182, 2.776)[degrees - 1]
    return _Z + 2.3723 / degrees + 2.8225 / degrees**2 + 2.5558 / degrees**3
