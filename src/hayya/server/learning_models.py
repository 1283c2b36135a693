"""The bodies and answers of the routes for lessons and puzzles."""

from typing import Any

from pydantic import BaseModel, Field

from hayya.coach.learning.model import Grade
from hayya.coach.learning.puzzles import Holding
from hayya.server.models import Body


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
