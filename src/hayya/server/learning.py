"""Routes for lessons and puzzles. They keep nothing, and need no guest.

None is `async`, so that a search runs in a thread and live tables go on.
"""

from datetime import UTC, datetime

from fastapi import APIRouter

from hayya.club.errors import Unknown
from hayya.coach.learning import COURSES, lessons, puzzles
from hayya.coach.learning.model import Course
from hayya.games.protocol import to_plain
from hayya.server.callers import TheClub
from hayya.server.learning_models import (
    Lesson,
    LessonResult,
    LessonStep,
    LessonTurn,
    PuzzleInfo,
    PuzzleMove,
    PuzzleResult,
    Puzzles,
    PuzzleSet,
)

router = APIRouter(prefix="/api")


def _course(game: str) -> Course:
    if game not in COURSES:
        raise Unknown("not_found", "The club has no such game.")
    return COURSES[game]


def _puzzle(game: str, number: int) -> puzzles.Puzzle:
    every = puzzles.stored(_course(game).game.name)
    if not 1 <= number <= len(every):
        raise Unknown("not_found", f"The puzzles are numbered from 1 to {len(every)}.")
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
        raise Unknown("not_found", "The lesson has no such step.")
    return LessonResult(**to_plain(lessons.attempt(course, step, body.moves)))


@router.get("/puzzles")
def list_puzzles(club: TheClub) -> Puzzles:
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
