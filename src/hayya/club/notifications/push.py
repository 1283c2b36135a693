"""What Web Push needs from the database and from the network."""

from dataclasses import dataclass, field
from typing import Literal, Protocol, TypeAlias

from hayya.club.core.player import Player
from hayya.club.notifications.model import Notification
from hayya.club.players.model import Session

# "gone": the subscription has ended. "throttled" and "failed" are tried again, "rejected" is not.
Outcome: TypeAlias = Literal["sent", "gone", "throttled", "failed", "rejected"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Subscription:
    # Whoever has these three can write to the device, so no log may show them.
    endpoint: str = field(repr=False)
    p256dh: str = field(repr=False)
    auth: str = field(repr=False)
    # The entry of the allow-list that admitted it.
    service: str
    language: str
    origin: str


@dataclass(frozen=True, slots=True)
class Push:
    """A row of the outbox, which this server has leased."""

    id: str
    notification: str
    player: str
    token_hash: str = field(repr=False)
    subscription: Subscription
    # This one included.
    attempts: int


@dataclass(frozen=True, slots=True)
class Message:
    # None for a test.
    notification: Notification | None
    # All that stands for the player, so that the device can close the rest.
    standing: list[Notification]
    at: float


@dataclass(frozen=True, slots=True)
class Response:
    outcome: Outcome
    retry_after: float | None = None


class PushSender(Protocol):
    @property
    def services(self) -> tuple[str, ...]:
        """The allow-list."""

    def new_private_key(self) -> str: ...
    def public_key(self, private_key: str) -> str: ...
    def check_keys(self, p256dh: str, auth: str) -> None:
        """Raises Invalid unless a message can be encrypted for them."""

    async def send(self, to: Subscription, message: Message, private_key: str) -> Response:
        """It returns well within a lease, whatever the service does."""


class PushRepository(Protocol):
    async def private_key(self) -> str | None: ...
    async def add_private_key(self, key: str) -> str:
        """Returns the stored key, which is another if a second server came first."""

    async def subscription(self, session: Session) -> Subscription | None: ...
    async def subscribe(self, session: Session, subscription: Subscription, now: float) -> None:
        """It replaces the device's own, and any other with the same endpoint."""

    async def unsubscribe(self, token_hash: str, endpoint: str | None = None) -> None:
        """With `endpoint`, only if the device has not subscribed anew."""

    async def export(self, player: Player) -> list[dict[str, object]]: ...
    async def claim(self, now: float, until: float, busy: list[str]) -> list[Push]:
        """Lease a batch of due pushes, except to these services."""

    async def next_due(self, busy: list[str]) -> float | None: ...
    async def wanted(self, player_id: str, now: float) -> list[Notification]:
        """What may be pushed to the player, the withdrawn included."""

    async def finish(self, push: Push) -> None: ...
    async def drop(self, push: Push) -> None:
        """As if it had never been written."""

    async def retry(self, push: Push, at: float, *, pause: bool) -> None:
        """With `pause`, nothing else goes to that subscription until then."""
