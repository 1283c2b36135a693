"""What a game provides for its lesson."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from hayya.games.cards import Cards, Move
from hayya.games.match import read_rules
from hayya.games.protocol import Game, State


@dataclass(frozen=True, slots=True)
class Step:
    """One decision of a lesson. The learner sits where the turn is after `before`."""

    name: str
    deck: Cards
    before: str = ""
    options: Mapping[str, object] = field(default_factory=dict)
    # The turn that is asked for.
    right: str = ""
    # The name of the explanation of a wrong turn, by its last move, and that of any other.
    wrong: Mapping[Move, str] = field(default_factory=dict)
    otherwise: str = "other"
    # How many moves follow the learner's, to show what comes of it.
    replies: int = 0


@dataclass(frozen=True, slots=True)
class Course:
    game: Game
    steps: tuple[Step, ...]


def position(game: Game, deck: Cards, moves: Sequence[Move], **options: object) -> State:
    """A first deal by the last seat, after these moves, each of which the rules check."""
    rules = read_rules(game, options)
    state = game.start(rules, rules.players - 1).deal(deck)
    for move in moves:
        state = state.play(state.parse(move))
    return state
