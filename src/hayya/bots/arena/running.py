"""Playing a duel's pairs on several cores."""

import faulthandler
import os
import sys
from collections.abc import Generator
from contextlib import ExitStack
from multiprocessing.connection import Connection
from typing import Any

from hayya.bots import INSTANT, warm
from hayya.bots.arena.duel import Duel, PairResult, play_pair
from hayya.bots.arena.entrants import Entrant
from hayya.bots.arena.fouls import Foul, Witness
from hayya.bots.arena.guests import Guest
from hayya.bots.child import Child, Died
from hayya.bots.processes import CONTEXT

# So few pairs between instant bots take less time than a process needs to start.
_FEW = 25


def play_pairs(duel: Duel, pairs: int, jobs: int) -> Generator[PairResult, None, None]:
    """In order, so that stopping early does not favour the pairs that end soonest."""
    jobs = min(jobs, pairs)
    # A guest always gets a process of its own, where it can print or crash without harm.
    if not _guests(duel) and (jobs == 1 or (pairs <= _FEW and not _searches(duel))):
        _prepare(duel)
        yield from (play_pair(duel, number) for number in range(pairs))
        return
    with ExitStack() as stack:
        players = []
        for job in range(jobs):
            memory = CONTEXT.RawArray("c", Witness.SIZE)
            child = Child(_play_share, duel, range(job, pairs, jobs), memory)
            stack.callback(child.stop)
            players.append((child, Witness(memory)))
        # A wrong name is told before any wait for the compiler.
        for player in players:
            _hear(*player)
        # Compiled here once, the kernels are only loaded by the other processes.
        _prepare(duel)
        for child, _ in players:
            child.send("go")
        for number in range(pairs):
            yield _hear(*players[number % jobs])


def _guests(duel: Duel) -> list[Guest]:
    return [each for side in duel.sides for each in side if isinstance(each, Guest)]


def _searches(duel: Duel) -> bool:
    entrants = (each for side in duel.sides for each in side)
    return any(isinstance(each, Entrant) and each.name not in INSTANT for each in entrants)


def _prepare(duel: Duel) -> None:
    if _searches(duel):
        warm(duel.game)


def _hear(child: Child, witness: Witness) -> Any:
    try:
        news = child.receive()
    except Died as death:
        raise witness.testify(str(death)) from None
    if isinstance(news, Foul):
        raise news
    return news


def _play_share(parent: Connection, duel: Duel, numbers: range, memory: Any) -> None:
    # Standard output is the result's alone, whether a bot prints from Python or from C.
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    # A crash in a bot's C code then shows its Python frames.
    faulthandler.enable(all_threads=False)
    witness = Witness(memory)
    try:
        for guest in _guests(duel):
            with witness.watching(guest, None):
                guest.check()
        parent.send("ready")
        parent.recv()
        _prepare(duel)
        for number in numbers:
            parent.send(play_pair(duel, number, witness))
    except Foul as foul:
        parent.send(foul)
