"""Routes for hints and takebacks, and for going over finished matches."""

import asyncio
from functools import partial
from itertools import groupby
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from hayya.bots.workers import Workers
from hayya.club import archive, helping
from hayya.club.errors import Invalid, Unavailable
from hayya.club.reviews import Progress
from hayya.coach.hints import hint
from hayya.games.match import Match, steps
from hayya.server import models
from hayya.server.answers import summary, table_response
from hayya.server.callers import Caller, TheClub, Visitor
from hayya.server.tables import changed

router = APIRouter(prefix="/api")

_PAGE = 20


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


@router.get("/tables/{table_id}/review")
async def show_review(club: TheClub, caller: Visitor, table_id: str) -> models.ReviewInfo:
    return _info(await club.reviews.look((await club.rooms.visit(table_id, caller)).table))


@router.post("/tables/{table_id}/review")
async def ask_for_review(club: TheClub, caller: Caller, table_id: str) -> models.ReviewInfo:
    return _info(await club.reviews.ask((await club.rooms.visit(table_id, caller)).table, caller))


@router.get("/tables/{table_id}/replay")
async def replay(
    club: TheClub, caller: Visitor, table_id: str, deal: int = 1, seat: int | None = None
) -> Response:
    match = (await club.rooms.visit(table_id, caller)).table.ended()
    # A long series takes a while to play through again.
    text = await asyncio.to_thread(_replay, match, deal, seat)
    return Response(text, media_type="application/json")


def _info(found: Progress) -> models.ReviewInfo:
    return models.ReviewInfo.model_validate(found, from_attributes=True)


def _replay(match: Match, deal: int, seat: int | None) -> str:
    def step(at: Match, move: str | None) -> models.ReplayStep:
        hands = [list(at.view(each).hand) for each in range(at.rules.players)]
        return models.ReplayStep(view=at.view(seat), hands=hands, move=move)

    moves = match.moves
    starts, shown, done = [], [] if moves else [step(match, None)], 0
    for number, group in groupby(steps(match), lambda each: each[0].deal_number):
        played = list(group)
        starts.append(done)
        done += len(played)
        if number == deal:
            shown = [step(before, move) for before, move, _ in played]
            shown.append(step(played[-1][2], moves[done] if done < len(moves) else None))
    starts = starts or [0]
    if not 1 <= deal <= len(starts):
        raise Invalid("bad_request", f"deal must be from 1 to {len(starts)}.")
    return models.Replay(
        moves=len(moves), deal_starts=starts, deal=deal, steps=shown
    ).model_dump_json()
