"""The host's console. Its routes are private."""
