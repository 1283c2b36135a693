"""Routes that bring people to a table, and those of its host."""

from dataclasses import asdict
from functools import partial

from fastapi import APIRouter, Request, Response

from hayya.club import hosting, seating
from hayya.club.text import clean_entropy
from hayya.server import models
from hayya.server.answers import lobby
from hayya.server.callers import Caller, TheClub, Visitor, address
from hayya.server.links import link_to
from hayya.server.tables import changed

router = APIRouter(prefix="/api")


@router.get("/lobby")
async def show_lobby(club: TheClub, caller: Visitor) -> models.Lobby:
    return lobby(await club.lobby.tables(), caller)


@router.post("/codes")
async def find_code(
    club: TheClub, caller: Visitor, request: Request, body: models.TypedCode
) -> models.TableId:
    return models.TableId(id=await club.codes.find(body.code, caller, address(request)))


@router.post("/tables/{table_id}/invite")
async def invite(club: TheClub, caller: Caller, request: Request, table_id: str) -> models.Invite:
    table = (await club.rooms.visit(table_id, caller)).table
    table.check_member(caller)
    link = link_to(request, f"/t/{table.id}")
    code, expires = await club.codes.issue(table) if table.status == "waiting" else (None, None)
    return models.Invite(**asdict(link), code=code, expires=expires)


@router.post("/tables/{table_id}/join")
async def join(
    club: TheClub, caller: Caller, table_id: str, body: models.Join | None = None
) -> Response:
    body = body or models.Join()
    await club.check_room_for_one_more(caller, table_id)
    await club.accounts.check_welcome(caller, (await club.rooms.visit(table_id, None)).table)
    entropy = clean_entropy(body.entropy)
    change = partial(seating.join, player=caller, seat=body.seat, entropy=entropy)
    return await changed(club, table_id, caller, change)


@router.post("/tables/{table_id}/leave")
async def leave(club: TheClub, caller: Caller, table_id: str) -> Response:
    return await changed(club, table_id, caller, partial(seating.leave, player=caller))


@router.post("/tables/{table_id}/start")
async def start(club: TheClub, caller: Caller, table_id: str) -> Response:
    return await changed(club, table_id, caller, partial(hosting.start, player=caller))


@router.post("/tables/{table_id}/close")
async def close(club: TheClub, caller: Caller, table_id: str) -> Response:
    return await changed(club, table_id, caller, partial(hosting.close, player=caller))


@router.post("/tables/{table_id}/give")
async def give(club: TheClub, caller: Caller, table_id: str, body: models.GiveSeat) -> Response:
    change = partial(hosting.give, player=caller, seat=body.seat, to=body.to, remove=body.remove)
    return await changed(club, table_id, caller, change)


@router.post("/tables/{table_id}/swap")
async def swap(club: TheClub, caller: Caller, table_id: str, body: models.SwapSeats) -> Response:
    change = partial(hosting.swap, player=caller, seat=body.seat, other=body.other)
    return await changed(club, table_id, caller, change)


@router.post("/tables/{table_id}/host")
async def hand_on(club: TheClub, caller: Caller, table_id: str, body: models.NewHost) -> Response:
    change = partial(hosting.hand_on, player=caller, seat=body.seat)
    return await changed(club, table_id, caller, change)
