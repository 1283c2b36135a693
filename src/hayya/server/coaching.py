"""Routes for the coach: hints, takebacks and reviews."""

from functools import partial

from fastapi import APIRouter, Request, Response

from hayya.bots.workers import Workers
from hayya.club import helping
from hayya.club.errors import Unavailable
from hayya.club.reviews import Progress
from hayya.coach.hints import hint
from hayya.server import finished, models
from hayya.server.callers import Caller, TheClub, Visitor
from hayya.server.tables import changed

router = APIRouter(prefix="/api")
router.include_router(finished.router)


@router.post("/tables/{table_id}/hint")
async def give_hint(
    club: TheClub, caller: Caller, request: Request, table_id: str, body: models.AtSeq
) -> models.HintInfo:
    room = await club.rooms.visit(table_id, caller)
    mark = partial(helping.hinted, player=caller, seq=body.seq)
    # Checked before the search, and stored after it: a hint that fails does not mark the match.
    table = mark(room.table, club.clock.now())
    workers: Workers = request.app.state.workers
    if (found := await workers.consult(hint, table.playing().view(table.to_move))) is None:
        raise Unavailable("coach_busy", "The coach is not ready. Ask again in a moment.")
    await room.change(mark)
    return models.HintInfo(seq=body.seq, hint=found)


@router.post("/tables/{table_id}/takeback")
async def take_back(club: TheClub, caller: Caller, table_id: str, body: models.AtSeq) -> Response:
    change = partial(helping.take_back, player=caller, seq=body.seq)
    return await changed(club, table_id, caller, change)


@router.get("/tables/{table_id}/review")
async def show_review(club: TheClub, caller: Visitor, table_id: str) -> models.ReviewInfo:
    return _info(await club.reviews.look((await club.rooms.visit(table_id, caller)).table))


@router.post("/tables/{table_id}/review")
async def ask_for_review(club: TheClub, caller: Caller, table_id: str) -> models.ReviewInfo:
    return _info(await club.reviews.ask((await club.rooms.visit(table_id, caller)).table, caller))


def _info(found: Progress) -> models.ReviewInfo:
    return models.ReviewInfo.model_validate(found, from_attributes=True)
