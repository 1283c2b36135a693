"""All that the club holds of a player, as one JSON document that is sent while it is read."""

import json
from collections.abc import AsyncIterator

from hayya.club.club import Club
from hayya.club.table import Player
from hayya.server.guest_models import Account


async def export(club: Club, player: Player, account: Account) -> AsyncIterator[str]:
    """Everything but the matches is read first, so that a failure there can still be answered."""
    traces = club.storage.players.traces
    heading = {
        "format": 1,
        "exported": club.clock.now(),
        **account.model_dump(),
        "ratings": await traces.ratings_of(player),
        "chat": await traces.chat_of(player),
        # Nothing of their cards, and no secret.
        "unfinished": [
            {"table": each.id, "game": each.game, "seat": each.seat_of(player)}
            for each in await club.storage.tables.unfinished(player)
        ],
    }
    history = await traces.history_of(player)

    async def parts() -> AsyncIterator[str]:
        yield json.dumps(heading, indent=1, ensure_ascii=False).removesuffix("\n}")
        yield ',\n "matches": ['
        comma = ""
        for table_id in history:
            if match := await _match(club, player, table_id):
                yield f"{comma}\n{match}"
                comma = ","
        yield "\n ]\n}\n"

    return parts()


async def _match(club: Club, player: Player, table_id: str) -> str | None:
    try:
        table = await club.storage.tables.load(table_id)
    except ValueError:
        # One table that does not replay must not cost them the rest.
        return json.dumps({"table": table_id, "seat": None, "record": None})
    if table is None:
        return None
    seat = json.dumps(table.seat_of(player))
    return f'{{"table": "{table.id}", "seat": {seat}, "record": {table.record().rstrip()}}}'
