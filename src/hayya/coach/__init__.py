"""Hints, reviews, lessons and puzzles. Like a bot, the coach judges a move from a view alone."""
