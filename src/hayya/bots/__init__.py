"""Computer players. They are given views, never matches, so they cannot cheat."""

import math
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import Literal, overload

from hayya.bots.protocol import Bot, Budget, Strategy
from hayya.games.cards import Move
from hayya.games.errors import BadOption, illegal, quote
from hayya.games.options import check_range, to_builtin_int
from hayya.games.protocol import View

__all__ = ["DEFAULT", "NAMES", "OFFERED", "Bot", "bot"]

LEVELS = ("beginner", "casual", "expert", "master")
# These two need no compiled code.
INSTANT = ("random", "greedy")
NAMES = (*LEVELS, *INSTANT, "ismcts")
# The levels that a table offers, weakest first.
OFFERED = LEVELS
DEFAULT = "casual"


def strategy(game: str, name: str) -> Strategy:
    # Imported lazily, so that `import hayya` does not load Numba.
    module = import_module(f"hayya.bots.{game}.{'baselines' if name in INSTANT else 'levels'}")
    found: Strategy = module.STRATEGIES[name]
    return found


def warm(game: str) -> None:
    """Compile or load the game's kernels now, and not in the middle of a move."""
    import_module(f"hayya.bots.{game}.levels").warm()


@dataclass(frozen=True, slots=True)
class _NamedBot:
    _name: str
    _random: Random
    _budget: Budget

    def choose(self, view: View) -> Move:
        _check_turn(view)
        return strategy(view.game, self._name)(view, self._random, self._budget)


@dataclass(frozen=True, slots=True)
class Master(_NamedBot):
    def values(self, view: View) -> dict[Move, float]:
        """For each legal move, the lead in points that the seat's team can expect of this deal."""
        _check_turn(view)
        warm(view.game)
        levels = import_module(f"hayya.bots.{view.game}.levels")
        leads = levels.expected_leads(view, self._random, self._budget)
        return {move: leads[move] for move in view.moves}


def _check_turn(view: View) -> None:
    if not isinstance(view, View):
        raise TypeError("A bot chooses from a view: pass match.view(match.to_move).")
    if not view.moves:
        raise illegal("not_your_turn", "It is not this seat's turn.")


@overload
def bot(
    name: Literal["master"],
    *,
    seed: int | None = None,
    seconds: float | None = None,
    iterations: int | None = None,
) -> Master: ...


@overload
def bot(
    name: str,
    *,
    seed: int | None = None,
    seconds: float | None = None,
    iterations: int | None = None,
) -> Bot: ...


def bot(
    name: str,
    *,
    seed: int | None = None,
    seconds: float | None = None,
    iterations: int | None = None,
) -> Bot:
    """A computer player for either game. With `seed` and `iterations` it is repeatable."""
    if name not in NAMES:
        raise BadOption(f"bot must be one of {', '.join(NAMES)}, not {quote(name)}")
    if seconds is not None and not (isinstance(seconds, int | float) and 0 < seconds < math.inf):
        raise BadOption(f"seconds must be a number above 0, not {quote(seconds)}")
    if (iterations := to_builtin_int(iterations)) is not None:
        check_range("iterations", iterations, 1, 10**9)
    if (seed := to_builtin_int(seed)) is not None and type(seed) is not int:
        raise BadOption(f"seed must be a whole number, not {quote(seed)}")
    kind = Master if name == "master" else _NamedBot
    return kind(name, Random(seed), Budget(seconds, iterations))
