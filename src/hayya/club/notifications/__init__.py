"""Telling a player that something waits for them: on their open pages, and by Web Push."""
