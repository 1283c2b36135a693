"""The bodies and answers of the HTTP API. The client's types are generated from them."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field


class Body(BaseModel):
    # A misspelt field is refused, since ignoring it would quietly change the table.
    model_config = ConfigDict(strict=True, extra="forbid")


class NewGuest(Body):
    name: str | None = None


class NewName(Body):
    name: str


class NewTable(Body):
    game: str
    rules: dict[str, Any] | None = None
    seats: list[str]
    turn_seconds: float | None = Field(default=None, ge=2, le=600)
    entropy: str | None = None
    auto_start: bool = True
    running_score: bool | None = None


class Join(Body):
    seat: int | None = None
    entropy: str | None = None


class Rematch(Body):
    entropy: str | None = None


class NewMove(Body):
    seq: int
    move: str


class Guest(BaseModel):
    token: str
    name: str


class Commitment(BaseModel):
    commitment: str


class PlayerInfo(BaseModel):
    name: str


class SeatInfo(BaseModel):
    kind: Literal["open", "person", "bot"]
    name: str | None
    bot: str | None


class EndingInfo(BaseModel):
    reason: Literal["resigned", "abandoned", "closed"]
    winner: int | None


class TableBase(BaseModel):
    id: str
    game: str
    rules: dict[str, Any]
    status: Literal["waiting", "playing", "finished"]
    seat: int | None
    seats: list[SeatInfo]
    to_move: int | None


class TableSummary(TableBase):
    scores: tuple[int, int]
    updated: float


class TableInfo(TableBase):
    seq: int
    revision: int
    legal_moves: list[str]
    view: Any
    winner: int | None
    ending: EndingInfo | None
    running_score: bool
    turn_seconds: float | None
    # Times are seconds since 1970. `now` lets a client correct its own clock.
    deadline: float | None
    now: float
    commitment: str
    # The id of the next table, once someone has asked for a rematch.
    rematch: str | None


class Me(BaseModel):
    player: PlayerInfo | None
    tables: list[TableSummary]


class ClubInfo(BaseModel):
    games: list[str]
    bots: list[str]
    default_bot: str


class ErrorInfo(BaseModel):
    code: str
    message: str
    data: dict[str, str]
