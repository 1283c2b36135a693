"""Routes for lessons, and for what a player has done in lessons and puzzles."""

from typing import Any

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field

from hayya.club.core.errors import NotFound
from hayya.club.learning.results import Kind, LearningResult
from hayya.club.players.public_id import profile_id
from hayya.coach.learning import COURSES, lessons
from hayya.coach.learning.model import Course
from hayya.coach.learning.puzzle import Puzzle
from hayya.games.protocol import to_plain
from hayya.server.api.auth import ClubDependency, CurrentSession, OptionalSession, address
from hayya.server.api.models import Body


async def _limit(club: ClubDependency, request: Request) -> None:
    club.limits.exercises_by_address.consume(address(request))


router = APIRouter(prefix="/api", include_in_schema=False, dependencies=[Depends(_limit)])


class LessonStep(BaseModel):
    name: str
    view: Any


class Lesson(BaseModel):
    steps: list[LessonStep]


class LessonTurn(Body):
    moves: list[str] = Field(min_length=1, max_length=4)


class LessonResult(BaseModel):
    # "right", or the name of what was wrong.
    verdict: str
    views: list[Any]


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


def _course(game: str) -> Course:
    if game not in COURSES:
        raise NotFound("not_found", "The club has no such game.")
    return COURSES[game]


@router.get("/lessons/{game}")
def lesson(game: str) -> Lesson:
    course = _course(game)
    states = {step.name: lessons.setting(course, step) for step in course.steps}
    steps = [LessonStep(name=name, view=each.view(each.to_move)) for name, each in states.items()]
    return Lesson(steps=steps)


@router.post("/lessons/{game}/{name}")
def try_step(game: str, name: str, body: LessonTurn) -> LessonResult:
    course = _course(game)
    step = next((step for step in course.steps if step.name == name), None)
    if step is None:
        raise NotFound("not_found", "The lesson has no such step.")
    attempt = lessons.attempt(course, step, body.moves)
    return LessonResult(verdict=attempt.verdict, views=to_plain(attempt.views))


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
