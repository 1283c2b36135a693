"""Routes about the caller and the club."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response

from hayya import bots
from hayya.club.core.errors import Invalid, Unavailable
from hayya.club.core.ids import hash_secret
from hayya.games import GAMES
from hayya.server.api.auth import Caller, ClubDependency, OptionalSession, address
from hayya.server.api.cookies import cookie_token, set_session_cookie
from hayya.server.api.players.models import (
    ClubInfo,
    Commitment,
    Guest,
    InvitationSecret,
    Me,
    NewGuest,
    PlayerChanges,
    PlayerInfo,
)
from hayya.server.api.players.user_agent import device_label
from hayya.server.api.table.serializers import summary

router = APIRouter(prefix="/api")


@router.get("/club")
async def describe_club(club: ClubDependency) -> ClubInfo:
    name = None
    # The rest needs no database.
    with suppress(Unavailable):
        name = await club.admin.club_name()
    return ClubInfo(name=name, games=list(GAMES), bots=list(bots.OFFERED), default_bot=bots.DEFAULT)


@router.post("/guests")
async def add_guest(
    club: ClubDependency, request: Request, response: Response, body: NewGuest | None = None
) -> Guest:
    club.limits.guests_by_address.consume(address(request))
    body = body or NewGuest()
    player, token = await club.sessions.add_guest(
        body.name, device_label(request), body.invitation, body.bot
    )
    await set_session_cookie(request, response, token)
    return Guest(token=token, name=player.name)


@router.post("/invitations/check", include_in_schema=False)
async def check_invitation(
    club: ClubDependency, found: OptionalSession, body: InvitationSecret
) -> dict[str, bool]:
    await club.invitations.check(body.invitation)
    return {"valid": True}


@router.get("/me")
async def describe_me(
    club: ClubDependency, found: OptionalSession, request: Request, response: Response
) -> Me:
    if found is None:
        required = await club.invitations.required()
        return Me(
            player=None,
            tables=[],
            barred="invitation_only" if required else None,
            administrator=False,
        )
    if (cookie := cookie_token(request)) and hash_secret(cookie) == found.token_hash:
        await set_session_cookie(request, response, cookie)
    caller = found.player
    return Me(
        player=PlayerInfo(name=caller.name, picture=caller.picture),
        tables=[summary(each, caller) for each in await club.tables.unfinished(caller)],
        barred="banned" if found.banned else None,
        administrator=await club.administrators.includes(caller),
    )


@router.patch("/me")
async def rename_me(club: ClubDependency, caller: Caller, body: PlayerChanges) -> PlayerInfo:
    new_picture = "picture" in body.model_fields_set
    if body.name is None and not new_picture:
        raise Invalid("bad_request", "Send a name, a picture or both.")
    # It is a write to each of their unfinished tables.
    club.limits.account_changes_by_player.consume(caller.id)
    if body.name is not None:
        caller = await club.accounts.rename(caller, body.name)
    if new_picture:
        caller = await club.accounts.choose_picture(caller, body.picture)
    return PlayerInfo(name=caller.name, picture=caller.picture)


@router.get("/me/commitment")
async def next_commitment(club: ClubDependency, caller: Caller) -> Commitment:
    return Commitment(commitment=await club.accounts.next_commitment(caller))
