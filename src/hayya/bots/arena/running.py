"""Playing a duel's pairs on several cores."""

import multiprocessing
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from hayya.bots import INSTANT, warm
from hayya.bots.arena.duel import Duel, Foul, PairResult, play_pair
from hayya.bots.processes import CONTEXT, follow_parent


def searches(duel: Duel) -> bool:
    return any(entrant.name not in INSTANT for side in duel.sides for entrant in side)


def play_pairs(duel: Duel, pairs: int, jobs: int) -> Generator[PairResult, None, None]:
    """In order, so that stopping early does not favour the pairs that end soonest."""
    # Compiled here once, the kernels are only loaded by the other processes.
    _prepare(duel)
    size = 1 if searches(duel) else 25
    batches = (range(start, min(start + size, pairs)) for start in range(0, pairs, size))
    if jobs == 1 or pairs <= size:
        yield from (play_pair(duel, number) for number in range(pairs))
        return
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(jobs, CONTEXT, _start, (duel,)) as pool:
        waiting: deque[Future[list[PairResult]]] = deque()
        try:
            for batch in batches:
                waiting.append(pool.submit(_play_batch, duel, batch))
                if len(waiting) > 8 * jobs:
                    yield from waiting.popleft().result()
            while waiting:
                yield from waiting.popleft().result()
        except BrokenProcessPool:
            raise Foul("a process of the duel crashed or was killed") from None
        finally:
            # The pool would otherwise finish every pair that it has been given.
            for process in set(multiprocessing.active_children()) - others:
                process.kill()


def _prepare(duel: Duel) -> None:
    if searches(duel):
        warm(duel.game)


def _start(duel: Duel) -> None:
    follow_parent()
    _prepare(duel)


def _play_batch(duel: Duel, numbers: range) -> list[PairResult]:
    return [play_pair(duel, number) for number in numbers]
