"""Matches that a browser played without the club."""
