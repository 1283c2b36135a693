"""Bots and hints think in another process, which compiles while the player looks at the cards."""

from collections.abc import Callable
from functools import partial
from multiprocessing.connection import Connection
from typing import TypeVar

from hayya.bots import INSTANT, bot, warm
from hayya.bots.child import Child
from hayya.bots.protocol import Budget
from hayya.cli.terminal.screen import Screen
from hayya.coach.hints import hint
from hayya.coach.model import Hint
from hayya.games.cards import Move
from hayya.games.protocol import View

T = TypeVar("T")

# Loading compiled code takes less than this many seconds, and compiling it far more.
_PATIENCE = 4.0
_HINT = Budget(seconds=0.5)
_COMPILING = "The computer players are compiling, which can take a minute or more the first time."


class Thinker:
    def __init__(self, game: str, screen: Screen, may_stand_in: bool) -> None:
        self._game, self._screen, self._may_stand_in = game, screen, may_stand_in
        self._child: Child | None = None
        self._ready = self._excused = False

    def start(self) -> Child:
        self._child = self._child or Child(_think, self._game)
        return self._child

    def choose(self, level: str, seed: int | None, view: View) -> Move:
        """Raises Died."""
        if len(view.moves) == 1:
            return view.moves[0]
        if level in INSTANT:
            return bot(level, seed=seed).choose(view)
        if self._may_stand_in and not self._is_ready(0 if self._excused else _PATIENCE):
            if not self._excused:
                self._screen.aside(f"{_COMPILING} Until then a simpler one stands in.")
            self._excused = True
            return bot("greedy").choose(view)
        return self._ask(partial(bot(level, seed=seed).choose, view))

    def hint(self, view: View) -> Hint:
        """Raises Died."""
        return self._ask(partial(hint, view, _HINT))

    def close(self) -> None:
        if self._child:
            self._child.stop()

    def _is_ready(self, within: float) -> bool:
        if not self._ready and self.start().has_news(within):
            self._ready = self.start().receive()
            if self._excused:
                self._screen.aside("Compiled: the computer now plays at its level.")
        return self._ready

    def _ask(self, task: Callable[[], T]) -> T:
        if not self._is_ready(0 if self._excused else _PATIENCE):
            self._screen.aside(f"{_COMPILING} Please wait.")
            while not self._is_ready(1):
                pass
        self.start().send(task)
        answer: T = self.start().receive()
        return answer


def _think(parent: Connection, game: str) -> None:
    warm(game)
    parent.send(True)
    while True:
        try:
            task = parent.recv()
        except EOFError:
            return
        parent.send(task())
