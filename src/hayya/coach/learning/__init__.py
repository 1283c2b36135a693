"""Lessons and puzzles, played through the reference rules."""

from hayya.coach.learning import chkobba, stovkahra

COURSES = {course.game.name: course for course in (chkobba.COURSE, stovkahra.COURSE)}
