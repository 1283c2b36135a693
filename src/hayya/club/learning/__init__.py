"""What a player has done in lessons and puzzles, and their blunders as puzzles."""
