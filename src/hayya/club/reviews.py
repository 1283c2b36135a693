"""Reviews of finished matches. They wait in the database, and each server makes one at a time."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypeAlias

from hayya.club.chores import surviving
from hayya.club.clock import Clock
from hayya.club.errors import TooMany, Unavailable
from hayya.club.limits import Limits
from hayya.club.storage import Storage
from hayya.club.table import Player, Table
from hayya.coach.model import Review
from hayya.games.match import Match
from hayya.games.protocol import to_plain

log = logging.getLogger(__name__)

Reviewer: TypeAlias = Callable[[Match, Callable[[float], None]], Awaitable[Review | None]]

TOPIC = "reviews"

_MOST_WAITING = 50
_REPORT_SECONDS = 0.5
# A review that has not been heard of for this long is begun again, by any server.
_SILENT_SECONDS = 10.0


@dataclass(frozen=True, slots=True)
class Progress:
    status: Literal["none", "queued", "running", "done", "failed"]
    progress: float = 0
    # A Review, as JSON holds it.
    review: dict[str, Any] | None = None


class ReviewStorage(Protocol):
    async def load(self, table_id: str) -> Progress: ...
    async def count_waiting(self) -> int: ...
    async def queue(self, table_id: str, now: float) -> None:
        """Unless it is under way or done."""

    async def claim(self, now: float, until: float) -> str | None: ...
    async def save(self, table_id: str, progress: Progress, until: float | None) -> None:
        """A review that is done stays as it is."""


class Reviews:
    def __init__(self, storage: Storage, clock: Clock, limits: Limits, reviewer: Reviewer) -> None:
        self._storage, self._clock, self._limits, self._reviewer = storage, clock, limits, reviewer

    async def look(self, table: Table) -> Progress:
        table.ended()
        return await self._storage.reviews.load(table.id)

    async def ask(self, table: Table, player: Player) -> Progress:
        if (found := await self.look(table)).status not in ("none", "failed"):
            return found
        if await self._storage.reviews.count_waiting() >= _MOST_WAITING:
            raise TooMany("too_many_reviews", "Too many reviews are waiting.", seconds=60)
        self._limits.reviews_by_player.spend(player.id)
        await self._storage.reviews.queue(table.id, self._clock.now())
        return Progress("queued")

    async def run(self) -> None:
        with self._storage.news.watch(TOPIC) as asked:
            while True:
                await self._clock.wait(asked, self._clock.now() + _SILENT_SECONDS)
                asked.clear()
                with surviving("Taking the next review failed."):
                    while await self._review_next():
                        pass

    async def _review_next(self) -> bool:
        reviews, now = self._storage.reviews, self._clock.now()
        if (table_id := await reviews.claim(now, now + _SILENT_SECONDS)) is None:
            return False
        review = None
        try:
            if table := await self._storage.tables.load(table_id):
                review = await self._review(table)
        except Unavailable:
            raise
        except (OSError, ValueError):
            pass
        except Exception:
            # Left as it is, it would be begun again for ever.
            log.exception("The reviewer failed.")
        if review is None:
            log.warning("A review failed. It can be asked for again.")
        result = Progress("done", 1, to_plain(review)) if review else Progress("failed")
        await reviews.save(table_id, result, None)
        return True

    async def _review(self, table: Table) -> Review | None:
        done = 0.0

        def note(progress: float) -> None:
            nonlocal done
            done = progress

        async def report() -> None:
            while True:
                await self._clock.wait(asyncio.Event(), self._clock.now() + _REPORT_SECONDS)
                until = self._clock.now() + _SILENT_SECONDS
                with suppress(Unavailable):
                    await self._storage.reviews.save(table.id, Progress("running", done), until)

        reporting = asyncio.create_task(report())
        try:
            return await self._reviewer(table.begun(), note)
        finally:
            reporting.cancel()
