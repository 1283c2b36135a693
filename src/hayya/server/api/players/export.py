"""All that the club holds of a player, as one JSON document that is sent while it is read."""

from collections.abc import AsyncIterator

from pydantic_core import to_json

from hayya.club.club import Club
from hayya.club.core.player import Player
from hayya.server.api.players.models import Account


async def export(club: Club, player: Player, account: Account) -> AsyncIterator[bytes]:
    """Everything but the matches is read first, so that a failure there gets an error response."""
    sections = await club.personal_data.read_sections(player)
    heading = {"format": 1, "exported": club.clock.now(), **account.model_dump(), **sections}
    matches = await club.personal_data.matches(player)

    async def parts() -> AsyncIterator[bytes]:
        # The matches are streamed, since all of them together may not fit in memory.
        yield to_json(heading, indent=1).removesuffix(b"\n}") + b',\n "matches": ['
        separator = b"\n"
        async for match in matches:
            yield separator + to_json(match)
            separator = b",\n"
        yield b"\n ]\n}\n"

    return parts()
