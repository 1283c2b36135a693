"""Stovkahra's lesson and puzzles."""

from pathlib import Path

from hayya.coach.learning.model import Course
from hayya.coach.learning.stovkahra import endgames, lesson
from hayya.games.stovkahra import GAME
from hayya.games.stovkahra.deductions import gone
from hayya.games.stovkahra.notation import ENOUGH

COURSE = Course(
    game=GAME,
    steps=lesson.STEPS,
    puzzles=Path(__file__).with_name("puzzles.txt"),
    consistent_states=endgames.consistent_states,
    gone=gone,
    perfect_information=False,
    theme=endgames.theme,
    grades=(4, 10),
    excluded_moves=(ENOUGH,),
)
