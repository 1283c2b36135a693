"""The batched environment: it checks its input, and leaves the play to a game's kernels."""

from importlib import import_module
from random import Random

import numpy as np
from numpy.typing import ArrayLike

from hayya.adapters import layout_of, observation_of
from hayya.bots.kernel import Ints
from hayya.games import find_game
from hayya.games.cards import Move
from hayya.games.errors import BadOption, illegal, quote
from hayya.games.match import Match, read_rules, seeded, start
from hayya.games.options import check_range, to_builtin_int
from hayya.games.protocol import View
from hayya.games.shuffle import PresetDecks
from hayya.vector.protocol import Engine, Step

__all__ = ["ACTIONS_VERSION", "Step", "VectorEnv", "actions_of"]

ACTIONS_VERSION = 1
_MAX_SIZE = 1 << 20


def _engine(game: str) -> Engine:
    engine: Engine = import_module(f"hayya.vector.{game}").ENGINE
    return engine


def actions_of(view: View) -> dict[int, Move]:
    """The view's legal actions, each with its notation."""
    if not isinstance(view, View):
        raise BadOption(f"this needs a view, not {quote(view)}")
    return _engine(view.game).actions_of(view)


class VectorEnv:
    """`size` deals at once. An episode is one deal, and a finished one starts again by itself."""

    def __init__(self, game: str, size: int, *, seed: int | None = None, **options: object) -> None:
        kind = find_game(game)
        self.game, self.rules, self.size = (
            kind.name,
            read_rules(kind, options),
            to_builtin_int(size),
        )
        check_range("size", self.size, 1, _MAX_SIZE)
        engine, shuffler = _engine(self.game), seeded(seed)
        observation = observation_of(start(kind, self.rules, 0, shuffler).view(0))
        self.observation_size, self.action_count = len(observation), engine.action_count
        self._rules_piece = observation[layout_of(self.game)["rules"]]
        self._options = engine.options(self.rules)
        self._rows = np.zeros((self.size, engine.row_length), np.int64)
        self._deal(shuffler.key)

    def reset(self, seed: int | None = None) -> Step:
        """New deals in every row. A seed gives those of a new environment's first reset."""
        if seed is not None:
            self._deal(seeded(seed).key)
        _engine(self.game).deal(self._rows, self._options)
        return self._observe(self._new_step())

    def step(self, actions: ArrayLike) -> Step:
        """One move in every deal. Raises BadOption or IllegalMove, and then changes nothing."""
        engine, chosen = _engine(self.game), self._read(actions)
        if (row := engine.first_illegal(self._rows, self._options, chosen)) >= 0:
            self.move(row, np.asarray(actions)[row])
            raise AssertionError("The kernel refused an action that the rules allow.")
        step = self._new_step()
        engine.play(self._rows, self._options, chosen, step.reward, step.done)
        return self._observe(step)

    def match(self, i: int) -> Match:
        """Deal `i` as a match, with all its hidden cards. Playing on it changes nothing here."""
        check_range("i", to_builtin_int(i), 0, self.size - 1)
        row = self._rows[i]
        dealer, decks, moves = _engine(self.game).history(row, self.rules)
        source = PresetDecks(tuple(decks), seeded(int(row[-1])))
        match = start(find_game(self.game), self.rules, dealer, source)
        for move in moves:
            match = match.play(move)
        return match

    def move(self, i: int, action: int) -> Move:
        """The notation of an action that is legal in deal `i` now. Raises IllegalMove."""
        match, action = self.match(i), to_builtin_int(action)
        legal = actions_of(match.view(match.to_move))
        if type(action) is not int or action not in legal:
            listed = ", ".join(f"{number} ({move})" for number, move in sorted(legal.items()))
            message = f"Action {quote(action)} is not legal in deal {i}. These are: {listed}."
            raise illegal("not_a_move", message)
        return legal[action]

    def _deal(self, key: bytes) -> None:
        # A generator for each row, so that its deals do not depend on the others or on `size`.
        self._rows[:, -1] = np.frombuffer(Random(key).randbytes(8 * self.size), "<i8")
        _engine(self.game).deal(self._rows, self._options)

    def _read(self, actions: ArrayLike) -> Ints:
        wanted = f"actions must be {self.size} whole numbers, one for each deal"
        try:
            array = np.asarray(actions)
        except ValueError:
            raise BadOption(f"{wanted}, not {quote(actions)}") from None
        if array.shape != (self.size,) or array.dtype.kind not in "iu":
            raise BadOption(f"{wanted}, not {array.dtype} of shape {array.shape}")
        # A copy, so that the kernels always get the one type that they were compiled for.
        return array.astype(np.int64)

    def _new_step(self) -> Step:
        # New arrays every time, so that a caller may keep them.
        return Step(
            np.empty((self.size, self.observation_size), np.float32),
            np.zeros((self.size, self.action_count), np.bool_),
            np.empty(self.size, np.int64),
            np.zeros((self.size, self.rules.players), np.float32),
            np.zeros(self.size, np.bool_),
        )

    def _observe(self, step: Step) -> Step:
        _engine(self.game).observe(self._rows, self._options, self._rules_piece, *step[:3])
        return step
