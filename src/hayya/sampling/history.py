"""What a sample must be consistent with."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from hayya.games.cards import Move
from hayya.games.protocol import View
from hayya.games.shuffle import Pack

V = TypeVar("V", bound=View)


@dataclass(frozen=True, slots=True)
class DeckHistory(Generic[V]):
    """All that one seat knows of one deck."""

    pack: Pack
    # Its first and latest view. None if the deck was thrown in before anyone could look.
    views: tuple[V, V] | None
    moves: tuple[Move, ...]
    # Whether the deck has left the table.
    closed: bool
