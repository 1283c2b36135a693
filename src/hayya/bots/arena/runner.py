"""Playing a duel's pairs on several cores."""

import faulthandler
import os
import sys
from collections.abc import Generator
from contextlib import ExitStack
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hayya.bots import INSTANT, warm
from hayya.bots.arena.duel import Duel, PairResult, play_pair
from hayya.bots.arena.entrants import Builtin
from hayya.bots.arena.failures import BotFailure, FailureMonitor
from hayya.bots.arena.plugins import Plugin
from hayya.bots.child_process import ChildDied, ChildProcess
from hayya.bots.processes import CONTEXT

# Up to this many pairs between instant bots take less time than starting a process.
_MAX_PAIRS_IN_PROCESS = 25


def play_pairs(duel: Duel, pairs: range, jobs: int) -> Generator[PairResult, None, None]:
    """In order, so that stopping early does not favour the pairs that end soonest."""
    if not pairs:
        return
    jobs = min(jobs, len(pairs))
    # A plugin always runs in a child process, where it can print or crash without harm.
    if not _plugins(duel) and (
        jobs == 1 or (len(pairs) <= _MAX_PAIRS_IN_PROCESS and not _needs_kernels(duel))
    ):
        _prepare(duel)
        yield from (play_pair(duel, number) for number in pairs)
        return
    with ExitStack() as stack:
        players, folder = [], Path(stack.enter_context(TemporaryDirectory()))
        for job in range(jobs):
            timeout_file = folder / str(job)
            timeout_file.touch()
            monitor = FailureMonitor(CONTEXT.RawArray("c", FailureMonitor.SIZE), timeout_file)
            child = ChildProcess(_play_in_child, duel, pairs[job::jobs], monitor)
            stack.callback(child.stop)
            players.append((child, monitor))
        # Plugins are checked first, so that a wrong name is reported before compiling.
        for player in players:
            _receive(*player)
        # Compiled here once, the kernels are only loaded by the other processes.
        _prepare(duel)
        for child, _ in players:
            child.send("go")
        for index in range(len(pairs)):
            yield _receive(*players[index % jobs])


def _plugins(duel: Duel) -> list[Plugin]:
    return [each for side in duel.sides for each in side if isinstance(each, Plugin)]


def _needs_kernels(duel: Duel) -> bool:
    entrants = (each for side in duel.sides for each in side)
    return any(isinstance(each, Builtin) and each.name not in INSTANT for each in entrants)


def _prepare(duel: Duel) -> None:
    if _needs_kernels(duel):
        warm(duel.game)


def _receive(child: ChildProcess, monitor: FailureMonitor) -> Any:
    try:
        message = child.receive()
    except ChildDied as error:
        raise monitor.crash_failure(str(error)) from None
    if isinstance(message, BotFailure):
        raise message
    return message


def _play_in_child(parent: Connection, duel: Duel, numbers: range, monitor: FailureMonitor) -> None:
    # Standard output is reserved for the result, whether a bot prints from Python or from C.
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    # A crash in a bot's C code then shows its Python frames.
    faulthandler.enable(all_threads=False)
    try:
        for plugin in _plugins(duel):
            with monitor.watch(plugin, None):
                plugin.check()
        parent.send("ready")
        parent.recv()
        _prepare(duel)
        for number in numbers:
            parent.send(play_pair(duel, number, monitor))
    except BotFailure as failure:
        parent.send(failure)
