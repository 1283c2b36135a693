"""The requests and responses about a table."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, Field

from hayya.club.core.player import Picture
from hayya.club.table.log_entries import EventKind, Mover, Phrase
from hayya.club.table.model import Origin, RematchStatus
from hayya.record.model import EndingReason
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
class ChallengeInfo:
    # The sender's, or None for a host who does not play.
    seat: int | None
    expires: float


@dataclass
class SeatInfo:
    kind: Literal["open", "person", "bot"]
    name: str | None
    picture: Picture | None
    # The person's public id.
    profile: str | None
    bot: str | None
    # The "person" is someone's own bot, a guest that plays over HTTP.
    program: bool
    host: bool
    # False until its owner accepts a rematch or a challenge.
    ready: bool
    challenge: ChallengeInfo | None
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
    profile: str
    mine: bool
    text: str | None
    phrase: Phrase | None


@dataclass
class LastMove:
    seat: int
    by: Mover


@dataclass
class EndingInfo:
    reason: EndingReason
    winner: int | None
    # Who resigned or forfeited.
    seat: int | None


@dataclass
class EventInfo:
    number: int
    kind: EventKind
    seat: int | None
    # Who had the seat then. None for a computer player or a deleted one.
    name: str | None
    program: bool
    mine: bool
    # How many moves had been made.
    move: int
    at: float


class EventLog(BaseModel):
    # The latest ones, the oldest first, and how many there have been.
    events: list[EventInfo]
    event_count: int
    # The moves that were made for the caller since their own last one.
    played_for_you: list[str]


@dataclass
class RematchInfo:
    # Who offered it.
    seat: int
    status: RematchStatus
    # The seats whose players are not in it.
    without: list[int]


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
class TournamentTable:
    id: str
    match: str
    round: int
    # The table's number in its round.
    number: int
    # In duplicate, each deal of a match has a table of its own: which one this is, and the next.
    deal: int | None
    next: str | None
    # How many deals the match has, when it may start, and after when no new deal begins.
    deals: int | None
    starts: float | None
    ends: float | None
    # Its record, replay and review wait until every table has played the deal.
    withheld: bool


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
    tournament: TournamentTable | None


@dataclass
class TableSummary(TableBase):
    seat: int | None
    scores: tuple[int, int]
    matchsticks: tuple[int, int] | None
    # The events in which a person gave way to a computer player.
    replaced: list[EventInfo]
    # As in TableInfo.
    previous: str | None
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
    rematch_offer: RematchInfo | None
    # For its players and until it starts, the table whose rematch this is.
    previous: str | None
    # Whether the host has put the caller out.
    removed: bool
    # Those that came with this revision, and how many there have been in all.
    events: list[EventInfo]
    event_count: int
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
