"""Reviews of finished matches: made one at a time, and stored once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from hayya.club.errors import TooMany, Unavailable
from hayya.club.limits import Limits
from hayya.club.storage import Storage
from hayya.club.table import Player, Table
from hayya.coach.model import Review
from hayya.games.match import Match
from hayya.games.protocol import to_plain

log = logging.getLogger(__name__)

Reviewer: TypeAlias = Callable[[Match, Callable[[float], None]], Awaitable[Review | None]]

_MOST_WAITING = 50


@dataclass(slots=True)
class Progress:
    status: Literal["none", "queued", "running", "done", "failed"]
    progress: float = 0
    # A Review, as JSON holds it.
    review: dict[str, Any] | None = None


class Reviews:
    def __init__(self, storage: Storage, limits: Limits, reviewer: Reviewer) -> None:
        self._storage, self._limits, self._reviewer = storage, limits, reviewer
        self._jobs: dict[str, Progress] = {}
        self._queue: asyncio.Queue[Table] = asyncio.Queue()

    async def look(self, table: Table) -> Progress:
        table.ended()
        # A job is dropped only after its review is stored, so one of the two is always found.
        if job := self._jobs.get(table.id):
            return job
        if review := await self._storage.load_review(table.id):
            return Progress("done", 1, review)
        return self._jobs.get(table.id, Progress("none"))

    async def ask(self, table: Table, player: Player) -> Progress:
        if (found := await self.look(table)).status not in ("none", "failed"):
            return found
        if self._queue.qsize() >= _MOST_WAITING:
            raise TooMany("too_many_reviews", "Too many reviews are waiting.", seconds=60)
        self._limits.reviews_by_player.spend(player.id)
        job = self._jobs[table.id] = Progress("queued")
        self._queue.put_nowait(table)
        return job

    async def run(self) -> None:
        while True:
            table = await self._queue.get()
            job = self._jobs[table.id]
            try:
                await self._review(table, job)
            except (Unavailable, OSError):
                job.status = "failed"
            if job.status == "failed":
                log.warning("A review failed. It can be asked for again.")

    async def _review(self, table: Table, job: Progress) -> None:
        def note(progress: float) -> None:
            job.progress = progress

        job.status = "running"
        if (review := await self._reviewer(table.begun(), note)) is None:
            job.status = "failed"
            return
        await self._storage.save_review(table.id, to_plain(review))
        del self._jobs[table.id]
