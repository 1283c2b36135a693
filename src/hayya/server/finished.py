"""Routes for finished matches: the history, imports, replays, and trying a position again."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from hayya.club import archive
from hayya.server import models
from hayya.server.answers import summary, table_response
from hayya.server.callers import Caller, TheClub, Visitor
from hayya.server.replays import replay_json

router = APIRouter()

_PAGE = 20


@router.get("/me/history")
async def history(
    club: TheClub,
    caller: Visitor,
    before: Annotated[float | None, Query(gt=0, allow_inf_nan=False)] = None,
) -> models.History:
    tables = await club.storage.tables.finished(caller, before, _PAGE + 1) if caller else []
    return models.History(
        tables=[summary(table, caller) for table in tables[:_PAGE]],
        before=tables[_PAGE - 1].finished if len(tables) > _PAGE else None,
    )


@router.post("/records")
async def import_record(club: TheClub, caller: Caller, request: Request) -> Response:
    club.limits.imports_by_player.spend(caller.id)
    now = club.clock.now()
    table = await asyncio.to_thread(archive.imported, await request.body(), caller, now)
    await club.storage.tables.add(table)
    return table_response(table, caller, now)


@router.post("/tables/{table_id}/retry")
async def retry(club: TheClub, caller: Caller, table_id: str, body: models.Retry) -> Response:
    old, now = (await club.rooms.visit(table_id, caller)).table, club.clock.now()
    await club.check_room_for_one_more(caller, table_id)
    table = await asyncio.to_thread(archive.retried, old, body.moves, caller, now)
    await club.storage.tables.add(table)
    await club.admit(table, caller)
    return table_response(table, caller, now)


@router.get("/tables/{table_id}/replay")
async def replay(
    club: TheClub, caller: Visitor, table_id: str, deal: int = 1, seat: int | None = None
) -> Response:
    match = (await club.rooms.visit(table_id, caller)).table.ended()
    # A long series takes a while to play through again.
    text = await asyncio.to_thread(replay_json, match, deal, seat)
    return Response(text, media_type="application/json")
