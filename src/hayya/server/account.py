"""Routes for a player's devices, blocks and data."""

from dataclasses import asdict, replace

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from hayya.club.club import Club
from hayya.club.devices import LINK_SECONDS, Way, device_id
from hayya.club.errors import Invalid
from hayya.club.players import Bearer
from hayya.server import guest_models as models
from hayya.server.answers import table_response
from hayya.server.browsers import label_of
from hayya.server.callers import (
    COOKIE,
    AnyBearer,
    Caller,
    Owner,
    TheClub,
    address,
    identify,
    remember,
)
from hayya.server.export import export
from hayya.server.links import link_to

router = APIRouter()


@router.get("/me/account")
async def show_account(club: TheClub, owner: Owner) -> models.Account:
    return await _account(club, owner)


@router.post("/me/link")
async def make_link(club: TheClub, owner: Owner, request: Request) -> models.DeviceLink:
    club.limits.account_changes_by_player.spend(owner.player.id)
    secret = await club.accounts.devices.new_link(owner.player)
    # Browsers send no fragment, so neither a proxy's log nor a link's preview meets the secret.
    return models.DeviceLink(**asdict(link_to(request, f"/sign-in#{secret}")), seconds=LINK_SECONDS)


@router.post("/me/recovery")
async def make_recovery_code(club: TheClub, owner: Owner) -> models.RecoveryCode:
    club.limits.account_changes_by_player.spend(owner.player.id)
    return models.RecoveryCode(code=await club.accounts.devices.new_recovery_code(owner.player))


@router.post("/sign-in/preview")
async def preview_sign_in(
    club: TheClub, old: AnyBearer, request: Request, body: models.SignIn
) -> models.SignInPreview:
    owner = await club.accounts.devices.owner(*_way(body), address(request))
    replaces = old.player.name if old and old.player.id != owner.id else None
    return models.SignInPreview(name=owner.name, replaces=replaces)


@router.post("/sign-in")
async def sign_in(
    club: TheClub, old: AnyBearer, request: Request, response: Response, body: models.SignIn
) -> models.Guest:
    club.limits.guests_by_address.spend(address(request))
    player, token = await club.accounts.devices.sign_in(
        *_way(body), address(request), label_of(request), old, body.replace
    )
    remember(request, response, token)
    return models.Guest(token=token, name=player.name)


@router.delete("/me/devices")
async def sign_out_others(club: TheClub, owner: Owner) -> models.Account:
    club.limits.account_changes_by_player.spend(owner.player.id)
    await club.accounts.devices.sign_out_others(owner)
    return await _account(club, owner)


@router.delete("/me/devices/{device}")
async def sign_out(club: TheClub, owner: Owner, response: Response, device: str) -> models.Account:
    club.limits.account_changes_by_player.spend(owner.player.id)
    await club.storage.players.devices.sign_out(owner.player, [device])
    if device == device_id(owner.token_hash):
        response.delete_cookie(COOKIE)
    return await _account(club, owner)


@router.post("/tables/{table_id}/block")
async def block(
    club: TheClub, caller: Caller, request: Request, table_id: str, body: models.BlockSeat
) -> Response:
    club.limits.account_changes_by_player.spend(caller.id)
    room = await club.rooms.visit(table_id, caller)
    await club.accounts.blocks.mark(caller, room.table, body.seat, body.blocked)
    # The table now looks different to the caller, whose page keeps only a higher revision.
    table = await room.change(lambda table, now: replace(table))
    found = await identify(request)
    return table_response(table, found.player if found else None, club.clock.now())


@router.delete("/me/blocks/{block_id}")
async def unblock(club: TheClub, owner: Owner, block_id: str) -> models.Account:
    club.limits.account_changes_by_player.spend(owner.player.id)
    await club.accounts.blocks.lift(owner.player, block_id)
    return await _account(club, owner)


@router.get("/me/export")
async def export_me(club: TheClub, owner: Owner) -> Response:
    club.limits.exports_by_player.spend(owner.player.id)
    return StreamingResponse(
        await export(club, owner.player, await _account(club, owner)),
        media_type="application/json",
        headers={"content-disposition": 'attachment; filename="hayya.json"'},
    )


@router.delete("/me")
async def delete_me(club: TheClub, owner: Owner, response: Response) -> models.Deleted:
    await club.accounts.retention.delete(owner.player)
    response.delete_cookie(COOKIE)
    return models.Deleted(deleted=True)


def _way(body: models.SignIn) -> tuple[Way, str]:
    if body.link is not None and body.code is None:
        return "link", body.link
    if body.code is not None and body.link is None:
        return "recovery", body.code
    raise Invalid("bad_request", "Send either link or code.")


async def _account(club: Club, owner: Bearer) -> models.Account:
    player, devices = owner.player, club.storage.players.devices
    entry, here = await club.players.entry(player), device_id(owner.token_hash)
    blocked = await club.accounts.blocks.names(player)
    return models.Account(
        name=entry.name,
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
