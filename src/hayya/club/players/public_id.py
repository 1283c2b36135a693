"""The id by which other players know a player."""

import hashlib
from functools import lru_cache


# Every message about a table has one for each seat.
@lru_cache(20_000)
def profile_id(player_id: str) -> str:
    """It never changes and opens nothing. The player's own id stays on the server."""
    return hashlib.sha256(f"profile {player_id}".encode()).hexdigest()[:20]
