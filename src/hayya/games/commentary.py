"""How a game puts its moves into words, for a terminal."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from hayya.games.cards import Move, Pair

# Each seat's name.
Names = Sequence[str]


@dataclass(frozen=True, slots=True)
class Commentary:
    """Each function is given a spectator's views, or a score sheet, of its own game."""

    # The face-up cards, if cards have just been dealt.
    dealt: Callable[[Any], str | None]
    # A remark on the move between two views, if there is one.
    remark: Callable[[Any, Move, Any, Names], str | None]
    sheet: Callable[[Any, Names], Iterable[str]]


def side(names: Names, team: int | None) -> str:
    return "nobody" if team is None else " and ".join(names[team::2])


def score(pair: Pair) -> str:
    return f"{pair[0]}-{pair[1]}"
