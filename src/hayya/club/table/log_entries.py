"""The entries of a table's logs: moves, chat and events."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from hayya.games.cards import Move

Mover: TypeAlias = Literal["person", "bot", "timeout", "stand_in", "takeback"]
# Quick phrases are sent as codes, so that everyone reads them in their own language.
Phrase: TypeAlias = Literal[
    "hello", "good_luck", "well_played", "thanks", "oops", "your_turn", "one_moment", "good_game"
]
EventKind: TypeAlias = Literal[
    "resigned",
    "forfeited",
    "timed_out",
    "left",
    "stand_in_began",
    "stand_in_ended",
    "replaced",
    "removed",
    "weaker_bot",
    "paused",
    "resumed",
    "pause_refused",
    "pause_withdrawn",
    "offer_declined",
    "offer_withdrawn",
    "rematch_declined",
    "rematch_withdrawn",
    "challenge_expired",
]

# How many lines of chat a table keeps.
CHAT_LINES = 20


@dataclass(frozen=True, slots=True)
class LoggedMove:
    """One entry of the move log."""

    seat: int
    move: Move
    by: Mover
    at: float


@dataclass(frozen=True, slots=True)
class ChatMessage:
    number: int
    player: str
    name: str
    text: str | None
    phrase: Phrase | None
    at: float


@dataclass(frozen=True, slots=True)
class Person:
    """Someone who has lost their seat. As on a seat, a deleted player has no name."""

    player: str
    name: str | None
    program: bool


@dataclass(frozen=True, slots=True)
class Event:
    number: int
    kind: EventKind
    seat: int | None
    # How many moves had been made.
    move: int
    at: float
    # The table's revision that it came with.
    revision: int
    # Only where the seat does not say who it was.
    person: Person | None = None
