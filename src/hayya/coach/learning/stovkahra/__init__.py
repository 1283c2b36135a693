"""Stovkahra's lesson and themes."""

from hayya.coach.learning.model import Course
from hayya.coach.learning.stovkahra import lesson
from hayya.games.stovkahra import GAME

COURSE = Course(game=GAME, steps=lesson.STEPS)
