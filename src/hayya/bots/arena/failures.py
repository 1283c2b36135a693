"""A bot's failure in a duel: which bot it was, and in which position."""

import faulthandler
import pickle
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import Any

from hayya.bots.arena.entrants import Builtin
from hayya.bots.arena.plugins import Plugin, PluginError
from hayya.games.cards import Cards, Move


@dataclass(frozen=True, slots=True)
class MoveContext:
    """The position in which a bot is asked to move."""

    pair: int
    seat: int
    # The call that built the bot, as Python.
    constructor_call: str
    decks: tuple[Cards, ...]
    moves: tuple[Move, ...]


@dataclass
class BotFailure(Exception):
    """A bot raised, crashed or made an illegal move, so the duel has no result."""

    message: str
    entrant: Builtin | Plugin | None = None
    # None before the first deal.
    context: MoveContext | None = None
    traceback: str = ""

    def __reduce__(self) -> tuple[Any, ...]:
        return BotFailure, (self.message, self.entrant, self.context, self.traceback)

    def __str__(self) -> str:
        return self.message


class FailureMonitor:
    """Records which plugin is running, in shared memory that outlives a crashed process."""

    # Enough for the longest record that can be read.
    SIZE = 2**21

    def __init__(self, memory: Any = None, timeout_file: Path | None = None) -> None:
        self._memory = memory
        # Gets the traceback of a plugin that runs out of time.
        self._timeout_file = timeout_file

    @contextmanager
    def watch(
        self, entrant: Builtin | Plugin, context: MoveContext | None, limit: float | None = None
    ) -> Iterator[None]:
        """Turns whatever the entrant raises into a BotFailure."""
        is_plugin = isinstance(entrant, Plugin)
        if is_plugin:
            self._write(pickle.dumps((entrant, context)))
        try:
            with self._watchdog(limit) if is_plugin and limit else nullcontext():
                yield
        except PluginError as error:
            raise BotFailure(str(error)) from None
        except BaseException as error:
            # A plugin's process ignores Ctrl-C, so there the plugin itself raised this.
            if isinstance(error, KeyboardInterrupt) and not is_plugin:
                raise
            action = "exited" if isinstance(error, SystemExit) else f"raised {type(error).__name__}"
            raise new_failure(entrant, action, context, _own_traceback(error)) from None
        self._write(b"\0")

    def crash_failure(self, how: str) -> BotFailure:
        """The failure to report after the process has died."""
        if self._memory[0] == b"\0":
            return BotFailure(f"a process of the duel crashed or was killed ({how})")
        entrant, context = pickle.loads(self._memory.raw)
        assert self._timeout_file is not None
        if lines := self._timeout_file.read_text(errors="replace").splitlines():
            theirs = takewhile(lambda line: str(Path(__file__).parent) not in line, lines[1:])
            return new_failure(entrant, "passed the time limit", context, "\n".join(theirs))
        return new_failure(entrant, f"lost its process ({how})", context)

    @contextmanager
    def _watchdog(self, seconds: float) -> Iterator[None]:
        """Ends the process after this long, even if the bot is stuck in C code."""
        assert self._timeout_file is not None
        with self._timeout_file.open("w") as file:
            faulthandler.dump_traceback_later(seconds, file=file, exit=True)
            try:
                yield
            finally:
                faulthandler.cancel_dump_traceback_later()

    def _write(self, data: bytes) -> None:
        if self._memory is not None and len(data) <= self.SIZE:
            self._memory[: len(data)] = data


def new_failure(
    entrant: Builtin | Plugin, action: str, context: MoveContext | None, trace: str = ""
) -> BotFailure:
    where = f"in pair {context.pair + 1}, seat {context.seat}" if context else "as it was imported"
    return BotFailure(f"{entrant} {action} {where}", entrant, context, trace)


def _own_traceback(error: BaseException) -> str:
    """Without the frames that lead from the arena to the bot."""
    frame = error.__traceback__
    while frame and _is_ours(frame.tb_frame.f_code.co_filename):
        frame = frame.tb_next
    return "".join(traceback.format_exception(type(error), error, frame))


def _is_ours(file: str) -> bool:
    path = Path(file)
    machinery = "importlib" in file or path.stem in ("contextlib", "<frozen contextlib>")
    return machinery or path.parent == Path(__file__).parent
