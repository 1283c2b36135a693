"""Chkobba's lesson and themes."""

from hayya.coach.learning.chkobba import lesson
from hayya.coach.learning.model import Course
from hayya.games.chkobba import GAME

COURSE = Course(game=GAME, steps=lesson.STEPS)
