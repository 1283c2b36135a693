"""Paired duels between computer players."""
