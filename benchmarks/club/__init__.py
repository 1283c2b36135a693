"""Benchmarks of a whole server. Linux only; run each with `python -m benchmarks.club.NAME`."""
