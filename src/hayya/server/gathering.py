"""Routes that bring people to a table, and those of its host."""

import ipaddress
from contextlib import suppress
from functools import partial

import segno
from fastapi import APIRouter, Request, Response

from hayya.club import hosting, seating
from hayya.club.errors import Invalid
from hayya.club.text import clean_entropy
from hayya.server import models
from hayya.server.answers import lobby
from hayya.server.callers import Caller, TheClub, Visitor, address
from hayya.server.tables import changed

router = APIRouter(prefix="/api")

# More than any host name needs, and well within a QR code.
_LONGEST_ADDRESS = 500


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
    base, local = _own_address(request)
    code, expires = await club.codes.issue(table) if table.status == "waiting" else (None, None)
    # A host who plays on the server's own machine must not send friends to 127.0.0.1.
    shared = request.app.state.shared_url
    url = f"{shared if local and shared else base}/t/{table.id}"
    qr = segno.make_qr(url, error="m").svg_data_uri(scale=8, light="#fff")
    return models.Invite(
        url=url, qr=qr, code=code, expires=expires, local_only=local and not shared
    )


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


def _own_address(request: Request) -> tuple[str, bool]:
    """The club's address as the caller reached it, and whether that is a loopback one."""
    with suppress(ValueError):
        if len(base := str(request.base_url).rstrip("/")) <= _LONGEST_ADDRESS:
            return base, _is_loopback(request.url.hostname or "")
    raise Invalid("bad_request", "The Host header is not an address.")


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
