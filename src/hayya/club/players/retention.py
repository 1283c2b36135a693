"""How long data is kept, and deleting a player."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Protocol

from hayya.club.core.clock import DAY
from hayya.club.core.errors import NotFound, Unavailable
from hayya.club.core.player import Player
from hayya.club.core.trusted_time import TrustedTime
from hayya.club.live.rooms import Rooms
from hayya.club.table import removal, seating
from hayya.club.table.model import Change, Table

log = logging.getLogger(__name__)

# Since their last visit. A regular has a match, a friend, a puzzle, a recovery code or a ban.
GUEST_SECONDS = 90 * DAY
REGULAR_SECONDS = 5 * 365 * DAY
CHAT_SECONDS = 30 * DAY
# Since they ended, by the reason.
TABLE_SECONDS = {"closed": 7 * DAY, "abandoned": 90 * DAY}
# A table that was a deleted player's alone is kept this long, so that open rooms can close.
ORPHAN_SECONDS = 3600.0
# A deleted player's nameless row is kept this long, so that requests in flight can finish.
GRACE_SECONDS = 60.0
# The length of a server's lease on the players that it is deleting.
CLAIM_SECONDS = 600.0
CLEANUP_SECONDS = 60.0
# Moves share the writer, so one write changes at most this many tables or players.
BATCH = 25

# So many tables are cleared of a name before the request is answered, and the rest soon after.
_AT_ONCE = 500


class RetentionRepository(Protocol):
    async def tables_of(self, player: Player) -> list[tuple[str, bool]]:
        """Each table that may name them and whether it is over: the unfinished, then the latest."""

    async def rewrite(
        self, table_ids: list[str], player: Player, change: Change, now: float
    ) -> None:
        """Change these tables' people. The player's chat takes their name, or with none goes."""

    async def begin_deleting(self, player: Player, now: float) -> None:
        """Remove their name, devices and blocks, and schedule the rest of the deletion."""

    async def claim_deleted(self, now: float) -> list[str] | None:
        """Lease a batch of players who are due. Returns whom to erase, or None if nobody is due."""

    async def finish_deleting(self, player: Player) -> None:
        """Delete the row. If a table still has the player, they are claimed again later."""

    async def remove_old_tables(self, now: float) -> bool:
        """One batch. False if there were none."""

    async def remove_old_chat(self, now: float) -> bool: ...


class Retention:
    def __init__(self, repository: RetentionRepository, time: TrustedTime, rooms: Rooms) -> None:
        self._repository, self._time, self._rooms = repository, time, rooms

    async def delete(self, player: Player) -> None:
        """Once the first write is stored, `clean_up` on any server finishes whatever is left."""
        await self._repository.begin_deleting(player, await self._time.now())
        try:
            await self._erase(Player(player.id, ""), _AT_ONCE)
        except Unavailable:
            log.warning("A deletion was interrupted, and will be finished later.")

    async def rename_everywhere(self, player: Player) -> None:
        def rename(table: Table, now: float) -> Table:
            chat = (
                replace(line, name=player.name) if line.player == player.id else line
                for line in table.chat
            )
            return replace(seating.rename(table, now, player), chat=tuple(chat))

        await self._everywhere(player, [rename], None)

    async def clean_up(self) -> None:
        repository, now = self._repository, await self._time.now()
        while (deleted := await repository.claim_deleted(now)) is not None:
            for player in (Player(each, "") for each in deleted):
                await self._erase(player, None)
                await repository.finish_deleting(player)
        for remove in (repository.remove_old_tables, repository.remove_old_chat):
            while await remove(now):
                pass

    async def _erase(self, player: Player, limit: int | None) -> None:
        # Two changes, so that a resignation is rated while the seat is still theirs.
        steps = (removal.withdraw, removal.anonymize)
        await self._everywhere(player, [partial(step, player=player) for step in steps], limit)

    async def _everywhere(self, player: Player, steps: list[Change], limit: int | None) -> None:
        """Make the steps at each unfinished table, and only the last at the others."""
        stored: list[str] = []
        for table_id, over in (await self._repository.tables_of(player))[:limit]:
            if over or not await self._change_running(table_id, steps):
                stored.append(table_id)
        now = await self._time.now() if stored else 0
        for batch in _batches(stored):
            await self._repository.rewrite(batch, player, steps[-1], now)

    async def _change_running(self, table_id: str, steps: list[Change]) -> bool:
        """False if the last step must still be applied directly in the database."""
        try:
            for step in steps:
                if (await self._rooms.change(table_id, None, step)).status == "finished":
                    return False
        except (NotFound, ValueError):
            # A table that does not replay must lose the name all the same.
            return False
        return True


def _batches(ids: list[str]) -> Iterator[list[str]]:
    return (ids[start : start + BATCH] for start in range(0, len(ids), BATCH))
