"""Learning Stovkahra."""

from pathlib import Path

from hayya.coach.learning.model import Course
from hayya.coach.learning.stovkahra import endings, lesson
from hayya.games.stovkahra import GAME
from hayya.games.stovkahra.notation import ENOUGH

COURSE = Course(
    game=GAME,
    steps=lesson.STEPS,
    puzzles=Path(__file__).with_name("puzzles.txt"),
    fitting=endings.fitting,
    gone=endings.gone,
    open_to_all=False,
    theme=endings.theme,
    grades=(4, 10),
    left_out=(ENOUGH,),
)
