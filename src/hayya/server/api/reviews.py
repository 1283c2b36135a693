"""Routes for finished matches: the history, imports, retries, replays and reviews."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from hayya.bots.workers import Workers
from hayya.club.core.errors import Unavailable
from hayya.club.core.player import Player
from hayya.club.reviews.imports import Branch, may_remove, viewpoint
from hayya.club.reviews.queue import ReviewState
from hayya.club.reviews.replay import Replay, ReplayStep, mover_view, replay_deal, replay_line
from hayya.club.table.model import Table
from hayya.coach.judging import rank_moves
from hayya.coach.model import Option, Review
from hayya.server.api.auth import Caller, ClubDependency, Visitor, address
from hayya.server.api.models import Body
from hayya.server.api.table.models import EndingInfo, TableInfo, TableSummary
from hayya.server.api.table.serializers import summary, table_response

router = APIRouter(prefix="/api")

_PAGE = 20


class Position(Body):
    # How many of the match's moves to keep, and the other moves that follow them.
    moves: int
    line: list[Annotated[str, Field(max_length=200)]] = Field(default=[], max_length=64)
    # The seat that looks at it, or plays on from it.
    seat: int | None = None


class Ranking(BaseModel):
    options: tuple[Option, ...]


@dataclass
class FinishedMatch(TableSummary):
    # When it ended. An import has its record's date.
    finished: float
    ending: EndingInfo | None
    # The seat from which it opens.
    viewpoint: int
    may_remove: bool
    # The caller's, once the match is reviewed.
    accuracy: float | None


class History(BaseModel):
    tables: list[FinishedMatch]
    # Send this as `before` for the next page. None on the last.
    before: float | None


class ReviewInfo(BaseModel):
    status: Literal["none", "queued", "running", "done", "failed"]
    # From 0 to 1.
    progress: float
    review: Review | None
    # The review is an earlier release's, and a new one comes once it is asked for.
    outdated: bool


@router.get("/me/history")
async def history(
    club: ClubDependency,
    caller: Visitor,
    before: Annotated[float | None, Query(gt=0, allow_inf_nan=False)] = None,
) -> History:
    tables = await club.tables.finished(caller, before, _PAGE + 1) if caller else []
    accuracies = await club.progress.accuracies(caller, [it.id for it in tables]) if caller else {}
    return History(
        tables=[_finished(table, caller, accuracies.get(table.id)) for table in tables[:_PAGE]],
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
    club: ClubDependency, caller: Caller, request: Request, table_id: str, body: Position
) -> Response:
    branch = Branch(body.moves, tuple(body.line), body.seat)
    table = await club.imports.retry(table_id, branch, caller, address(request))
    return table_response(club, table, caller)


@router.get("/tables/{table_id}/replay", include_in_schema=False)
async def replay(
    club: ClubDependency, caller: Visitor, table_id: str, deal: int = 1, seat: int | None = None
) -> Replay:
    table = (await club.rooms.visit(table_id, caller)).table
    match, opens_from = table.require_finished(), viewpoint(table, caller)
    return await club.offloader.run(table.seq, replay_deal, match, deal, seat, opens_from)


@router.post("/tables/{table_id}/line", include_in_schema=False)
async def try_line(
    club: ClubDependency, caller: Visitor, request: Request, table_id: str, body: Position
) -> ReplayStep:
    club.limits.lines_by_address.consume(address(request))
    table = (await club.rooms.visit(table_id, caller)).table
    position = table.require_finished(), body.moves, body.line, body.seat
    return await club.offloader.run(table.seq + len(body.line), replay_line, *position)


@router.post("/tables/{table_id}/line/options", include_in_schema=False)
async def rank_line(
    club: ClubDependency, caller: Caller, request: Request, table_id: str, body: Position
) -> Ranking:
    club.limits.rankings_by_player.consume(caller.id)
    club.limits.lines_by_address.consume(address(request))
    table = (await club.rooms.visit(table_id, caller)).table
    position = table.require_finished(), body.moves, body.line
    view = await club.offloader.run(table.seq + len(body.line), mover_view, *position)
    workers: Workers = request.app.state.workers
    # It never queues, so that no table's move waits behind it.
    has_time = workers.busy < workers.count
    if not (has_time and (options := await workers.run_search(rank_moves, view, caller.id))):
        raise Unavailable("coach_busy", "The coach is not ready. Ask again in a moment.")
    return Ranking(options=options)


@router.get("/tables/{table_id}/review", include_in_schema=False)
async def show_review(club: ClubDependency, caller: Visitor, table_id: str) -> ReviewInfo:
    return _info(await club.reviews.state((await club.rooms.visit(table_id, caller)).table))


@router.post("/tables/{table_id}/review", include_in_schema=False)
async def ask_for_review(
    club: ClubDependency, caller: Caller, request: Request, table_id: str
) -> ReviewInfo:
    table = (await club.rooms.visit(table_id, caller)).table
    return _info(await club.reviews.request(table, caller, address(request)))


def _finished(table: Table, caller: Player | None, accuracy: float | None) -> FinishedMatch:
    assert table.result
    ending = table.ending
    return FinishedMatch(
        **vars(summary(table, caller)),
        finished=table.result.at,
        ending=EndingInfo(ending.reason, ending.winner, ending.seat) if ending else None,
        viewpoint=viewpoint(table, caller),
        may_remove=may_remove(table, caller),
        accuracy=accuracy,
    )


def _info(found: ReviewState) -> ReviewInfo:
    if found.review:
        outdated = found.status not in ("done", "failed")
        return ReviewInfo(status="done", progress=1, review=found.review, outdated=outdated)
    # Whoever wants a review that runs in spare time must ask for it, or it may be put off.
    status = "none" if found.status == "spare" else found.status
    return ReviewInfo(status=status, progress=found.progress, review=None, outdated=False)
