"""The interface of a computer player, and the budget of its search."""

import sys
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Any, Protocol, TypeAlias, TypeVar

from hayya.games.cards import Move
from hayya.games.protocol import View

T = TypeVar("T")


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """One of `view.legal_moves()`."""


@dataclass(frozen=True, slots=True)
class Budget:
    """A search's limits. The first one reached stops it. With neither, it uses its default."""

    seconds: float | None = None
    iterations: int | None = None

    def batches(self, size: int, default: "Budget", since: float | None = None) -> Iterator[int]:
        """How many iterations to run next, until the budget is spent. At least one batch comes.

        `since` is the `perf_counter` at which the search began to prepare, if that is to count.
        """
        budget = default if self == Budget() else self
        left = budget.iterations or sys.maxsize
        started = time.perf_counter()
        prepared = 0 if since is None else started - since
        for done in count(1):
            yield min(size, left)
            left -= size
            # Stop if one more batch of the usual length would run over.
            needed = prepared + (time.perf_counter() - started) * (done + 1) / done
            if left <= 0 or (budget.seconds is not None and needed > budget.seconds):
                return


@dataclass(frozen=True, slots=True)
class Estimate:
    """A search's estimate of one move's value."""

    mean: float
    # The standard error of its gap to the best move.
    error: float


# A playing algorithm for one game. It is given that game's view, on its seat's turn.
Strategy: TypeAlias = Callable[[Any, Random, Budget], Move]


def best_of(values: Mapping[T, float], random: Random) -> T:
    """The choice with the highest value, with ties broken at random."""
    most = max(values.values())
    return random.choice([choice for choice, value in values.items() if value == most])
