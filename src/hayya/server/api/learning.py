"""Routes for what a player has done in lessons and puzzles."""

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field

from hayya.club.learning.results import Kind, LearningResult
from hayya.club.players.public_id import profile_id
from hayya.coach.learning.puzzle import Puzzle
from hayya.server.api.auth import ClubDependency, CurrentSession, OptionalSession, address
from hayya.server.api.models import Body


async def _limit(club: ClubDependency, request: Request) -> None:
    club.limits.costly_requests_by_address.consume(address(request))


router = APIRouter(prefix="/api", include_in_schema=False, dependencies=[Depends(_limit)])


class ResultReport(Body):
    game: str = Field(max_length=20)
    kind: Kind
    item: str = Field(max_length=20)
    at: float = Field(ge=0, allow_inf_nan=False)
    value: int = Field(ge=0, le=100)


class ResultsReport(Body):
    # The player whom the device takes itself for.
    owner: str
    results: list[ResultReport] = Field(max_length=100)


class LearningResults(BaseModel):
    results: list[LearningResult]


class OwnPuzzle(BaseModel):
    id: str
    game: str
    table_id: str
    created: float
    puzzle: Puzzle


class LearningInfo(BaseModel):
    # The player's public id. Null for a visitor, whose results stay in the browser.
    owner: str | None
    results: list[LearningResult]
    own_puzzles: list[OwnPuzzle]


@router.get("/me/learning")
async def show_learning(club: ClubDependency, session: OptionalSession) -> LearningInfo:
    if session is None:
        return LearningInfo(owner=None, results=[], own_puzzles=[])
    results, puzzles = await club.learning.load(session.player)
    own = [OwnPuzzle.model_validate(each, from_attributes=True) for each in puzzles]
    return LearningInfo(owner=profile_id(session.player.id), results=results, own_puzzles=own)


@router.post("/me/learning")
async def report_results(
    club: ClubDependency, session: CurrentSession, body: ResultsReport
) -> LearningResults:
    results = [LearningResult(**each.model_dump()) for each in body.results]
    return LearningResults(results=await club.learning.report(session.player, body.owner, results))
