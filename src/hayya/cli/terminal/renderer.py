"""The interface of a game's text renderer. It is given the player's views, and never a match."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from hayya.games.cards import Card, Move, Pair, team
from hayya.games.commentary import Names
from hayya.games.protocol import View

YOU = "You"


@dataclass(frozen=True, slots=True)
class Renderer:
    # Where the next player sits at a table for four, and where the one before.
    neighbours: tuple[str, str]
    # The game's aim and notation, for `help`.
    help_text: tuple[str, ...]
    # A description of cards that have just been dealt.
    dealt: Callable[[Any, Names], Iterable[str]]
    # The position on the player's turn.
    turn: Callable[[Any, Names], Iterable[str]]
    # A legal move in words.
    label: Callable[[Any, Move], str]
    # Anyone's move, between the views before and after it.
    describe_move: Callable[[Any, Move, Any, Names], Iterable[str]]
    # The view's last sheet.
    sheet: Callable[[Any, Names], Iterable[str]]
    # The cards that have left play in this deal.
    gone: Callable[[Any], Iterable[Card]]
    # A warning if a legal move loses the game at once. Such a move gets no number.
    warning: Callable[[Any, Move], str | None] = lambda view, move: None


def conjugate(name: str, verb: str) -> str:
    ending = "" if name == YOU else "es" if verb.endswith("s") else "s"
    return f"{name} {verb}{ending}"


def is_ours(view: View, side: int | None) -> bool:
    return side == team(view.seat or 0)


def ours_first(view: View, pair: Pair) -> Pair:
    return pair if is_ours(view, 0) else (pair[1], pair[0])


def versus(view: View, pair: Pair) -> str:
    return "{}-{}".format(*ours_first(view, pair))


def score_text(view: View, pair: Pair) -> str:
    return "you {}, they {}".format(*ours_first(view, pair))


def row(label: str, text: str) -> str:
    return f"  {label:<7}  {text}"


def columns(label: str, ours: object, theirs: object, remark: str = "") -> str:
    return f"  {label:<10}{ours!s:>4}{theirs!s:>5}  {remark}".rstrip()


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"
