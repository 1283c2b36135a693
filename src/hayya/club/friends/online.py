"""Who is online: anyone with a socket open or a recent request, at any server."""

import asyncio
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Protocol

from hayya.club.core.clock import Clock
from hayya.club.core.pubsub import PubSub
from hayya.club.core.tasks import BackgroundTasks, log_errors
from hayya.club.friends.model import online_topic

# How long a player stays online after a request, and after their last socket has closed.
REQUEST_SECONDS = 30.0
RELOAD_SECONDS = 10.0
# Arrivals and departures are announced together, in one write at most.
ANNOUNCE_SECONDS = 2.0
_RENEW_SECONDS = 30.0
# A server's rows that are older than this were left by one that has stopped.
EXPIRY_SECONDS = 3 * _RENEW_SECONDS


class OnlineRepository(Protocol):
    @property
    def shared(self) -> bool:
        """Whether other servers may be using the same database."""

    async def save(self, came: Collection[str], went: Collection[str], now: float) -> None:
        """For this server. It publishes each player's topic."""

    async def renew(self, now: float) -> int:
        """How many rows this server has."""

    async def elsewhere(self, player_ids: Collection[str], since: float) -> set[str]: ...
    async def expire(self, before: float, after: float) -> None:
        """Delete the rows outside these times, and publish their topics."""


class OnlinePlayers:
    def __init__(
        self, repository: OnlineRepository, pubsub: PubSub, clock: Clock, tasks: BackgroundTasks
    ) -> None:
        self._repository, self._pubsub, self._clock, self._tasks = repository, pubsub, clock, tasks
        self._sockets: Counter[str] = Counter()
        self._until: dict[str, float] = {}
        self._announced: set[str] = set()
        self._renewed = clock.monotonic()
        self._announcing: asyncio.Task[None] | None = None

    def requested(self, player_id: str) -> None:
        self._until[player_id] = self._clock.monotonic() + REQUEST_SECONDS
        if self._announcing is None:
            self._announcing = self._tasks.start(self._keep_announcing())

    @contextmanager
    def connected(self, player_id: str) -> Iterator[None]:
        self.requested(player_id)
        self._sockets[player_id] += 1
        try:
            yield
        finally:
            self._sockets[player_id] -= 1
            if not self._sockets[player_id]:
                del self._sockets[player_id]
                self._until[player_id] = self._clock.monotonic() + RELOAD_SECONDS

    async def among(self, player_ids: Collection[str]) -> set[str]:
        now = self._clock.monotonic()
        here = {p for p in player_ids if p in self._sockets or self._until.get(p, now) > now}
        if self._repository.shared and (others := set(player_ids) - here):
            since = self._clock.now() - EXPIRY_SECONDS
            return here | await self._repository.elsewhere(others, since)
        return here

    async def clean_up(self) -> None:
        if self._repository.shared:
            now = self._clock.now()
            await self._repository.expire(now - EXPIRY_SECONDS, now + EXPIRY_SECONDS)

    async def _keep_announcing(self) -> None:
        while self._sockets or self._until or self._announced:
            await self._clock.sleep(ANNOUNCE_SECONDS)
            with log_errors("Announcing who is online failed."):
                await self._announce()
        self._announcing = None

    async def _announce(self) -> None:
        now = self._clock.monotonic()
        self._until = {player: until for player, until in self._until.items() if until > now}
        online = self._sockets.keys() | self._until.keys()
        came, went = online - self._announced, self._announced - online
        if self._repository.shared:
            if now >= self._renewed + _RENEW_SECONDS:
                # Another server deletes the rows of one that could not write for a while.
                if await self._repository.renew(self._clock.now()) < len(self._announced):
                    came = online
                self._renewed = now
            if came or went:
                await self._repository.save(came, went, self._clock.now())
        else:
            for player_id in came | went:
                self._pubsub.dispatch(online_topic(player_id))
        self._announced = online
