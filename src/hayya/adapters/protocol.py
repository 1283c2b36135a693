"""What a game provides, so that the adapters need not ask which one they have."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, TypeAlias

from hayya.games.cards import Cards, Move
from hayya.games.protocol import View
from hayya.sampling.history import DeckHistory

# The name of a piece of an observation, an index into that piece, and the number there.
Entry: TypeAlias = tuple[str, int, float]


@dataclass(frozen=True, slots=True)
class Adapter:
    # Every move that can ever be legal. A move's place here is its action.
    moves: Callable[[], Iterable[Move]]
    # The game's own pieces of an observation, with their lengths, and what a view puts in them.
    pieces: Mapping[str, int]
    entries: Callable[[Any], Iterable[Entry]]
    # A view as lines of text.
    describe: Callable[[Any], Iterable[str]]
    # The cards that a seat was shown of a deck. With the moves, they give all that it knows.
    describe_history: Callable[[DeckHistory[Any]], str]
    # Samples a deck from the posterior, given the rules and a seat's history.
    sample: Callable[[Any, DeckHistory[Any], Random], Cards]
    # No deal is won by more points.
    max_utility: int
    # Whether, under these rules, the observation of a deal has perfect recall.
    has_perfect_recall: Callable[[Any], bool] = lambda rules: True
    # The moves that an episode of one deal leaves out.
    match_moves: frozenset[Move] = frozenset()


def relative_seat(view: View, seat: int) -> int:
    """A seat, counted in playing order from the one that is looking."""
    assert view.seat is not None
    return (seat - view.seat) % view.rules.players


def ours_first(view: View, piece: str, pair: tuple[int, int], scale: int) -> list[Entry]:
    return [(piece, relative_seat(view, team) % 2, pair[team] / scale) for team in (0, 1)]


def join_cards(cards: Iterable[str]) -> str:
    return " ".join(cards) or "-"
