"""Devices' push subscriptions, and the key by which push services know the club."""

from hayya.club.core.clock import Clock
from hayya.club.core.errors import Conflict
from hayya.club.core.limits import RateLimit
from hayya.club.core.player import Player
from hayya.club.notifications.push import Message, Outcome, PushRepository, PushSender, Subscription
from hayya.club.notifications.push_services import service_of
from hayya.club.players.model import Session


class Subscriptions:
    def __init__(self, repository: PushRepository, clock: Clock, sender: PushSender | None) -> None:
        self._repository, self._clock, self._sender = repository, clock, sender
        self._private_key: str | None = None
        self._tests_by_player = RateLimit(clock, 3, 1 / 60, "too_many_requests", "tests")
        self._tests_by_address = RateLimit(clock, 100, 1 / 10, "too_many_requests", "tests")

    async def private_key(self) -> str:
        """It is made on first use. Browsers bind their subscriptions to it, so it never changes."""
        if self._private_key is None:
            self._private_key = await self._repository.private_key()
        if self._private_key is None:
            made = self._require_sender().new_private_key()
            self._private_key = await self._repository.add_private_key(made)
        return self._private_key

    async def public_key(self) -> str | None:
        """None if the host has turned push off."""
        return self._sender.public_key(await self.private_key()) if self._sender else None

    async def of(self, session: Session) -> Subscription | None:
        return await self._repository.subscription(session)

    async def subscribe(
        self, session: Session, *, endpoint: str, p256dh: str, auth: str, language: str, origin: str
    ) -> None:
        sender = self._require_sender()
        subscription = Subscription(
            endpoint=endpoint,
            p256dh=p256dh,
            auth=auth,
            service=service_of(endpoint, sender.services),
            language=language,
            origin=origin,
        )
        sender.check_keys(p256dh, auth)
        await self._repository.subscribe(session, subscription, self._clock.now())

    async def unsubscribe(self, session: Session) -> None:
        await self._repository.unsubscribe(session.token_hash)

    async def send_test(self, session: Session, address: str) -> Outcome:
        """To the caller's own device, at once and only once."""
        sender = self._require_sender()
        if (subscription := await self.of(session)) is None:
            raise Conflict("not_subscribed", "This device has no push subscription.")
        service_of(subscription.endpoint, sender.services)
        self._tests_by_player.consume(session.player.id)
        self._tests_by_address.consume(address)
        message = Message(None, [], self._clock.now())
        outcome = (await sender.send(subscription, message, await self.private_key())).outcome
        if outcome == "gone":
            await self._repository.unsubscribe(session.token_hash, subscription.endpoint)
        return outcome

    async def export(self, player: Player) -> object:
        return await self._repository.export(player)

    def _require_sender(self) -> PushSender:
        if self._sender is None:
            raise Conflict("push_off", "This club's host has turned push notifications off.")
        return self._sender
