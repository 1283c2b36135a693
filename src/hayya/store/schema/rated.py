"""The queue and the ratings."""
