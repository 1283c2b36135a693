"""Routes for lessons and puzzles. They store nothing, and need no guest.

None is `async`, so that a search runs in a thread and live tables go on.
"""

from datetime import UTC, datetime
from typing import Any

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field

from hayya.club.core.errors import NotFound
from hayya.coach.learning import COURSES, lessons, puzzles
from hayya.coach.learning.model import Course, Grade
from hayya.coach.learning.puzzles import Holding
from hayya.games.protocol import to_plain
from hayya.server.api.auth import ClubDependency, address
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


class PuzzleSet(BaseModel):
    game: str
    daily: int
    # Of puzzle 1, puzzle 2 and so on.
    grades: list[Grade]


class Puzzles(BaseModel):
    sets: list[PuzzleSet]


class PuzzleInfo(BaseModel):
    number: int
    # How many this game has.
    count: int
    grade: Grade
    view: Any
    gone: list[str]
    others: list[Holding]


class PuzzleMove(Body):
    move: str = Field(max_length=200)


class PuzzleResult(BaseModel):
    right: bool
    best: str
    theme: str
    sure: int
    lead: int
    points: tuple[int, int]
    views: list[Any]


def _course(game: str) -> Course:
    if game not in COURSES:
        raise NotFound("not_found", "The club has no such game.")
    return COURSES[game]


def _puzzle(game: str, number: int) -> puzzles.Puzzle:
    every = puzzles.stored(_course(game).game.name)
    if not 1 <= number <= len(every):
        raise NotFound("not_found", f"The puzzles are numbered from 1 to {len(every)}.")
    return every[number - 1]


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


@router.get("/puzzles")
def list_puzzles(club: ClubDependency) -> Puzzles:
    today = datetime.fromtimestamp(club.clock.now(), UTC).date()
    sets = [
        PuzzleSet(
            game=game,
            daily=puzzles.daily(game, today),
            grades=[each.grade for each in puzzles.stored(game)],
        )
        for game in COURSES
    ]
    return Puzzles(sets=sets)


@router.get("/puzzles/{game}/{number}")
def show_puzzle(game: str, number: int) -> PuzzleInfo:
    puzzle = _puzzle(game, number)
    view = puzzle.view()
    return PuzzleInfo(
        number=number,
        count=len(puzzles.stored(game)),
        grade=puzzle.grade,
        view=view,
        gone=list(puzzle.course.gone(view)),
        others=puzzles.holdings(puzzle),
    )


@router.post("/puzzles/{game}/{number}")
def answer_puzzle(game: str, number: int, body: PuzzleMove) -> PuzzleResult:
    return PuzzleResult(**to_plain(puzzles.answer(_puzzle(game, number), body.move)))
