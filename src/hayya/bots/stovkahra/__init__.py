"""Stovkahra's computer players."""
