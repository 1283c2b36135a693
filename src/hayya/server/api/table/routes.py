"""Routes that make a table and play at it."""

from functools import partial

from fastapi import APIRouter, Request, Response

from hayya.club.club import Club
from hayya.club.core.player import Player
from hayya.club.core.text import clean_entropy
from hayya.club.table import absence, chat, play, seating, timing
from hayya.club.table.model import Settings, Table
from hayya.server.api.auth import Caller, ClubDependency, Visitor, address
from hayya.server.api.models import IdempotencyKey
from hayya.server.api.table.events import event_info
from hayya.server.api.table.models import EventLog, NewMove, NewTable, Pause, Say, TableInfo
from hayya.server.api.table.serializers import change_table, table_response

router = APIRouter(prefix="/api/tables")


@router.post("", response_model=TableInfo)
async def add_table(
    club: ClubDependency,
    caller: Caller,
    request: Request,
    body: NewTable,
    idempotency_key: IdempotencyKey = None,
) -> Response:
    table = requested_table(club, caller, request, body)
    return table_response(club, await club.tables.create(table, caller, idempotency_key), caller)


def requested_table(club: Club, caller: Player, request: Request, body: NewTable) -> Table:
    club.limits.tables_by_address.consume(address(request))
    settings = Settings(body.turn_seconds, body.auto_start, body.running_score, body.public)
    entropy, now = clean_entropy(body.entropy), club.clock.now()
    return seating.new_table(
        caller, body.game, body.rules or {}, body.seats, settings, entropy, now
    )


@router.get("/{table_id}", response_model=TableInfo)
async def show_table(
    club: ClubDependency, caller: Visitor, table_id: str, polling: bool = False
) -> Response:
    room = await club.rooms.visit(table_id, caller, polling=polling)
    return table_response(club, room.table, caller)


@router.post("/{table_id}/moves", response_model=TableInfo)
async def move(club: ClubDependency, caller: Caller, table_id: str, body: NewMove) -> Response:
    change = partial(play.move, player=caller, seq=body.seq, text=body.move)
    return await change_table(club, table_id, caller, change)


@router.post("/{table_id}/return", response_model=TableInfo)
async def reclaim_seat(club: ClubDependency, caller: Caller, table_id: str) -> Response:
    return await change_table(club, table_id, caller, partial(absence.reclaim_seat, player=caller))


@router.post("/{table_id}/pause", response_model=TableInfo)
async def pause(
    club: ClubDependency, caller: Caller, table_id: str, body: Pause | None = None
) -> Response:
    change = partial(timing.pause, player=caller, wanted=body is None or body.pause)
    return await change_table(club, table_id, caller, change)


@router.post("/{table_id}/chat", response_model=TableInfo)
async def say(club: ClubDependency, caller: Caller, table_id: str, body: Say) -> Response:
    club.limits.chat_by_player.consume(caller.id)
    change = partial(chat.say, player=caller, text=body.text, phrase=body.phrase)
    return await change_table(club, table_id, caller, change)


@router.post("/{table_id}/resign", response_model=TableInfo)
async def resign(club: ClubDependency, caller: Caller, table_id: str) -> Response:
    return await change_table(club, table_id, caller, partial(play.resign, player=caller))


@router.get("/{table_id}/record")
async def record(club: ClubDependency, caller: Visitor, table_id: str) -> Response:
    table = (await club.rooms.visit(table_id, caller)).table
    return Response(await club.match_history.record(table), media_type="application/json")


@router.get("/{table_id}/events")
async def list_events(club: ClubDependency, caller: Visitor, table_id: str) -> EventLog:
    table = (await club.rooms.visit(table_id, caller)).table
    if table.seat_of(caller) is None:
        table.require_revealed()
    return EventLog(
        events=[event_info(table, each, caller) for each in table.events],
        event_count=table.event_count,
        played_for_you=await club.match_history.played_for(caller, table),
    )
