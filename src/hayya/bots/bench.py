"""The engines' speed on one core, in processor time, so that other programs disturb it less."""

import time
from collections.abc import Callable
from statistics import median

from hayya.bots.chkobba import benchmark as chkobba
from hayya.bots.stovkahra.benchmark import workloads as stovkahra

# A workload. Its arguments are a number of repetitions and a seed.
Work = Callable[[int, int], object]

_REPEATS = 5
_RANDOM_DEALS = 200_000
# Some deals take a hundred times as long as others, so every run solves the same ones.
_SOLVED_DEALS = 500


def seconds_each(work: Work, count: int, seed: int) -> float:
    # The first call compiles or loads.
    work(1, seed)
    started = time.process_time()
    work(count, seed)
    return (time.process_time() - started) / count


def measure() -> dict[str, float]:
    def per_second(work: Work) -> int:
        runs = (seconds_each(work, _RANDOM_DEALS, seed) for seed in range(_REPEATS))
        return round(1 / median(runs))

    return {
        "chkobba_hands_per_second": per_second(chkobba.random_deals),
        "stovkahra_deals_per_second": per_second(stovkahra.random_deals),
        "stovkahra_solve_ms": round(
            1000 * seconds_each(stovkahra.solve_deals, _SOLVED_DEALS, 0), 3
        ),
    }
