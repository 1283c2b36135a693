"""Routes for the coach: hints and takebacks."""

from functools import partial

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from hayya.bots.workers import Workers
from hayya.club.core.errors import Unavailable
from hayya.club.table import assistance
from hayya.coach.hints import hint
from hayya.coach.model import Hint
from hayya.server.api.auth import Caller, ClubDependency
from hayya.server.api.models import Body
from hayya.server.api.table.models import TableInfo
from hayya.server.api.table.serializers import change_table

router = APIRouter(prefix="/api", include_in_schema=False)


class AtSeq(Body):
    seq: int


class HintInfo(BaseModel):
    seq: int
    hint: Hint


@router.post("/tables/{table_id}/hint")
async def give_hint(
    club: ClubDependency, caller: Caller, request: Request, table_id: str, body: AtSeq
) -> HintInfo:
    room = await club.rooms.visit(table_id, caller)
    mark = partial(assistance.mark_hint, player=caller, seq=body.seq)
    # Checked before the search, and stored after it: a hint that fails does not mark the match.
    table = mark(room.table, club.clock.now())
    workers: Workers = request.app.state.workers
    if (
        found := await workers.run_search(
            hint, table.require_playing().view(table.to_move), caller.id
        )
    ) is None:
        raise Unavailable("coach_busy", "The coach is not ready. Ask again in a moment.")
    await room.change(mark)
    return HintInfo(seq=body.seq, hint=found)


@router.post("/tables/{table_id}/takeback", response_model=TableInfo)
async def take_back(club: ClubDependency, caller: Caller, table_id: str, body: AtSeq) -> Response:
    change = partial(assistance.take_back, player=caller, seq=body.seq)
    return await change_table(club, table_id, caller, change)
