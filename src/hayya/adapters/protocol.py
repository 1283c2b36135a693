"""What a game provides, so that the adapters need not ask which one they have."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeAlias, TypeVar

from hayya.games.cards import Cards, Move
from hayya.games.protocol import View
from hayya.games.shuffle import Pack

V = TypeVar("V", bound=View)

# A piece of an observation, a place in that piece, and the number there.
Mark: TypeAlias = tuple[str, int, float]


@dataclass(frozen=True, slots=True)
class Memory(Generic[V]):
    """All that one seat knows of one deck."""

    pack: Pack
    # Its first and latest view. None if the deck was thrown in before anyone could look.
    views: tuple[V, V] | None
    moves: tuple[Move, ...]
    # Whether the deck has left the table.
    closed: bool


@dataclass(frozen=True, slots=True)
class Adapter:
    # Every move that can ever be legal. A move's place here is its action.
    moves: Callable[[], Iterable[Move]]
    # The game's own pieces of an observation, with their lengths, and what a view puts in them.
    pieces: Mapping[str, int]
    marks: Callable[[Any], Iterable[Mark]]
    # A view as lines of text.
    describe: Callable[[Any], Iterable[str]]
    # The cards that a seat was shown of a deck. With the moves, they give all that it knows.
    recall: Callable[[Memory[Any]], str]
    # From the rules and a seat's memory, one of the decks that fit it, each as likely as it is.
    sample: Callable[[Any, Memory[Any], Random], Cards]
    # No deal is won by more points.
    widest_lead: int
    # Whether, under these rules, the observation forgets nothing of a deal.
    observation_recalls: Callable[[Any], bool] = lambda rules: True
    # The moves that an episode of one deal leaves out.
    match_moves: frozenset[Move] = frozenset()


def place(view: View, seat: int) -> int:
    """A seat, counted in playing order from the one that is looking."""
    assert view.seat is not None
    return (seat - view.seat) % view.rules.players


def ours_first(view: View, piece: str, pair: tuple[int, int], scale: int) -> list[Mark]:
    return [(piece, place(view, team) % 2, pair[team] / scale) for team in (0, 1)]


def spread(cards: Iterable[str]) -> str:
    return " ".join(cards) or "-"
