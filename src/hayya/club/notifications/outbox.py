"""Sends the stored pushes (the transactional outbox pattern). Any server may lease any of them."""

import asyncio
from collections import Counter

from hayya.club.core.clock import DAY, Clock
from hayya.club.core.errors import Invalid
from hayya.club.core.pubsub import PubSub
from hayya.club.core.tasks import BackgroundTasks, log_errors
from hayya.club.notifications.model import OUTBOX_TOPIC
from hayya.club.notifications.push import Message, Outcome, Push, PushRepository, PushSender
from hayya.club.notifications.push_services import service_of
from hayya.club.notifications.subscriptions import Subscriptions

LEASE_SECONDS = 30.0
# With this many in flight, a service gets no more. The others are not held up.
MAX_IN_FLIGHT = 32
# The wait doubles from the first to the longest, so these attempts span about a day.
FIRST_RETRY_SECONDS = 10.0
LONGEST_RETRY_SECONDS = 3600.0
MAX_ATTEMPTS = 32
_LONGEST_PAUSE_SECONDS = DAY
_IDLE_SECONDS = 60.0
# So that pushes which fall due close together share one claim.
_SHORTEST_WAIT_SECONDS = 0.05


class Outbox:
    def __init__(
        self,
        repository: PushRepository,
        clock: Clock,
        subscriptions: Subscriptions,
        sender: PushSender,
    ) -> None:
        self._repository, self._clock = repository, clock
        self._subscriptions, self._sender = subscriptions, sender
        self.in_flight: Counter[str] = Counter()
        # By service.
        self.outcomes: Counter[tuple[str, Outcome]] = Counter()

    async def run(self, pubsub: PubSub, tasks: BackgroundTasks) -> None:
        with pubsub.watch(OUTBOX_TOPIC) as changed:
            while True:
                changed.clear()
                delay = FIRST_RETRY_SECONDS
                with log_errors("Reading the outbox failed."):
                    delay = await self._start_due(tasks, changed)
                await self._clock.wait(changed, delay)

    async def _start_due(self, tasks: BackgroundTasks, changed: asyncio.Event) -> float:
        """Returns how long it is until the next."""
        now = self._clock.now()
        for push in await self._repository.claim(now, now + LEASE_SECONDS, self._busy()):
            self.in_flight[push.subscription.service] += 1
            tasks.start(self._work_on(push, changed))
        if (due := await self._repository.next_due(self._busy())) is None:
            return _IDLE_SECONDS
        return min(_IDLE_SECONDS, max(_SHORTEST_WAIT_SECONDS, due - self._clock.now()))

    def _busy(self) -> list[str]:
        return [service for service, count in self.in_flight.items() if count >= MAX_IN_FLIGHT]

    async def _work_on(self, push: Push, changed: asyncio.Event) -> None:
        service = push.subscription.service
        try:
            # After a fault the lease runs out, and the push is tried again.
            with log_errors("A push failed."):
                await self._deliver(push)
        finally:
            if self.in_flight[service] == MAX_IN_FLIGHT:
                changed.set()
            self.in_flight[service] -= 1

    async def _deliver(self, push: Push) -> None:
        repository, subscription = self._repository, push.subscription
        if push.attempts > MAX_ATTEMPTS:
            return await repository.finish(push)
        if (message := await self._message(push)) is None:
            return await repository.drop(push)
        key = await self._subscriptions.private_key()
        response = await self._sender.send(subscription, message, key)
        self.outcomes[subscription.service, response.outcome] += 1
        if response.outcome == "gone":
            return await repository.unsubscribe(push.token_hash, subscription.endpoint)
        if response.outcome == "rejected":
            return await repository.drop(push)
        if response.outcome == "sent":
            return await repository.finish(push)
        wait = min(FIRST_RETRY_SECONDS * 2 ** (push.attempts - 1), LONGEST_RETRY_SECONDS)
        wait = max(wait, min(response.retry_after or 0, _LONGEST_PAUSE_SECONDS))
        # Only that subscription pauses, or one player could have a service closed to everyone.
        pause = response.outcome == "throttled"
        return await repository.retry(push, self._clock.now() + wait, pause=pause)

    async def _message(self, push: Push) -> Message | None:
        """None if it is no longer to be sent."""
        try:
            # The host may have taken the service off the list.
            service_of(push.subscription.endpoint, self._sender.services)
        except Invalid:
            return None
        now = self._clock.now()
        wanted = await self._repository.wanted(push.player, now)
        found = next((each for each in wanted if each.id == push.notification), None)
        if found is None or (found.seen and not found.withdrawn):
            return None
        return Message(found, [each for each in wanted if not each.withdrawn], now)
