"""The bodies and answers of rated play."""

from typing import Any

from pydantic import BaseModel

from hayya.server.models import Body


class Search(Body):
    mode: str
    # Asks for a code, and waits for the friend who enters it.
    with_friend: bool = False


class PartnerInfo(BaseModel):
    name: str
    # The two are paired only while both are.
    present: bool


class TicketInfo(BaseModel):
    mode: str
    since: float
    # What two partners share. Until the second has come, also as a link and its QR code.
    code: str | None
    url: str | None
    qr: str | None
    # The club listens on its own machine only, so the link opens nowhere else.
    local_only: bool
    partner: PartnerInfo | None
    # Once a match is found, and until it ends.
    table: str | None


class QueueInfo(BaseModel):
    ticket: TicketInfo | None
    now: float


class ModeInfo(BaseModel):
    name: str
    game: str
    rules: dict[str, Any]
    players: int
    # The caller's.
    rating: int
    # How many more matches the rating stays provisional for.
    to_go: int


class Modes(BaseModel):
    modes: list[ModeInfo]
    turn_seconds: float


class Leader(BaseModel):
    profile: str
    name: str
    mine: bool
    rating: int
    wins: int
    losses: int


class Leaderboard(BaseModel):
    leaders: list[Leader]


class RatedResult(BaseModel):
    # Only in the caller's own profile: a table's id is the key to it.
    table: str | None
    at: float
    won: bool
    # After the match.
    rating: int
    change: int
    # Without deleted and banned players.
    rivals: list[str]


class ModeRecord(BaseModel):
    mode: str
    rating: int
    to_go: int
    wins: int
    losses: int
    # The latest first.
    results: list[RatedResult]


class Profile(BaseModel):
    id: str
    name: str
    mine: bool
    # Those that the player has played.
    modes: list[ModeRecord]
