"""Runs bots and hints in a child process, which compiles while the player looks at the cards."""

from collections.abc import Callable
from functools import partial
from multiprocessing.connection import Connection
from typing import TypeVar

from hayya.bots import INSTANT, bot, warm
from hayya.bots.child_process import ChildProcess
from hayya.bots.protocol import Budget
from hayya.cli.terminal.screen import Screen
from hayya.coach.hints import hint
from hayya.coach.model import Hint
from hayya.games.cards import Move
from hayya.games.protocol import View

T = TypeVar("T")

# Loading compiled code takes less than this many seconds, and compiling it far more.
_LOAD_SECONDS = 4.0
_HINT = Budget(seconds=0.5)
_COMPILING = "The computer players are compiling, which can take a minute or more the first time."


class BotProcess:
    def __init__(self, game: str, screen: Screen, may_fall_back: bool) -> None:
        self._game, self._screen, self._may_fall_back = game, screen, may_fall_back
        self._child: ChildProcess | None = None
        self._ready = self._announced = False

    def start(self) -> ChildProcess:
        self._child = self._child or ChildProcess(_child_main, self._game)
        return self._child

    def choose(self, level: str, seed: int | None, view: View) -> Move:
        """Raises ChildDied."""
        if len(view.moves) == 1:
            return view.moves[0]
        if level in INSTANT:
            return bot(level, seed=seed).choose(view)
        if self._may_fall_back and not self._is_ready(0 if self._announced else _LOAD_SECONDS):
            if not self._announced:
                self._screen.notice(f"{_COMPILING} Until then a simpler one stands in.")
            self._announced = True
            return bot("greedy").choose(view)
        return self._ask(partial(bot(level, seed=seed).choose, view))

    def hint(self, view: View) -> Hint:
        """Raises ChildDied."""
        return self._ask(partial(hint, view, _HINT))

    def close(self) -> None:
        if self._child:
            self._child.stop()

    def _is_ready(self, within: float) -> bool:
        if not self._ready and self.start().poll(within):
            self._ready = self.start().receive()
            if self._announced:
                self._screen.notice("Compiled: the computer now plays at its level.")
        return self._ready

    def _ask(self, task: Callable[[], T]) -> T:
        if not self._is_ready(0 if self._announced else _LOAD_SECONDS):
            self._screen.notice(f"{_COMPILING} Please wait.")
            while not self._is_ready(1):
                pass
        self.start().send(task)
        answer: T = self.start().receive()
        return answer


def _child_main(parent: Connection, game: str) -> None:
    warm(game)
    parent.send(True)
    while True:
        try:
            task = parent.recv()
        except EOFError:
            return
        parent.send(task())
