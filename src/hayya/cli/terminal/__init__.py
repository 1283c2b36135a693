"""A match against the computer in a terminal."""
