"""The browser's computer players as plug-ins for the arena. Node runs the client's own code.

hayya arena chkobba benchmarks.offline:Strongest expert
"""

import atexit
import tempfile
from functools import cache
from pathlib import Path
from random import Random

from hayya.games.protocol import View
from tools.node_program import NodeProgram, bundle


@cache
def _program() -> NodeProgram:
    folder = tempfile.TemporaryDirectory()
    atexit.register(folder.cleanup)
    return NodeProgram(bundle("bot", Path(folder.name)))


class _Level:
    def __init__(self, seed: int = 0) -> None:
        self._random, self._program = Random(seed), _program()

    def choose(self, view: View) -> str:
        if len(view.moves) == 1:
            return view.moves[0]
        level, seed = type(self).__name__.lower(), self._random.getrandbits(31)
        return str(self._program.ask({"view": view, "level": level, "seed": seed}))


class Beginner(_Level):
    pass


class Casual(_Level):
    pass


class Expert(_Level):
    pass


class Strongest(_Level):
    pass
