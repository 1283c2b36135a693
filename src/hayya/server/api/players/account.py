"""Routes for a player's devices, blocks and data."""

from dataclasses import asdict, replace

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from hayya.club.club import Club
from hayya.club.core.errors import Invalid
from hayya.club.core.player import unknown_token
from hayya.club.players.devices import LINK_SECONDS, SignInMethod, device_id
from hayya.club.players.model import Session
from hayya.server.api.auth import (
    Caller,
    ClubDependency,
    CurrentSession,
    OptionalSession,
    address,
    find_session,
)
from hayya.server.api.cookies import delete_session_cookie, set_session_cookie
from hayya.server.api.links import link_to
from hayya.server.api.players import models
from hayya.server.api.players.export import export
from hayya.server.api.players.user_agent import device_label
from hayya.server.api.table.models import TableInfo
from hayya.server.api.table.serializers import table_response

router = APIRouter(prefix="/api")


@router.get("/me/account")
async def show_account(club: ClubDependency, session: CurrentSession) -> models.Account:
    return await _account(club, session)


@router.post("/me/link")
async def make_link(
    club: ClubDependency, session: CurrentSession, request: Request
) -> models.DeviceLink:
    club.limits.account_changes_by_player.consume(session.player.id)
    secret = await club.devices.new_link(session.player)
    # Browsers send no fragment, so neither a proxy's log nor a link's preview sees the secret.
    return models.DeviceLink(**asdict(link_to(request, f"/sign-in#{secret}")), seconds=LINK_SECONDS)


@router.post("/me/recovery")
async def make_recovery_code(club: ClubDependency, session: CurrentSession) -> models.RecoveryCode:
    club.limits.account_changes_by_player.consume(session.player.id)
    return models.RecoveryCode(code=await club.devices.new_recovery_code(session.player))


@router.post("/sign-in/preview", include_in_schema=False)
async def preview_sign_in(
    club: ClubDependency, old: OptionalSession, request: Request, body: models.SignIn
) -> models.SignInPreview:
    owner = await club.devices.owner(*_sign_in_method(body), address(request))
    replaces = old.player.name if old and old.player.id != owner.id else None
    return models.SignInPreview(name=owner.name, replaces=replaces)


@router.post("/sign-in")
async def sign_in(
    club: ClubDependency,
    old: OptionalSession,
    request: Request,
    response: Response,
    body: models.SignIn,
) -> models.Guest:
    club.limits.guests_by_address.consume(address(request))
    player, token = await club.devices.sign_in(
        *_sign_in_method(body), address(request), device_label(request), old, body.replace
    )
    await set_session_cookie(request, response, token)
    return models.Guest(token=token, name=player.name)


@router.delete("/me/devices")
async def sign_out_others(club: ClubDependency, session: CurrentSession) -> models.Account:
    club.limits.account_changes_by_player.consume(session.player.id)
    await club.devices.sign_out_others(session)
    return await _account(club, session)


@router.delete("/me/devices/{device}")
async def sign_out(
    club: ClubDependency, session: CurrentSession, request: Request, response: Response, device: str
) -> models.Account:
    club.limits.account_changes_by_player.consume(session.player.id)
    await club.devices.sign_out(session.player, device)
    if device == device_id(session.token_hash):
        delete_session_cookie(request, response)
    return await _account(club, session)


@router.post("/tables/{table_id}/block", response_model=TableInfo)
async def block(
    club: ClubDependency, caller: Caller, request: Request, table_id: str, body: models.BlockSeat
) -> Response:
    club.limits.account_changes_by_player.consume(caller.id)
    room = await club.rooms.visit(table_id, caller)
    await club.blocks.set_for_seat(caller, room.table, body.seat, body.blocked)
    await club.friends.challenges.end_due()
    # The table now looks different to the caller, whose page keeps only a higher revision.
    table = await room.change(lambda table, now: replace(table))
    found = await find_session(request)
    return table_response(club, table, found.player if found else None)


@router.delete("/me/blocks/{block_id}")
async def unblock(club: ClubDependency, session: CurrentSession, block_id: str) -> models.Account:
    club.limits.account_changes_by_player.consume(session.player.id)
    await club.blocks.remove(session.player, block_id)
    return await _account(club, session)


@router.get("/me/export")
async def export_me(club: ClubDependency, session: CurrentSession, request: Request) -> Response:
    club.limits.exports_by_player.consume(session.player.id)
    club.limits.exports_by_address.consume(address(request))
    return StreamingResponse(
        await export(club, session.player, await _account(club, session)),
        media_type="application/json",
        headers={"content-disposition": 'attachment; filename="hayya.json"'},
    )


@router.delete("/me")
async def delete_me(
    club: ClubDependency, session: CurrentSession, request: Request, response: Response
) -> models.Deleted:
    await club.retention.delete(session.player)
    delete_session_cookie(request, response)
    return models.Deleted(deleted=True)


def _sign_in_method(body: models.SignIn) -> tuple[SignInMethod, str]:
    if body.link is not None and body.code is None:
        return "link", body.link
    if body.code is not None and body.link is None:
        return "recovery", body.code
    raise Invalid("bad_request", "Send either link or code.")


async def _account(club: Club, session: Session) -> models.Account:
    player, devices = session.player, club.devices
    if (entry := await club.accounts.find(player.id)) is None:
        raise unknown_token()
    here = device_id(session.token_hash)
    blocked = await club.blocks.names(player)
    return models.Account(
        name=entry.name,
        picture=player.picture,
        program=player.program,
        created=entry.created,
        banned=entry.banned is not None,
        recovery=await devices.recovery_made(player),
        devices=[
            models.DeviceInfo(**asdict(each), current=each.id == here)
            for each in await devices.of(player)
        ],
        blocks=[models.BlockInfo(id=key, name=name) for key, name in blocked.items()],
    )
