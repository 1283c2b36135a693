"""The console's routes."""

import asyncio
from dataclasses import asdict
from importlib.metadata import version
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import FileResponse

from hayya.club.core.errors import Conflict, NotFound
from hayya.club.core.player import Player
from hayya.server.api.admin.backups import Backups, backups_info
from hayya.server.api.admin.models import (
    AdminClaim,
    AdminLogPage,
    ClubChanges,
    ConsoleInfo,
    FoundPlayers,
    HealthInfo,
    NewInvitation,
    NewName,
    SecretLink,
    TableLink,
)
from hayya.server.api.auth import Caller, ClubDependency, OptionalSession, address, authorize
from hayya.server.api.cookies import set_session_cookie
from hayya.server.api.links import link_to
from hayya.server.api.players.user_agent import device_label

router = APIRouter(prefix="/api/admin", include_in_schema=False)

_PAGE = 50
_VERSION = version("hayya")


async def administrator(club: ClubDependency, caller: Caller) -> Player:
    await club.administrators.require(caller)
    return caller


By = Annotated[Player, Depends(administrator)]


@router.post("/claim/check")
async def check_link(
    club: ClubDependency, found: OptionalSession, body: AdminClaim
) -> dict[str, bool]:
    await club.administrators.check_link(body.secret)
    return {"valid": True}


@router.post("/claim")
async def claim(
    club: ClubDependency,
    found: OptionalSession,
    request: Request,
    response: Response,
    body: AdminClaim,
) -> ConsoleInfo:
    if player := await authorize(club, found, has_link=True):
        await club.administrators.appoint(body.secret, player)
    else:
        club.limits.guests_by_address.consume(address(request))
        label = device_label(request)
        player, token = await club.administrators.appoint_visitor(body.secret, body.name, label)
        await set_session_cookie(request, response, token)
    return await describe(club, player)


@router.get("/club")
async def describe(club: ClubDependency, by: By) -> ConsoleInfo:
    return ConsoleInfo(
        me=by.id,
        name=await club.admin.club_name(),
        invitation_only=await club.admin.invitation_only(),
        invitations=await club.admin.invitations(),
        administrators=await club.administrators.all(),
    )


@router.patch("/club")
async def change_club(club: ClubDependency, by: By, body: ClubChanges) -> ConsoleInfo:
    if body.name is not None:
        await club.admin.set_club_name(by, body.name)
    if body.invitation_only is not None:
        await club.admin.set_invitation_only(by, body.invitation_only)
    return await describe(club, by)


@router.post("/invitations")
async def invite(club: ClubDependency, by: By, request: Request, body: NewInvitation) -> SecretLink:
    secret, made = await club.admin.invite(by, body.uses, body.days)
    return SecretLink(**asdict(link_to(request, f"/welcome#{secret}")), expires=made.expires)


@router.delete("/invitations/{invitation}")
async def revoke(club: ClubDependency, by: By, invitation: str) -> ConsoleInfo:
    await club.admin.revoke(by, invitation)
    return await describe(club, by)


@router.get("/players")
async def find_players(
    club: ClubDependency, by: By, name: str = "", table: str | None = None
) -> FoundPlayers:
    admin = club.admin
    found = await (admin.players_at(table) if table else admin.search_players(name, _PAGE + 1))
    return FoundPlayers(players=found[:_PAGE], more=len(found) > _PAGE)


@router.patch("/players/{player}")
async def rename(club: ClubDependency, by: By, player: str, body: NewName) -> dict[str, str]:
    return {"name": (await club.admin.rename(by, await club.admin.player(player), body.name)).name}


@router.post("/players/{player}/ban")
async def ban(club: ClubDependency, by: By, player: str) -> dict[str, bool]:
    await club.admin.ban(by, await club.admin.player(player))
    return {"banned": True}


@router.delete("/players/{player}/ban")
async def unban(club: ClubDependency, by: By, player: str) -> dict[str, bool]:
    await club.admin.unban(by, await club.admin.player(player))
    return {"banned": False}


@router.post("/close")
async def close_table(club: ClubDependency, by: By, body: TableLink) -> dict[str, str]:
    return {"id": (await club.admin.close_table(by, body.table)).id}


@router.post("/administrators")
async def make_link(club: ClubDependency, by: By, request: Request) -> SecretLink:
    secret, expires = await club.administrators.make_link(by)
    return SecretLink(**asdict(link_to(request, f"/admin#{secret}")), expires=expires)


@router.delete("/administrators/{player}")
async def dismiss(club: ClubDependency, by: By, player: str) -> ConsoleInfo:
    await club.administrators.dismiss(by, await club.admin.player(player))
    return await describe(club, by)


@router.get("/log")
async def read_log(
    club: ClubDependency, by: By, before: Annotated[str | None, Query(pattern="^[0-9a-f]+$")] = None
) -> AdminLogPage:
    entries = await club.admin_log.read(before, _PAGE + 1)
    return AdminLogPage(entries=entries[:_PAGE], more=len(entries) > _PAGE)


@router.get("/health")
async def health(club: ClubDependency, by: By, request: Request) -> HealthInfo:
    backups = request.app.state.backups
    return HealthInfo(
        status=await request.app.state.health.status(),
        version=_VERSION,
        counts=await club.admin.counts(),
        backups=backups and await asyncio.to_thread(backups_info, backups),
    )


@router.post("/backups")
async def back_up(club: ClubDependency, by: By, request: Request) -> HealthInfo:
    """It goes on after the answer. The health shows when it has ended."""
    backups = _backups(request)
    async with club.admin_log.recording(by, "backup_started"):
        if not await asyncio.to_thread(backups.start_manual):
            raise Conflict("backup_running", "A backup is being made already.")
    return await health(club, by, request)


@router.get("/backups/{name}")
async def download(club: ClubDependency, by: By, request: Request, name: str) -> FileResponse:
    kept = await asyncio.to_thread(_backups(request).kept)
    if (file := next((each.file for each in kept if each.file.name == name), None)) is None:
        raise NotFound("no_backup", "That backup is no longer kept.")
    await club.admin_log.add(by, "backup_downloaded", detail=name)
    return FileResponse(file, filename=name, media_type="application/octet-stream")


def _backups(request: Request) -> Backups:
    backups: Backups | None = request.app.state.backups
    if backups is None:
        raise Conflict("backups_off", "This server makes no backups. Start it with --backup-dir.")
    return backups
