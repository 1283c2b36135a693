"""Learning Chkobba."""

from pathlib import Path

from hayya.coach.learning.chkobba import endings, lesson
from hayya.coach.learning.model import Course
from hayya.games.chkobba import GAME

COURSE = Course(
    game=GAME,
    steps=lesson.STEPS,
    puzzles=Path(__file__).with_name("puzzles.txt"),
    fitting=endings.fitting,
    gone=endings.gone,
    open_to_all=True,
    theme=endings.theme,
    grades=(10, 30),
)
