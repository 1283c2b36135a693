"""Mines, checks and packs the puzzles. `python -m training.puzzles --help` has the commands."""
