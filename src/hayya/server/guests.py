"""Routes about the caller and the club."""

from fastapi import APIRouter, Request, Response

from hayya import bots
from hayya.games import GAMES
from hayya.server import account
from hayya.server.answers import summary
from hayya.server.browsers import label_of
from hayya.server.callers import COOKIE, AnyBearer, Caller, TheClub, address, remember
from hayya.server.guest_models import ClubInfo, Commitment, Guest, Me, NewGuest, NewName, PlayerInfo

router = APIRouter(prefix="/api")
router.include_router(account.router)


@router.get("/club")
async def describe_club() -> ClubInfo:
    return ClubInfo(games=list(GAMES), bots=list(bots.OFFERED), default_bot=bots.DEFAULT)


@router.post("/guests")
async def add_guest(
    club: TheClub, request: Request, response: Response, body: NewGuest | None = None
) -> Guest:
    club.limits.guests_by_address.spend(address(request))
    body = body or NewGuest()
    player, token = await club.players.add_guest(
        body.name, label_of(request), body.invitation, body.bot
    )
    remember(request, response, token)
    return Guest(token=token, name=player.name)


@router.get("/me")
async def describe_me(club: TheClub, found: AnyBearer, request: Request, response: Response) -> Me:
    if found is None:
        shut = await club.accounts.door.invitation_only()
        return Me(player=None, tables=[], barred="invitation_only" if shut else None)
    if cookie := request.cookies.get(COOKIE):
        remember(request, response, cookie)
    caller = found.player
    return Me(
        player=PlayerInfo(name=caller.name),
        tables=[summary(each, caller) for each in await club.storage.tables.unfinished(caller)],
        barred="banned" if found.banned else None,
    )


@router.patch("/me")
async def rename_me(club: TheClub, caller: Caller, body: NewName) -> PlayerInfo:
    # It is a write to each of their unfinished tables.
    club.limits.account_changes_by_player.spend(caller.id)
    return PlayerInfo(name=(await club.accounts.rename(caller, body.name)).name)


@router.get("/me/commitment")
async def next_commitment(club: TheClub, caller: Caller) -> Commitment:
    return Commitment(commitment=await club.players.next_commitment(caller))
