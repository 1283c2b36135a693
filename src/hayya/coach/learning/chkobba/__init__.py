"""Chkobba's lesson and puzzles."""

from pathlib import Path

from hayya.coach.learning.chkobba import endgames, lesson
from hayya.coach.learning.model import Course
from hayya.games.chkobba import GAME
from hayya.games.chkobba.view import gone

COURSE = Course(
    game=GAME,
    steps=lesson.STEPS,
    puzzles=Path(__file__).with_name("puzzles.txt"),
    consistent_states=endgames.consistent_states,
    gone=gone,
    perfect_information=True,
    theme=endgames.theme,
    grades=(10, 30),
)
