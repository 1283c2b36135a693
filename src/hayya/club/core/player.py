"""The player on whose behalf a request runs."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from hayya.club.core.errors import Unauthenticated

# The page draws these. All are people, since every computer player is an animal.
Picture: TypeAlias = Literal[
    "chechia",
    "jasmine",
    "headscarf",
    "curls",
    "beard",
    "glasses",
    "braids",
    "moustache",
    "kerchief",
    "cap",
    "bun",
    "straw_hat",
]


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    # The ids of those whom this player has blocked.
    blocked: frozenset[str] = frozenset()
    # Someone's own bot, which plays over HTTP. The club's computer players are not guests.
    program: bool = False
    picture: Picture | None = None


def player_topic(player_id: str) -> str:
    """Published when a player's name, picture, ban, blocks or devices change."""
    return f"player {player_id}"


def unknown_token() -> Unauthenticated:
    return Unauthenticated("bad_token", "This club does not know that token.")
