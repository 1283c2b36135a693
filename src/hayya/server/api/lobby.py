"""Routes that bring people to a table, and those of its host."""

from dataclasses import asdict
from functools import lru_cache, partial

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from hayya.club.core.player import Player
from hayya.club.core.text import clean_entropy
from hayya.club.table import host, seating
from hayya.club.table.model import Table
from hayya.server.api.auth import Caller, ClubDependency, Visitor, address
from hayya.server.api.links import link_to
from hayya.server.api.models import Body, TypedCode
from hayya.server.api.table.models import TableInfo, TableSummary
from hayya.server.api.table.serializers import change_table, is_personal, summary, table_response

router = APIRouter(prefix="/api")


class Join(Body):
    seat: int | None = None
    entropy: str | None = None


class Rematch(Body):
    entropy: str | None = None


class GiveSeat(Body):
    seat: int
    # "open" or "bot:NAME".
    to: str
    # Must be true to put a person out, so that one who has just sat down is not, by accident.
    remove: bool = False


class SwapSeats(Body):
    seat: int
    other: int


class NewHost(Body):
    seat: int


class Invite(BaseModel):
    url: str
    # The address as a QR code, ready for an img's src.
    qr: str
    # Only while the table waits.
    code: str | None
    expires: float | None
    # The club listens on its own machine only, so the link opens nowhere else.
    local_only: bool


class TableId(BaseModel):
    id: str


class Lobby(BaseModel):
    tables: list[TableSummary]


def lobby_json(tables: tuple[Table, ...], caller: Player | None) -> bytes:
    return _lobby_json(
        tables, caller if any(is_personal(each, caller) for each in tables) else None
    )


# Most readers see the same list, and every one of them is sent each change.
@lru_cache(64)
def _lobby_json(tables: tuple[Table, ...], caller: Player | None) -> bytes:
    return Lobby(tables=[summary(table, caller) for table in tables]).model_dump_json().encode()


@router.get("/lobby", response_model=Lobby)
async def show_lobby(club: ClubDependency, caller: Visitor) -> Response:
    body = lobby_json(tuple(await club.lobby.tables()), caller)
    return Response(body, media_type="application/json")


@router.post("/codes")
async def find_code(
    club: ClubDependency, caller: Visitor, request: Request, body: TypedCode
) -> TableId:
    return TableId(id=await club.codes.find(body.code, caller, address(request)))


@router.post("/tables/{table_id}/invite")
async def invite(club: ClubDependency, caller: Caller, request: Request, table_id: str) -> Invite:
    table = (await club.rooms.visit(table_id, caller)).table
    table.require_member(caller)
    link = link_to(request, f"/t/{table.id}")
    code, expires = await club.codes.issue(table) if table.status == "waiting" else (None, None)
    return Invite(**asdict(link), code=code, expires=expires)


@router.post("/tables/{table_id}/join", response_model=TableInfo)
async def join(
    club: ClubDependency, caller: Caller, table_id: str, body: Join | None = None
) -> Response:
    body = body or Join()
    table = await club.joining.join(table_id, caller, body.seat, clean_entropy(body.entropy))
    return table_response(club, table, caller)


@router.post("/tables/{table_id}/rematch", response_model=TableInfo)
async def rematch(
    club: ClubDependency, caller: Caller, table_id: str, body: Rematch | None = None
) -> Response:
    entropy = clean_entropy(body.entropy if body else None)
    return table_response(club, await club.rematches.ask(table_id, caller, entropy), caller)


@router.delete("/tables/{table_id}/rematch", response_model=TableInfo)
async def decline_rematch(club: ClubDependency, caller: Caller, table_id: str) -> Response:
    return table_response(club, await club.rematches.decline(table_id, caller), caller)


@router.post("/tables/{table_id}/leave", response_model=TableInfo)
async def leave(club: ClubDependency, caller: Caller, table_id: str) -> Response:
    return await change_table(club, table_id, caller, partial(seating.leave, player=caller))


@router.post("/tables/{table_id}/start", response_model=TableInfo)
async def start(club: ClubDependency, caller: Caller, table_id: str) -> Response:
    return await change_table(club, table_id, caller, partial(host.start, player=caller))


@router.post("/tables/{table_id}/close", response_model=TableInfo)
async def close(club: ClubDependency, caller: Caller, table_id: str) -> Response:
    return await change_table(club, table_id, caller, partial(host.close, player=caller))


@router.post("/tables/{table_id}/give", response_model=TableInfo)
async def give(club: ClubDependency, caller: Caller, table_id: str, body: GiveSeat) -> Response:
    change = partial(host.give_seat, player=caller, seat=body.seat, to=body.to, remove=body.remove)
    return await change_table(club, table_id, caller, change)


@router.post("/tables/{table_id}/swap", response_model=TableInfo)
async def swap(club: ClubDependency, caller: Caller, table_id: str, body: SwapSeats) -> Response:
    change = partial(host.swap_seats, player=caller, seat=body.seat, other=body.other)
    return await change_table(club, table_id, caller, change)


@router.post("/tables/{table_id}/host", response_model=TableInfo)
async def transfer_host(
    club: ClubDependency, caller: Caller, table_id: str, body: NewHost
) -> Response:
    change = partial(host.transfer, player=caller, seat=body.seat)
    return await change_table(club, table_id, caller, change)
