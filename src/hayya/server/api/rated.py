"""Routes for finding a rated match, and for ratings."""

from dataclasses import asdict
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from hayya.club.club import Club
from hayya.club.core.errors import NotFound
from hayya.club.players.public_id import profile_id
from hayya.club.rated.modes import MODES
from hayya.club.rated.queue import TURN_SECONDS
from hayya.club.rated.rating import NEWCOMER, matches_to_go, rating_of
from hayya.club.rated.standings import Standing
from hayya.club.rated.tickets import PRESENT_SECONDS, Ticket
from hayya.games.protocol import to_json_data
from hayya.server.api.auth import Caller, ClubDependency, Visitor, address
from hayya.server.api.links import link_to
from hayya.server.api.models import Body, TypedCode
from hayya.server.api.table.models import NewTable, TableInfo
from hayya.server.api.table.routes import requested_table
from hayya.server.api.table.serializers import table_response

router = APIRouter(prefix="/api")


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


@router.get("/modes")
async def list_modes(club: ClubDependency, caller: Visitor) -> Modes:
    own = await club.standings.of_profile(profile_id(caller.id)) if caller else []
    skills = dict.fromkeys(MODES, NEWCOMER) | {each.mode: each.skill for each in own}
    modes = [
        ModeInfo(
            **to_json_data(mode),
            players=mode.rules.players,
            rating=rating_of(skills[name]),
            to_go=matches_to_go(skills[name]),
        )
        for name, mode in MODES.items()
    ]
    return Modes(modes=modes, turn_seconds=TURN_SECONDS)


@router.get("/queue")
async def show_ticket(club: ClubDependency, caller: Visitor, request: Request) -> QueueInfo:
    return _queue(club, request, await club.queue.ticket(caller) if caller else None)


@router.post("/queue")
async def enter(club: ClubDependency, caller: Caller, request: Request, body: Search) -> QueueInfo:
    return _queue(club, request, await club.queue.enter(caller, body.mode, body.with_friend))


@router.post("/queue/partner")
async def partner(
    club: ClubDependency, caller: Caller, request: Request, body: TypedCode
) -> QueueInfo:
    return _queue(club, request, await club.queue.join(caller, body.code, address(request)))


@router.post("/queue/wait")
async def wait(club: ClubDependency, caller: Caller, request: Request) -> QueueInfo:
    return _queue(club, request, await club.queue.wait(caller))


@router.post("/queue/table", response_model=TableInfo)
async def take_partner(
    club: ClubDependency, caller: Caller, request: Request, body: NewTable
) -> Response:
    table = requested_table(club, caller, request, body)
    return table_response(club, await club.queue.take_partner(caller, table), caller)


@router.delete("/queue")
async def leave(club: ClubDependency, caller: Caller, request: Request) -> QueueInfo:
    return _queue(club, request, await club.queue.leave(caller))


@router.get("/leaderboard/{mode}")
async def leaderboard(club: ClubDependency, caller: Visitor, mode: str) -> Leaderboard:
    leaders = [
        Leader(
            profile=each.profile,
            name=each.name,
            mine=caller is not None and caller.id == each.player,
            rating=rating_of(each.skill),
            wins=each.wins,
            losses=each.losses,
        )
        for each in await club.standings.leaders(mode)
    ]
    return Leaderboard(leaders=leaders)


@router.get("/me/profile")
async def own_profile(club: ClubDependency, caller: Caller) -> Profile:
    profile = profile_id(caller.id)
    modes = await _records(club, await club.standings.of_profile(profile), mine=True)
    return Profile(id=profile, name=caller.name, mine=True, modes=modes)


@router.get("/profiles/{profile}")
async def show_profile(club: ClubDependency, caller: Visitor, profile: str) -> Profile:
    standings = await club.standings.of_profile(profile)
    if not standings:
        raise NotFound("no_profile", "There is no such player, or they have no rating yet.")
    mine = caller is not None and caller.id == standings[0].player
    modes = await _records(club, standings, mine)
    return Profile(id=profile, name=standings[0].name, mine=mine, modes=modes)


async def _records(club: Club, standings: list[Standing], mine: bool) -> list[ModeRecord]:
    hidden = {} if mine else {"table": None}
    return [
        ModeRecord(
            mode=mode,
            rating=rating_of(each.skill),
            to_go=matches_to_go(each.skill),
            wins=each.wins,
            losses=each.losses,
            results=[
                RatedResult.model_validate(asdict(result) | hidden)
                for result in await club.standings.results(each)
            ],
        )
        for mode in MODES
        for each in standings
        if each.mode == mode
    ]


def _queue(club: Club, request: Request, ticket: Ticket | None) -> QueueInfo:
    now = club.clock.now()
    if ticket is None:
        return QueueInfo(ticket=None, now=now)
    present = abs(now - (ticket.partner_seen or 0)) < PRESENT_SECONDS
    inviting = ticket.party and not ticket.partner
    link = link_to(request, f"/partner/{ticket.party}") if inviting else None
    info = TicketInfo(
        mode=ticket.mode,
        since=ticket.since,
        code=ticket.party,
        url=link.url if link else None,
        qr=link.qr if link else None,
        local_only=link is not None and link.local_only,
        partner=PartnerInfo(name=ticket.partner, present=present) if ticket.partner else None,
        table=ticket.table,
    )
    return QueueInfo(ticket=info, now=now)
