"""The requests and responses about a table."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import Field

from hayya.club.core.player import Picture
from hayya.club.table.model import Mover, Origin, Phrase
from hayya.server.api.models import Body


class NewTable(Body):
    game: str
    rules: dict[str, Any] | None = None
    seats: list[str]
    turn_seconds: float | None = Field(default=None, ge=2, le=600)
    entropy: str | None = None
    auto_start: bool = True
    running_score: bool | None = None
    public: bool = False


class NewMove(Body):
    seq: int
    # A constraint also makes pydantic refuse text that is not valid Unicode.
    move: str = Field(max_length=16_384)


class Pause(Body):
    pause: bool = True


class Say(Body):
    """Either free text or a quick phrase."""

    text: str | None = None
    phrase: Phrase | None = None


# A table is sent to every seat after every move, so these are dataclasses, which are cheap.
@dataclass
class SeatInfo:
    kind: Literal["open", "person", "bot"]
    name: str | None
    picture: Picture | None
    bot: str | None
    # The "person" is someone's own bot, a guest that plays over HTTP.
    program: bool
    host: bool
    # False until its owner accepts a rematch.
    ready: bool
    # Its owner's connection dropped some seconds ago; its owner has been gone for minutes.
    offline: bool
    away: bool
    # A computer player holds it until its owner returns.
    stand_in: bool
    wants_pause: bool
    # How many of its computer player's moves a weaker one made, on a busy or starting server.
    weaker_moves: int
    # By the caller.
    blocked: bool


@dataclass
class ChatLine:
    number: int
    # The speaker's seat now, or None for a host who does not play.
    seat: int | None
    name: str
    mine: bool
    text: str | None
    phrase: Phrase | None


@dataclass
class LastMove:
    seat: int
    by: Mover


@dataclass
class EndingInfo:
    reason: Literal["resigned", "forfeited", "abandoned", "closed"]
    winner: int | None


@dataclass
class RatedSeat:
    # Before the match, and what the match has changed once it is won.
    rating: int
    change: int | None
    provisional: bool
    # In a row.
    timeouts: int


@dataclass
class RatedInfo:
    mode: str
    # Empty before the start.
    seats: list[RatedSeat]
    # The win counted for less, since the same players had won against these lately.
    discounted: bool


@dataclass
class TableBase:
    id: str
    game: str
    rules: dict[str, Any]
    status: Literal["waiting", "playing", "finished"]
    seats: list[SeatInfo]
    to_move: int | None
    turn_seconds: float | None
    public: bool
    winner: int | None
    assisted: bool
    origin: Origin
    rated: RatedInfo | None


@dataclass
class TableSummary(TableBase):
    seat: int | None
    scores: tuple[int, int]
    updated: float


@dataclass
class TableInfo(TableBase):
    """A table as one caller may see it."""

    seq: int
    revision: int
    ending: EndingInfo | None
    running_score: bool
    auto_start: bool
    last_move: LastMove | None
    paused: bool
    # What is left of the turn while the clock stands still.
    time_left: float | None
    # Times are seconds since 1970.
    deadline: float | None
    commitment: str
    # The id of the next table, once someone has asked for a rematch.
    rematch: str | None
    seat: int | None
    legal_moves: list[str]
    view: Any
    # Whether the caller may ask for hints here, and take a move back just now.
    may_ask: bool
    may_take_back: bool
    # Whether the caller is the host.
    hosting: bool
    chat: list[ChatLine]
    # Lets a client correct its own clock.
    now: float
