"""Routes for finding a rated match, and for ratings."""

from dataclasses import asdict

from fastapi import APIRouter, Request

from hayya.club.club import Club
from hayya.club.errors import Unknown
from hayya.club.rated.modes import MODES, find_mode
from hayya.club.rated.profiles import profile_id
from hayya.club.rated.stakes import NEWCOMER, TURN_SECONDS, rating, to_go
from hayya.club.rated.storage import PRESENT_SECONDS, Standing, Ticket
from hayya.games.protocol import to_plain
from hayya.server import rated_models as models
from hayya.server.callers import Caller, TheClub, Visitor, address
from hayya.server.links import link_to
from hayya.server.models import TypedCode

router = APIRouter(prefix="/api")

_LEADERS = 50
_RESULTS = 100


@router.get("/modes")
async def list_modes(club: TheClub, caller: Visitor) -> models.Modes:
    own = await club.storage.rated.standings(profile_id(caller.id)) if caller else []
    skills = dict.fromkeys(MODES, NEWCOMER) | {each.mode: each.skill for each in own}
    modes = [
        models.ModeInfo(
            **to_plain(mode),
            players=mode.rules.players,
            rating=rating(skills[name]),
            to_go=to_go(skills[name]),
        )
        for name, mode in MODES.items()
    ]
    return models.Modes(modes=modes, turn_seconds=TURN_SECONDS)


@router.get("/queue")
async def show_ticket(club: TheClub, caller: Visitor, request: Request) -> models.QueueInfo:
    return _queue(club, request, await club.queue.look(caller) if caller else None)


@router.post("/queue")
async def enter(
    club: TheClub, caller: Caller, request: Request, body: models.Search
) -> models.QueueInfo:
    await club.check_room_for_one_more(caller, "")
    return _queue(club, request, await club.queue.enter(caller, body.mode, body.with_friend))


@router.post("/queue/partner")
async def partner(
    club: TheClub, caller: Caller, request: Request, body: TypedCode
) -> models.QueueInfo:
    await club.check_room_for_one_more(caller, "")
    return _queue(club, request, await club.queue.join(caller, body.code, address(request)))


@router.post("/queue/wait")
async def wait(club: TheClub, caller: Caller, request: Request) -> models.QueueInfo:
    return _queue(club, request, await club.queue.wait(caller))


@router.delete("/queue")
async def leave(club: TheClub, caller: Caller, request: Request) -> models.QueueInfo:
    return _queue(club, request, await club.queue.leave(caller))


@router.get("/leaderboard/{mode}")
async def leaderboard(club: TheClub, caller: Visitor, mode: str) -> models.Leaderboard:
    leaders = [
        models.Leader(
            profile=each.profile,
            name=each.name,
            mine=caller is not None and caller.id == each.player,
            rating=rating(each.skill),
            wins=each.wins,
            losses=each.losses,
        )
        for each in await club.storage.rated.leaders(find_mode(mode).name, _LEADERS)
    ]
    return models.Leaderboard(leaders=leaders)


@router.get("/me/profile")
async def own_profile(club: TheClub, caller: Caller) -> models.Profile:
    profile = profile_id(caller.id)
    modes = await _records(club, await club.storage.rated.standings(profile), mine=True)
    return models.Profile(id=profile, name=caller.name, mine=True, modes=modes)


@router.get("/profiles/{profile}")
async def show_profile(club: TheClub, caller: Visitor, profile: str) -> models.Profile:
    standings = await club.storage.rated.standings(profile) if profile.isalnum() else []
    if not standings:
        raise Unknown("no_profile", "There is no such player, or they have no rating yet.")
    mine = caller is not None and caller.id == standings[0].player
    modes = await _records(club, standings, mine)
    return models.Profile(id=profile, name=standings[0].name, mine=mine, modes=modes)


async def _records(club: Club, standings: list[Standing], mine: bool) -> list[models.ModeRecord]:
    hidden = {} if mine else {"table": None}
    return [
        models.ModeRecord(
            mode=mode,
            rating=rating(each.skill),
            to_go=to_go(each.skill),
            wins=each.wins,
            losses=each.losses,
            results=[
                models.RatedResult.model_validate(asdict(result) | hidden)
                for result in await club.storage.rated.results(each.player, mode, _RESULTS)
            ],
        )
        for mode in MODES
        for each in standings
        if each.mode == mode
    ]


def _queue(club: Club, request: Request, ticket: Ticket | None) -> models.QueueInfo:
    now = club.clock.now()
    if ticket is None:
        return models.QueueInfo(ticket=None, now=now)
    present = (ticket.partner_seen or 0) > now - PRESENT_SECONDS
    inviting = ticket.party and not ticket.partner
    link = link_to(request, f"/partner/{ticket.party}") if inviting else None
    info = models.TicketInfo(
        mode=ticket.mode,
        since=ticket.since,
        code=ticket.party,
        url=link.url if link else None,
        qr=link.qr if link else None,
        local_only=link is not None and link.local_only,
        partner=models.PartnerInfo(name=ticket.partner, present=present)
        if ticket.partner
        else None,
        table=ticket.table,
    )
    return models.QueueInfo(ticket=info, now=now)
