"""A puzzle as the browser plays it: a position, and a verdict on every move of every turn."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from hayya.games import find_game
from hayya.games.cards import Cards, Move, Pair
from hayya.games.errors import Reason
from hayya.games.match import read_rules
from hayya.games.protocol import State

# "lead" and "hundred" are proven: make sure of a lead of `target`, or of reaching 100 first and
# calling it. "best" is judged by the coach's search.
Goal = Literal["lead", "hundred", "best"]


@dataclass(frozen=True, slots=True)
class PuzzleMove:
    move: Move
    # The moves that follow, with spaces between: up to the player's next turn, or the line's end.
    replies: str = ""
    next: "PuzzleTurn | None" = None
    # For a wrong move that fails only if the hidden cards lie otherwise, a deck in which they do.
    deck: str = ""
    # Where judged: the expected points that a wrong move gives up, and why the best is better.
    loss: float = 0
    reasons: tuple[Reason, ...] = ()


@dataclass(frozen=True, slots=True)
class PuzzleTurn:
    # The first is the solution's.
    right: tuple[PuzzleMove, ...]
    # The first is the most tempting.
    wrong: tuple[PuzzleMove, ...] = ()


@dataclass(frozen=True, slots=True)
class PuzzlePosition:
    """One deal, as far as the player's first turn."""

    dealer: int
    # The cards with nothing between them, and the moves with spaces.
    deck: str
    moves: str
    options: dict[str, Any] = field(default_factory=dict)
    # Before the deal.
    scores: Pair = (0, 0)
    matchsticks: Pair = (0, 0)


@dataclass(frozen=True, slots=True)
class Puzzle:
    position: PuzzlePosition
    goal: Goal
    turn: PuzzleTurn
    target: int = 0


def cards_of(deck: str) -> Cards:
    return tuple(deck[at : at + 2] for at in range(0, len(deck), 2))


def played(state: State, moves: str) -> State:
    """Raises IllegalMove."""
    for move in moves.split():
        state = state.play(state.parse(move))
    return state


def state_of(game: str, position: PuzzlePosition) -> State:
    kind = find_game(game)
    start: Any = kind.start(read_rules(kind, position.options), position.dealer)
    before = {"scores": position.scores, "earlier_scores": position.scores}
    before["matchsticks"] = position.matchsticks
    start = replace(start, **{name: before[name] for name in before.keys() & start.__slots__})
    return played(start.deal(cards_of(position.deck)), position.moves)
