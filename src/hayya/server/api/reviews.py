"""Routes for finished matches: the history, imports, retries, replays and reviews."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel

from hayya.club.core.player import Player
from hayya.club.reviews.imports import may_remove, viewpoint
from hayya.club.reviews.queue import Progress
from hayya.club.reviews.replay import Replay, replay_deal
from hayya.club.table.model import Table
from hayya.coach.model import Review
from hayya.server.api.auth import Caller, ClubDependency, Visitor, address
from hayya.server.api.models import Body
from hayya.server.api.table.models import EndingInfo, TableInfo, TableSummary
from hayya.server.api.table.serializers import summary, table_response

router = APIRouter(prefix="/api")

_PAGE = 20


class Retry(Body):
    # How many of the match's moves to keep.
    moves: int


@dataclass
class FinishedMatch(TableSummary):
    # When it ended. An import has its record's date.
    finished: float
    ending: EndingInfo | None
    # The seat from which it opens.
    viewpoint: int
    may_remove: bool


class History(BaseModel):
    tables: list[FinishedMatch]
    # Send this as `before` for the next page. None on the last.
    before: float | None


class ReviewInfo(BaseModel):
    status: Literal["none", "queued", "running", "done", "failed"]
    # From 0 to 1.
    progress: float
    review: Review | None


@router.get("/me/history")
async def history(
    club: ClubDependency,
    caller: Visitor,
    before: Annotated[float | None, Query(gt=0, allow_inf_nan=False)] = None,
) -> History:
    tables = await club.tables.finished(caller, before, _PAGE + 1) if caller else []
    return History(
        tables=[_finished(table, caller) for table in tables[:_PAGE]],
        before=last.at if len(tables) > _PAGE and (last := tables[_PAGE - 1].result) else None,
    )


@router.post(
    "/records",
    response_model=TableInfo,
    # The route reads the bytes itself, so that it accepts a file in any encoding.
    openapi_extra={"requestBody": {"required": True, "content": {"application/json": {}}}},
)
async def import_record(club: ClubDependency, caller: Caller, request: Request) -> Response:
    saved = await request.body()
    table = await club.imports.import_record(saved, caller, address(request))
    return table_response(club, table, caller)


@router.delete("/me/history/{table_id}")
async def remove_match(club: ClubDependency, caller: Caller, table_id: str) -> History:
    await club.imports.remove(table_id, caller)
    return await history(club, caller)


@router.post("/tables/{table_id}/retry", include_in_schema=False)
async def retry(
    club: ClubDependency, caller: Caller, request: Request, table_id: str, body: Retry
) -> Response:
    table = await club.imports.retry(table_id, body.moves, caller, address(request))
    return table_response(club, table, caller)


@router.get("/tables/{table_id}/replay", include_in_schema=False)
async def replay(
    club: ClubDependency, caller: Visitor, table_id: str, deal: int = 1, seat: int | None = None
) -> Replay:
    table = (await club.rooms.visit(table_id, caller)).table
    match, opens_from = table.require_finished(), viewpoint(table, caller)
    return await club.offloader.run(table.seq, replay_deal, match, deal, seat, opens_from)


@router.get("/tables/{table_id}/review", include_in_schema=False)
async def show_review(club: ClubDependency, caller: Visitor, table_id: str) -> ReviewInfo:
    return _info(await club.reviews.progress((await club.rooms.visit(table_id, caller)).table))


@router.post("/tables/{table_id}/review", include_in_schema=False)
async def ask_for_review(
    club: ClubDependency, caller: Caller, request: Request, table_id: str
) -> ReviewInfo:
    table = (await club.rooms.visit(table_id, caller)).table
    return _info(await club.reviews.request(table, caller, address(request)))


def _finished(table: Table, caller: Player | None) -> FinishedMatch:
    assert table.result
    ending = table.ending
    return FinishedMatch(
        **vars(summary(table, caller)),
        finished=table.result.at,
        ending=EndingInfo(ending.reason, ending.winner, ending.seat) if ending else None,
        viewpoint=viewpoint(table, caller),
        may_remove=may_remove(table, caller),
    )


def _info(found: Progress) -> ReviewInfo:
    return ReviewInfo.model_validate(found, from_attributes=True)
