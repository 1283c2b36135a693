"""Routes that make a table and play at it."""

from functools import partial

from fastapi import APIRouter, Response

from hayya.club import chat, play, presence, seating
from hayya.club.club import Club
from hayya.club.room import Change
from hayya.club.table import Player, Settings
from hayya.club.text import clean_entropy
from hayya.server.answers import table_response
from hayya.server.callers import Caller, TheClub, Visitor
from hayya.server.models import NewTable, Pause, Rematch, Say

router = APIRouter(prefix="/api/tables")


async def changed(club: Club, table_id: str, caller: Player, change: Change) -> Response:
    table = await club.rooms.change(table_id, caller, change)
    return table_response(table, caller, club.clock.now())


@router.post("")
async def add_table(club: TheClub, caller: Caller, body: NewTable) -> Response:
    settings = Settings(body.turn_seconds, body.auto_start, body.running_score, body.public)
    entropy, now = clean_entropy(body.entropy), club.clock.now()
    table = seating.new_table(
        caller, body.game, body.rules or {}, body.seats, settings, entropy, now
    )
    return table_response(await club.add(table, caller), caller, club.clock.now())


@router.get("/{table_id}")
async def show_table(club: TheClub, caller: Visitor, table_id: str) -> Response:
    room = await club.rooms.visit(table_id, caller)
    return table_response(room.table, caller, club.clock.now())


@router.post("/{table_id}/return")
async def come_back(club: TheClub, caller: Caller, table_id: str) -> Response:
    return await changed(club, table_id, caller, partial(presence.come_back, player=caller))


@router.post("/{table_id}/pause")
async def pause(
    club: TheClub, caller: Caller, table_id: str, body: Pause | None = None
) -> Response:
    change = partial(presence.pause, player=caller, wanted=body is None or body.pause)
    return await changed(club, table_id, caller, change)


@router.post("/{table_id}/chat")
async def say(club: TheClub, caller: Caller, table_id: str, body: Say) -> Response:
    club.limits.chat_by_player.spend(caller.id)
    change = partial(chat.say, player=caller, text=body.text, phrase=body.phrase)
    return await changed(club, table_id, caller, change)


@router.post("/{table_id}/resign")
async def resign(club: TheClub, caller: Caller, table_id: str) -> Response:
    return await changed(club, table_id, caller, partial(play.resign, player=caller))


@router.post("/{table_id}/rematch")
async def rematch(
    club: TheClub, caller: Caller, table_id: str, body: Rematch | None = None
) -> Response:
    table = await club.rematch(table_id, caller, clean_entropy(body.entropy if body else None))
    return table_response(table, caller, club.clock.now())


@router.get("/{table_id}/record")
async def record(club: TheClub, caller: Visitor, table_id: str) -> Response:
    room = await club.rooms.visit(table_id, caller)
    return Response(room.table.record(), media_type="application/json")
