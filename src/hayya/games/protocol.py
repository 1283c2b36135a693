"""What every game provides. Nothing outside a game's own folders needs to know more."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any, Protocol, Self

from hayya.games.cards import Cards, Move, Pair
from hayya.games.commentary import Commentary
from hayya.games.shuffle import Pack


class Rules(Protocol):
    """A frozen dataclass of a game's options, which checks them as it is made."""

    @property
    def players(self) -> int: ...


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """What one seat, or a spectator (`seat` None), may see. Each game adds its own fields."""

    game: str
    rules: Rules
    seat: int | None
    to_move: int | None
    dealer: int
    deal_number: int
    scores: Pair
    winner: int | None
    hand: Cards
    hand_sizes: tuple[int, ...]
    moves: tuple[Move, ...]

    def legal_moves(self) -> list[Move]:
        """Empty off turn."""
        return list(self.moves)

    def to_dict(self) -> dict[str, Any]:
        return to_json_data(self)  # type: ignore[no-any-return]


class State(Protocol):
    """A position with all its hidden cards. It never changes."""

    @property
    def to_move(self) -> int | None: ...
    @property
    def scores(self) -> Pair: ...
    @property
    def matchsticks(self) -> Pair: ...
    @property
    def winner(self) -> int | None: ...
    @property
    def deal_number(self) -> int:
        """From 1. A deck that is thrown in and dealt again does not count."""

    @property
    def last_sheet(self) -> object:
        """The score sheet of the latest finished deal, or None."""

    @property
    def earlier_deals_reveal_cards(self) -> bool:
        """Whether the moves of earlier deals help to locate this deal's hidden cards."""

    @property
    def pack(self) -> Pack | None:
        """What must be dealt before anyone can move, if anything."""

    def deal(self, deck: Cards) -> Self: ...
    def legal_moves(self) -> list[Move]: ...
    def parse(self, text: str) -> Move:
        """The legal move that this text means. Raises IllegalMove."""

    def play(self, move: Move) -> Self:
        """Takes a move from `legal_moves` or `parse`, and does not check it again."""

    def view(self, seat: int | None) -> View: ...


@dataclass(frozen=True, slots=True)
class Game:
    name: str
    cards: Cards
    # Other names that people type for ranks.
    rank_names: Mapping[str, str]
    rules: type[Any]
    view: type[View]
    # The position before the first deal, from the rules and the first dealer.
    start: Callable[[Any, int], State]
    commentary: Commentary
    # From a view, the move for a rated player who ran out of time. It must never help them.
    weak_move: Callable[[Any], Move]
    # Whether a move is only a part of its seat's turn, as a declaration is.
    keeps_turn: Callable[[Move], bool] = lambda move: False
    # The options of each way to play for a rating. Ratings are stored under these names.
    rated_modes: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    # Options under which the rules end a match of a set number of deals as late as they can.
    fixed_deals_options: Mapping[str, object] = field(default_factory=dict)
    # From a view, the scores by which a match is compared with others.
    match_score: Callable[[Any], Pair] = lambda view: view.scores
    # The same for a match of a single deal.
    deal_score: Callable[[Any], Pair] = lambda view: view.scores


def to_json_data(value: Any) -> Any:
    """Dataclasses as dicts and tuples as lists, ready for JSON."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple | list):
        return [to_json_data(item) for item in value]
    if is_dataclass(value):
        return {each.name: to_json_data(getattr(value, each.name)) for each in fields(value)}
    return {key: to_json_data(item) for key, item in value.items()}
