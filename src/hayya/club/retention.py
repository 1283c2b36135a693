"""How long things are kept, and removing a player from all that remains."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from hayya.club import departure, seating
from hayya.club.clock import Clock
from hayya.club.errors import Unavailable, Unknown
from hayya.club.presence import DAY
from hayya.club.room import Change
from hayya.club.rooms import Rooms
from hayya.club.table import Player, Table

log = logging.getLogger(__name__)

# Since their last visit. A regular has a match, a recovery code or a ban.
GUEST_SECONDS = 90 * DAY
REGULAR_SECONDS = 5 * 365 * DAY
CHAT_SECONDS = 30 * DAY
# Since they ended, by the reason.
TABLE_SECONDS = {"closed": 7 * DAY, "abandoned": 90 * DAY}
# A table that was a deleted player's alone waits this long, for its rooms to empty.
ORPHAN_SECONDS = 3600.0
# A deleted player's nameless row waits this long, for requests that were under way to land.
GRACE_SECONDS = 60.0
# A server has this long to finish with the players that it claims.
CLAIM_SECONDS = 600.0
TIDY_SECONDS = 60.0
# Moves share the writer, so a write is about no more tables or players than this.
BATCH = 25

# So many tables are cleared of a name before the request is answered, and the rest soon after.
_AT_ONCE = 500


class TraceStorage(Protocol):
    async def tables_of(self, player: Player) -> list[tuple[str, bool]]:
        """Each table that may name them and whether it is over: the unfinished, then the latest."""

    async def rewrite(
        self, table_ids: list[str], player: Player, change: Change, now: float
    ) -> None:
        """Change these tables' people. The player's chat takes their name, or with none goes."""

    async def chat_of(self, player: Player) -> list[dict[str, Any]]: ...
    async def ratings_of(self, player: Player) -> list[dict[str, Any]]: ...
    async def history_of(self, player: Player) -> list[str]:
        """Their finished tables, the oldest first."""

    async def begin_deleting(self, player: Player, now: float) -> None:
        """Take their name, devices and blocks, and make them due."""

    async def claim_deleted(self, now: float) -> list[str] | None:
        """Look at a batch of those who are due: whom to erase, or None if nobody is due."""

    async def finish_deleting(self, player: Player) -> None:
        """Unless a table still has them, in which case they fall due again."""

    async def remove_old_tables(self, now: float) -> bool:
        """One batch. False if there were none."""

    async def remove_old_chat(self, now: float) -> bool: ...


class Retention:
    def __init__(self, storage: TraceStorage, clock: Clock, rooms: Rooms) -> None:
        self._storage, self._clock, self._rooms = storage, clock, rooms

    async def delete(self, player: Player) -> None:
        """Once the first write is stored, `tidy` on any server finishes whatever is left."""
        await self._storage.begin_deleting(player, self._clock.now())
        try:
            await self._erase(Player(player.id, ""), _AT_ONCE)
        except Unavailable:
            log.warning("A deletion was interrupted, and will be finished later.")

    async def rename_everywhere(self, player: Player) -> None:
        def rename(table: Table, now: float) -> Table:
            said = (
                replace(line, name=player.name) if line.player == player.id else line
                for line in table.chat
            )
            return replace(seating.rename(table, now, player), chat=tuple(said))

        await self._everywhere(player, [rename], None)

    async def tidy(self) -> None:
        storage = self._storage
        while (deleted := await storage.claim_deleted(self._clock.now())) is not None:
            for player in (Player(each, "") for each in deleted):
                await self._erase(player, None)
                await storage.finish_deleting(player)
        for remove in (storage.remove_old_tables, storage.remove_old_chat):
            while await remove(self._clock.now()):
                pass

    async def _erase(self, player: Player, most: int | None) -> None:
        # Two changes, so that a resignation is rated while the seat is still theirs.
        steps = (departure.withdraw, departure.forget)
        await self._everywhere(player, [partial(step, player=player) for step in steps], most)

    async def _everywhere(self, player: Player, steps: list[Change], most: int | None) -> None:
        """Make the steps at each unfinished table, and only the last at the others."""
        stored: list[str] = []
        for table_id, over in (await self._storage.tables_of(player))[:most]:
            if over or not await self._change_running(table_id, steps):
                stored.append(table_id)
        for batch in _batches(stored):
            await self._storage.rewrite(batch, player, steps[-1], self._clock.now())

    async def _change_running(self, table_id: str, steps: list[Change]) -> bool:
        """False if the last step is left to be made in storage."""
        try:
            for step in steps:
                if (await self._rooms.change(table_id, None, step)).status == "finished":
                    return False
        except (Unknown, ValueError):
            # A table that does not replay must lose the name all the same.
            return False
        return True


def _batches(ids: list[str]) -> Iterator[list[str]]:
    return (ids[start : start + BATCH] for start in range(0, len(ids), BATCH))
