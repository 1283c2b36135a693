"""A player's public id. Their own stays on the server."""

import hashlib


def profile_id(player_id: str) -> str:
    return hashlib.sha256(f"profile {player_id}".encode()).hexdigest()[:20]
