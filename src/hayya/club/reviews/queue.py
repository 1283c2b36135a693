"""Reviews of finished matches. They wait in the database, and each server makes one at a time."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypeAlias

from hayya.club.core.clock import Clock
from hayya.club.core.errors import TooMany, Unavailable
from hayya.club.core.limits import Limits
from hayya.club.core.player import Player
from hayya.club.core.pubsub import PubSub
from hayya.club.core.tasks import log_errors
from hayya.club.live.tables import Tables
from hayya.club.table.model import Table
from hayya.coach.model import Review
from hayya.games.match import Match
from hayya.games.protocol import to_plain

log = logging.getLogger(__name__)

Reviewer: TypeAlias = Callable[[Match, Callable[[float], None]], Awaitable[Review | None]]

REVIEWS_TOPIC = "reviews"

_MAX_WAITING = 50
_REPORT_SECONDS = 0.5
# A running review renews its lease. Once that expires, any server starts it again.
_LEASE_SECONDS = 10.0


@dataclass(frozen=True, slots=True)
class Progress:
    status: Literal["none", "queued", "running", "done", "failed"]
    progress: float = 0
    # A Review as plain JSON data.
    review: dict[str, Any] | None = None


class ReviewRepository(Protocol):
    async def load(self, table_id: str) -> Progress: ...
    async def count_waiting(self) -> int: ...
    async def queue(self, table_id: str, now: float) -> None:
        """Unless it is under way or done."""

    async def claim(self, now: float, until: float) -> str | None: ...
    async def save(self, table_id: str, progress: Progress, until: float | None) -> None:
        """A review that is done stays as it is."""


class Reviews:
    def __init__(
        self,
        repository: ReviewRepository,
        pubsub: PubSub,
        clock: Clock,
        limits: Limits,
        tables: Tables,
        reviewer: Reviewer,
    ) -> None:
        self._repository, self._pubsub, self._clock = repository, pubsub, clock
        self._limits, self._tables, self._reviewer = limits, tables, reviewer

    async def progress(self, table: Table) -> Progress:
        table.require_finished()
        return await self._repository.load(table.id)

    async def request(self, table: Table, player: Player) -> Progress:
        if (found := await self.progress(table)).status not in ("none", "failed"):
            return found
        if await self._repository.count_waiting() >= _MAX_WAITING:
            raise TooMany("too_many_reviews", "Too many reviews are waiting.", seconds=60)
        self._limits.reviews_by_player.consume(player.id)
        await self._repository.queue(table.id, self._clock.now())
        return Progress("queued")

    async def run(self) -> None:
        with self._pubsub.watch(REVIEWS_TOPIC) as asked:
            while True:
                await self._clock.wait(asked, self._clock.now() + _LEASE_SECONDS)
                asked.clear()
                with log_errors("Taking the next review failed."):
                    while await self._review_next():
                        pass

    async def _review_next(self) -> bool:
        now = self._clock.now()
        if (table_id := await self._repository.claim(now, now + _LEASE_SECONDS)) is None:
            return False
        review = None
        try:
            if table := await self._tables.load(table_id):
                review = await self._review(table)
        except Unavailable:
            raise
        except (OSError, ValueError):
            pass
        except Exception:
            # It must be marked as failed, or it would be claimed again for ever.
            log.exception("The reviewer failed.")
        if review is None:
            log.warning("A review failed. It can be asked for again.")
        result = Progress("done", 1, to_plain(review)) if review else Progress("failed")
        await self._repository.save(table_id, result, None)
        return True

    async def _review(self, table: Table) -> Review | None:
        done = 0.0

        def on_progress(progress: float) -> None:
            nonlocal done
            done = progress

        async def report() -> None:
            while True:
                await self._clock.sleep(_REPORT_SECONDS)
                until = self._clock.now() + _LEASE_SECONDS
                with suppress(Unavailable):
                    await self._repository.save(table.id, Progress("running", done), until)

        reporting = asyncio.create_task(report())
        try:
            return await self._reviewer(table.require_started(), on_progress)
        finally:
            reporting.cancel()
