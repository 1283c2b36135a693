"""The bodies and answers of the HTTP API. The client's types are generated from them."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from hayya.club.table import Mover, Origin, Phrase
from hayya.coach.model import Hint, Review


class Body(BaseModel):
    # A misspelt field is refused, since ignoring it would quietly change the table.
    model_config = ConfigDict(strict=True, extra="forbid")


class NewTable(Body):
    game: str
    rules: dict[str, Any] | None = None
    seats: list[str]
    turn_seconds: float | None = Field(default=None, ge=2, le=600)
    entropy: str | None = None
    auto_start: bool = True
    running_score: bool | None = None
    public: bool = False


class Join(Body):
    seat: int | None = None
    entropy: str | None = None


class Rematch(Body):
    entropy: str | None = None


class NewMove(Body):
    seq: int
    move: str


class GiveSeat(Body):
    seat: int
    # "open" or "bot:NAME".
    to: str
    # Must be true to put a person out, so that one who has just sat down is not, by accident.
    remove: bool = False


class SwapSeats(Body):
    seat: int
    other: int


class NewHost(Body):
    seat: int


class Pause(Body):
    pause: bool = True


class Say(Body):
    """Either free text or a quick phrase."""

    text: str | None = None
    phrase: Phrase | None = None


class TypedCode(Body):
    code: str


class AtSeq(Body):
    seq: int


class Retry(Body):
    # How many of the match's moves to keep.
    moves: int


# A table is made for every seat after every move, so its parts are dataclasses, which are cheap.
@dataclass
class SeatInfo:
    kind: Literal["open", "person", "bot"]
    name: str | None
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
    # By the caller.
    blocked: bool


@dataclass
class ChatLine:
    number: int
    # The speaker's seat now, which a host who does not play has none of.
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
class CommonPart(TableBase):
    """What is the same for all who have blocked nobody."""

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


@dataclass
class OwnPart:
    seat: int | None
    legal_moves: list[str]
    view: Any
    # Whether the caller may ask for hints here, and take a move back just now.
    may_ask: bool
    may_take_back: bool
    # Whether the caller is the host.
    hosting: bool
    chat: list[ChatLine]


@dataclass
class TableInfo(OwnPart, CommonPart):
    # Lets a client correct its own clock.
    now: float


class Invite(BaseModel):
    url: str
    # The address as a QR code, ready for an img's src.
    qr: str
    # Only while the table waits.
    code: str | None
    expires: float | None
    # The club listens on its own machine only, so the link opens nowhere else.
    local_only: bool


class TableId(BaseModel):
    id: str


class Lobby(BaseModel):
    tables: list[TableSummary]


class History(BaseModel):
    tables: list[TableSummary]
    # Send this as `before` for the next page. None on the last.
    before: float | None


class HintInfo(BaseModel):
    seq: int
    hint: Hint


class ReviewInfo(BaseModel):
    status: Literal["none", "queued", "running", "done", "failed"]
    # From 0 to 1.
    progress: float
    review: Review | None


class ReplayStep(BaseModel):
    """The position after some number of moves."""

    view: Any
    hands: list[list[str]]
    # The move that was played from here. None at the end.
    move: str | None


class Replay(BaseModel):
    # How many moves the match has, and how many came before each of its deals.
    moves: int
    deal_starts: list[int]
    # One deal's steps, from the position after `deal_starts[deal - 1]` moves through the one
    # after its last move, which is also the next deal's first.
    deal: int
    steps: list[ReplayStep]


class ErrorInfo(BaseModel):
    code: str
    message: str
    data: dict[str, str]
