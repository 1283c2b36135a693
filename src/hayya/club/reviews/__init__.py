"""Finished matches: reviews, replays, imports and retries."""
