"""The requests and responses about a tournament."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from hayya.club.tournaments.model import MAX_DEALS, MAX_ENTRANTS, MAX_ROUNDS, Act, Format, Outcome
from hayya.server.api.models import Body

Score = Annotated[int, Field(ge=0, le=100_000)]


class TournamentSettings(Body):
    # Of a Swiss or duplicate. By default, enough to find one winner.
    rounds: int | None = Field(default=None, ge=1, le=MAX_ROUNDS)
    # How many of the best go on to a knockout.
    playoff: int | None = Field(default=None, ge=2, le=MAX_ENTRANTS)
    turn_seconds: float | None = Field(default=None, ge=2, le=600)
    # How long a table waits for its players. With None, until an organiser decides.
    grace_seconds: float | None = Field(default=600, ge=10, le=14 * 24 * 3600)


class NewTournament(TournamentSettings):
    name: str
    game: str
    format: Format
    rules: dict[str, Any] | None = None
    # For each match. Without it, a match runs to its target.
    deals: int | None = Field(default=None, ge=1, le=MAX_DEALS)


class TournamentChange(TournamentSettings):
    """Only the fields that are sent change."""

    name: str = ""


class EntryList(Body):
    text: str = Field(max_length=50_000)


class JoinTournament(Body):
    # The code of someone who has joined alone.
    partner: str | None = None
    entropy: str | None = None


class RealCards(Body):
    real_cards: bool


class Seeding(Body):
    entrants: list[str] = Field(max_length=MAX_ENTRANTS)


class ListedName(Body):
    name: str


class NewClaim(Body):
    # The id of the person whose place is wanted. None asks to be a co-organiser.
    place: str | None


class Grant(Body):
    # If it is sent, the request is granted only if it is still for this.
    place: str | None = None


class NewRound(Body):
    starts: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    # No new deal begins this long after the start.
    time_limit_seconds: float | None = Field(default=None, ge=1, le=14 * 24 * 3600)


class MatchResult(Body):
    scores: list[Score] = Field(min_length=2, max_length=2)
    # An entrant's id, only where the higher score did not win.
    winner: str | None = None


class Restart(Body):
    real_cards: bool = False


class PauseMatch(Body):
    pause: bool = True


@dataclass
class PersonInfo:
    id: str
    # None for someone who has deleted themselves.
    name: str | None
    # Whether a guest has this place.
    claimed: bool


@dataclass
class EntrantInfo:
    id: str
    name: str
    # In order of entry, from 1.
    number: int
    withdrawn: bool
    people: list[PersonInfo]
    # A lone player in a game for pairs, who is not paired yet.
    needs_partner: bool
    # Their matches get a table when the other side's do too.
    on_phones: bool
    real_cards: bool


@dataclass
class ReportInfo:
    entrant: str
    scores: tuple[int, int]
    winner: str | None


@dataclass
class DealInfo:
    """One of duplicate's deals, once every table has finished it."""

    table: str
    scores: tuple[int, int]
    # The share of the other tables that the first entrant beat. None if the match does not count.
    share: float | None


@dataclass
class MatchInfo:
    id: str
    entrants: list[str]
    table: str | None
    scores: tuple[int, int] | None
    winner: str | None
    # None for a bye.
    number: int | None
    # In a knockout, its position in the bracket's column, from 0.
    slot: int | None
    # None until it has a result.
    outcome: Outcome | None
    # One waits for the other side's confirmation. Two are a dispute.
    reports: list[ReportInfo]
    paused: bool
    # Its table was closed without a result.
    stopped: bool
    # When a side that is not seated loses. None once that has passed, or if nobody loses so.
    grace_ends: float | None
    deals: list[DealInfo]


@dataclass
class RoundInfo:
    matches: list[MatchInfo]
    knockout: bool
    starts: float
    ends: float | None
    # Duplicate: Master's scores on each revealed deal, None until found, and the entropy.
    pars: list[tuple[int, int] | None]
    entropy: list[str]


@dataclass
class StandingInfo:
    entrant: str
    rank: int
    points: float
    buchholz: float
    difference: int
    wins: int
    draws: int
    losses: int
    byes: int


@dataclass
class ClaimInfo:
    person: PersonInfo
    place: str | None


@dataclass
class OwnPlace:
    person: str
    organiser: bool
    entrant: str | None
    # For a partner to join with.
    partner_code: str | None
    # Their match in the latest round.
    match: str | None


class TournamentInfo(BaseModel):
    id: str
    name: str
    status: Literal["open", "running", "finished"]
    revision: int
    game: str
    rules: dict[str, Any]
    format: Format
    team_size: int
    planned_rounds: int | None
    playoff: int | None
    deals: int | None
    turn_seconds: float | None
    grace_seconds: float | None
    # What the next pairing would be, once the present round is complete.
    next_stage: Literal["main", "knockout"] | None
    organisers: list[PersonInfo]
    entrants: list[EntrantInfo]
    rounds: list[RoundInfo]
    standings: list[StandingInfo]
    # Duplicate only: to the secret behind its shuffles, and that secret once it has finished.
    commitment: str | None
    secret: str | None
    log_length: int
    me: OwnPlace | None
    # All of them for an organiser, and otherwise the caller's own.
    claims: list[ClaimInfo]
    now: float


class ActInfo(BaseModel):
    at: float
    # None for what the club did by itself.
    by: PersonInfo | None
    act: Act
    round: int | None
    number: int | None
    entrants: list[str]
    people: list[PersonInfo]
    scores: tuple[int, int] | None
    before: tuple[int, int] | None


class TournamentLog(BaseModel):
    log: list[ActInfo]


class ListLine(BaseModel):
    number: int
    text: str
    names: list[str]
    problem: str | None


class ListPreview(BaseModel):
    lines: list[ListLine]


class TournamentLinkInfo(BaseModel):
    url: str
    qr: str
    local_only: bool


class TournamentSummary(BaseModel):
    id: str
    name: str
    game: str
    format: Format
    status: Literal["open", "running", "finished"]
    round: int
    organiser: bool
    entered: bool
    # Where the caller plays next, if they have a match without a result.
    number: int | None
    table: str | None
    starts: float | None


class OwnTournaments(BaseModel):
    tournaments: list[TournamentSummary]
