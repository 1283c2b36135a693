"""When a bot cannot go on: who it was, and where the match stood."""

import pickle
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hayya.bots.arena.entrants import Entrant
from hayya.bots.arena.guests import Guest, Unusable
from hayya.games.cards import Cards, Move


@dataclass(frozen=True, slots=True)
class Scene:
    """What a bot is being asked."""

    pair: int
    seat: int
    # The call that built the bot, as Python.
    making: str
    decks: tuple[Cards, ...]
    moves: tuple[Move, ...]


@dataclass
class Foul(Exception):
    """A bot could not go on, so the duel has no result."""

    message: str
    culprit: Entrant | Guest | None = None
    # None before the first deal.
    scene: Scene | None = None
    traceback: str = ""

    def __reduce__(self) -> tuple[Any, ...]:
        return Foul, (self.message, self.culprit, self.scene, self.traceback)

    def __str__(self) -> str:
        return self.message


class Witness:
    """Notes whose code is running. In shared memory, the note outlasts its process."""

    # Enough for the longest record that can be read.
    SIZE = 2**21

    def __init__(self, memory: Any = None) -> None:
        self._memory = memory

    @contextmanager
    def watching(self, entrant: Entrant | Guest, scene: Scene | None) -> Iterator[None]:
        """Turns whatever the entrant raises into a Foul."""
        is_guest = isinstance(entrant, Guest)
        if is_guest:
            self._note(pickle.dumps((entrant, scene)))
        try:
            yield
        except Unusable as error:
            raise Foul(str(error)) from None
        except BaseException as error:
            # A guest's process is deaf to Ctrl-C, so there it is the guest's own doing.
            if isinstance(error, KeyboardInterrupt) and not is_guest:
                raise
            did = "exited" if isinstance(error, SystemExit) else f"raised {type(error).__name__}"
            raise foul(entrant, did, scene, _own_traceback(error)) from None
        self._note(b"\0")

    def testify(self, how: str) -> Foul:
        """Once the process has died."""
        if self._memory[0] == b"\0":
            return Foul(f"a process of the duel crashed or was killed ({how})")
        entrant, scene = pickle.loads(self._memory.raw)
        return foul(entrant, f"lost its process ({how})", scene)

    def _note(self, note: bytes) -> None:
        if self._memory is not None and len(note) <= self.SIZE:
            self._memory[: len(note)] = note


def foul(entrant: Entrant | Guest, did: str, scene: Scene | None, trace: str = "") -> Foul:
    where = f"in pair {scene.pair + 1}, seat {scene.seat}" if scene else "as it was imported"
    return Foul(f"{entrant} {did} {where}", entrant, scene, trace)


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
