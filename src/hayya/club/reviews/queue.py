"""Reviews of finished matches. They wait in the database, from which any server takes them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias

from hayya.club.core.clock import Clock
from hayya.club.core.errors import Invalid, TooMany, Unavailable
from hayya.club.core.limits import Limits
from hayya.club.core.player import Player
from hayya.club.core.pubsub import PubSub
from hayya.club.core.tasks import BackgroundTasks, log_errors
from hayya.club.live.repository import Transaction
from hayya.club.live.tables import Tables
from hayya.club.players.match_history import MatchHistory
from hayya.club.table.model import Table
from hayya.coach.model import Review

log = logging.getLogger(__name__)

# Gets a record, a function to tell the share done, and whether anyone waits for the review.
Reviewer: TypeAlias = Callable[[str, Callable[[float], None], bool], Awaitable[Review | None]]
# It may be called more than once for a table.
ReviewListener: TypeAlias = Callable[[Table, Review], Awaitable[None]]

REVIEWS_TOPIC = "reviews"

MAX_REVIEW_MOVES = 5000
_LONG_MOVES = 800
_MAX_WAITING = 100
_REPORT_SECONDS = 0.5
# A running review renews its lease. Once that expires, any server starts it again.
_LEASE_SECONDS = 10.0
# How often a server looks for a review that nobody has asked for, and how long one is put off.
_SPARE_SECONDS = 2.0
_POSTPONE_SECONDS = 60.0


@dataclass(frozen=True, slots=True)
class ReviewState:
    # "spare": it is being made, but nobody has asked for it.
    status: Literal["none", "spare", "queued", "running", "done", "failed"]
    progress: float = 0
    # Unless the status is "done", it is one that an earlier release stored.
    review: Review | None = None


class SpareTime(Protocol):
    def games(self) -> frozenset[str]:
        """The games that this server could review just now, at no cost to its tables."""

    def is_busy(self) -> bool:
        """Whether a review that nobody waits for must stop."""


class ReviewRepository(Protocol):
    async def load(self, table: Table) -> ReviewState: ...
    async def count_waiting(self) -> int:
        """Those that someone has asked for, running or not."""

    async def queue(self, table_id: str, moves: int, place: int, now: float) -> None:
        """Unless it is done. One that runs in spare time goes on, as one that was asked for."""

    def queue_spare_in(self, transaction: Transaction, table_id: str, since: float) -> None:
        """For spare time, unless it is done, failed or under way."""

    async def claim(self, lengths: range, now: float, until: float) -> str | None:
        """Lease a review of so many moves: the lowest place first, and then the oldest."""

    async def claim_spare(self, now: float, until: float) -> str | None:
        """Lease the latest one that nobody has asked for."""

    async def renew(self, table_id: str, progress: float, until: float) -> bool:
        """Whether anyone has asked for it."""

    async def postpone(self, table_id: str, until: float) -> None:
        """Give up the lease of a spare one. If it has been asked for meanwhile, it is queued."""

    async def save(self, table_id: str, review: Review | None) -> None:
        """None marks it as failed. A review that is done stays as it is."""


class Reviews:
    def __init__(
        self,
        repository: ReviewRepository,
        pubsub: PubSub,
        clock: Clock,
        limits: Limits,
        tables: Tables,
        history: MatchHistory,
        reviewer: Reviewer,
    ) -> None:
        self._repository, self._pubsub, self._clock = repository, pubsub, clock
        self._limits, self._tables, self._history = limits, tables, history
        self._reviewer = reviewer
        # Features that keep something of each new review.
        self.listeners: list[ReviewListener] = []

    async def state(self, table: Table) -> ReviewState:
        table.require_finished()
        return await self._repository.load(table)

    async def request(self, table: Table, player: Player, address: str) -> ReviewState:
        if (found := await self.state(table)).status not in ("none", "spare", "failed"):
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
        return ReviewState("queued", 0, found.review)

    def on_changed(self, transaction: Transaction, old: Table | None, new: Table) -> None:
        if new.result and not (old and old.result):
            self.queue_spare(transaction, new)

    def queue_spare(self, transaction: Transaction, table: Table) -> None:
        """Have a finished match reviewed when there is time, if a person played it."""
        person = any(seat.player and not seat.program for seat in table.seats)
        if table.result and person and 0 < table.seq < _LONG_MOVES:
            self._repository.queue_spare_in(transaction, table.id, table.result.at)

    def open(self, tasks: BackgroundTasks, spare_time: SpareTime | None) -> None:
        # Two lanes, so that a long match never keeps a usual one waiting.
        tasks.start(self._run(range(_LONG_MOVES)))
        tasks.start(self._run(range(_LONG_MOVES, MAX_REVIEW_MOVES + 1)))
        if spare_time:
            tasks.every(_SPARE_SECONDS, lambda: self._review_spare(spare_time))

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
        if table_id := await self._repository.claim(lengths, now, now + _LEASE_SECONDS):
            await self._make(table_id, None)
        return table_id is not None

    async def _review_spare(self, spare_time: SpareTime) -> None:
        if spare_time.games() and not await self._repository.count_waiting():
            now = self._clock.now()
            if table_id := await self._repository.claim_spare(now, now + _LEASE_SECONDS):
                await self._make(table_id, spare_time)

    async def _make(self, table_id: str, spare_time: SpareTime | None) -> None:
        review = None
        try:
            if table := await self._tables.load(table_id):
                review = await self._review(table, spare_time)
        except _NoTime:
            await self._repository.postpone(table_id, self._clock.now() + _POSTPONE_SECONDS)
            return
        except Unavailable:
            raise
        except (OSError, ValueError):
            pass
        except Exception:
            # It must be marked as failed, or it would be claimed again for ever.
            log.exception("The reviewer failed.")
        if review is None:
            log.warning("A review failed. It can be asked for again.")
        elif table:
            await self._notify_listeners(table, review)
        await self._repository.save(table_id, review)

    async def _notify_listeners(self, table: Table, review: Review) -> None:
        """Before the review is stored, so that after a crash it is made and passed on again."""
        for listener in self.listeners:
            try:
                await listener(table, review)
            except Unavailable:
                raise
            except Exception:
                log.exception("A feature failed to use a review.")

    async def _review(self, table: Table, spare_time: SpareTime | None) -> Review | None:
        if spare_time and (table.withheld or table.game not in spare_time.games()):
            raise _NoTime
        done = 0.0

        def on_progress(progress: float) -> None:
            nonlocal done
            done = progress

        record, wake = await self._history.record(table), asyncio.Event()
        work = asyncio.ensure_future(self._reviewer(record, on_progress, spare_time is None))
        work.add_done_callback(lambda _: wake.set())
        try:
            while True:
                await self._clock.wait(wake, _REPORT_SECONDS)
                if work.done():
                    return work.result()
                wake.clear()
                with suppress(Unavailable):
                    await self._renew(table, done, spare_time)
        finally:
            work.cancel()
            await asyncio.wait([work])

    async def _renew(self, table: Table, done: float, spare_time: SpareTime | None) -> None:
        asked = await self._repository.renew(table.id, done, self._clock.now() + _LEASE_SECONDS)
        if asked or spare_time is None:
            return
        if spare_time.is_busy() or await self._repository.count_waiting():
            raise _NoTime


class _NoTime(Exception):
    """A review that nobody has asked for must wait."""
