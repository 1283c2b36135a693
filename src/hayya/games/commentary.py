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

    # What lies open, if cards have just been dealt.
    dealt: Callable[[Any], str | None]
    # What there is to say of the move between two views, if anything.
    remark: Callable[[Any, Move, Any, Names], str | None]
    sheet: Callable[[Any, Names], Iterable[str]]


def side(names: Names, team: int | None) -> str:
    return "nobody" if team is None else " and ".join(names[team::2])


def score(pair: Pair) -> str:
    return f"{pair[0]}-{pair[1]}"
