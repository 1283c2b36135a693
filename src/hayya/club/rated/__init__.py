"""Rated play: the queue, the ratings and the leaderboard."""
