"""Reviews of finished matches. They wait in the database, from which any server takes them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypeAlias

from hayya.club.core.clock import Clock
from hayya.club.core.errors import Invalid, TooMany, Unavailable
from hayya.club.core.limits import Limits
from hayya.club.core.player import Player
from hayya.club.core.pubsub import PubSub
from hayya.club.core.tasks import BackgroundTasks, log_errors
from hayya.club.live.tables import Tables
from hayya.club.table.model import Table
from hayya.coach.model import Review
from hayya.games.match import Match
from hayya.games.protocol import to_plain

log = logging.getLogger(__name__)

Reviewer: TypeAlias = Callable[[Match, Callable[[float], None]], Awaitable[Review | None]]

REVIEWS_TOPIC = "reviews"

MAX_REVIEW_MOVES = 5000
_LONG_MOVES = 800
_MAX_WAITING = 100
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
    async def queue(self, table_id: str, moves: int, place: int, now: float) -> None:
        """Unless it is under way or done."""

    async def claim(self, lengths: range, now: float, until: float) -> str | None:
        """Lease a review of so many moves: the lowest place first, and then the oldest."""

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

    async def request(self, table: Table, player: Player, address: str) -> Progress:
        if (found := await self.progress(table)).status not in ("none", "failed"):
            return found
        if (moves := len(table.require_started().moves)) > MAX_REVIEW_MOVES:
            message = f"Only a match of up to {MAX_REVIEW_MOVES:,} moves can be reviewed here."
            raise Invalid("too_long_to_review", message, most=MAX_REVIEW_MOVES)
        # Whoever has asked for many lately waits behind those who have not.
        place = self._limits.reviews_by_player.consume(player.id)
        place += self._limits.reviews_by_address.consume(address)
        # The busiest askers find the queue full first.
        if await self._repository.count_waiting() + 2 * place >= _MAX_WAITING:
            raise TooMany("too_many_reviews", "Too many reviews are waiting.", seconds=60)
        await self._repository.queue(table.id, moves, place, self._clock.now())
        return Progress("queued")

    def open(self, tasks: BackgroundTasks) -> None:
        # Two lanes, so that a long match never keeps a usual one waiting.
        tasks.start(self._run(range(_LONG_MOVES)))
        tasks.start(self._run(range(_LONG_MOVES, MAX_REVIEW_MOVES + 1)))

    async def _run(self, lengths: range) -> None:
        with self._pubsub.watch(REVIEWS_TOPIC) as asked:
            while True:
                await self._clock.wait(asked, _LEASE_SECONDS)
                asked.clear()
                with log_errors("Taking the next review failed."):
                    while await self._review_next(lengths):
                        pass

    async def _review_next(self, lengths: range) -> bool:
        now = self._clock.now()
        if (table_id := await self._repository.claim(lengths, now, now + _LEASE_SECONDS)) is None:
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
