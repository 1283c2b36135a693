"""What the notification routes take and answer."""

from typing import Annotated

from pydantic import BaseModel, Field

from hayya.club.core.names import shown_name
from hayya.club.core.player import Picture, Player
from hayya.club.notifications.model import Kind, Notification
from hayya.club.notifications.push import Message, Outcome
from hayya.club.players.public_id import profile_id
from hayya.server.api.models import Body


class SenderInfo(BaseModel):
    # That of their profile.
    id: str
    name: str
    picture: Picture | None


class NotificationInfo(BaseModel):
    id: str
    kind: Kind
    # The same for every turn at one table, so that a device shows only the latest.
    tag: str
    table: str | None
    tournament: str | None
    sender: SenderInfo | None
    # For a turn: the other people at the table.
    players: list[str]
    game: str | None = None
    previous: str | None = None
    regular: str | None = None
    round: int | None = None
    number: int | None = None
    starts: float | None = None
    created: float
    seen: bool
    reminder: bool


class NotificationList(BaseModel):
    notifications: list[NotificationInfo]


class SeenNotifications(Body):
    ids: list[Annotated[str, Field(pattern=r"^\w{1,64}$")]] = Field(max_length=400)


class NotificationSettings(BaseModel):
    # Whether the player wants each kind, on every device.
    kinds: dict[Kind, bool]


class KindChanges(Body):
    kinds: dict[Kind, bool]


class SubscriptionKeys(Body):
    p256dh: str = Field(pattern=r"^[A-Za-z0-9_=-]{1,100}$")
    auth: str = Field(pattern=r"^[A-Za-z0-9_=-]{1,100}$")


class NewSubscription(Body):
    endpoint: str
    keys: SubscriptionKeys
    language: str = Field("en", pattern=r"^[a-z]{2,3}$")


class PushStatus(BaseModel):
    # The club's public VAPID key. None if its host has turned push off.
    key: str | None
    # Of this device's subscription.
    endpoint: str | None
    language: str | None


class PushTest(BaseModel):
    outcome: Outcome


class PushPayload(BaseModel):
    """A device may still run the last release's service worker, so fields are only ever added."""

    # None for a test.
    notification: NotificationInfo | None
    withdrawn: bool
    # The tags of all that stood for the player at that time.
    standing: list[str]
    at: float
    language: str


def push_payload(message: Message, language: str) -> PushPayload:
    found = message.notification
    return PushPayload(
        notification=notification_info(found) if found else None,
        withdrawn=bool(found and found.withdrawn),
        standing=[each.tag for each in message.standing],
        at=message.at,
        language=language,
    )


def notification_info(found: Notification) -> NotificationInfo:
    return NotificationInfo(
        id=found.id,
        kind=found.kind,
        tag=found.tag,
        table=found.table,
        tournament=found.tournament,
        sender=_sender_info(found.sender) if found.sender else None,
        players=list(found.players),
        created=found.created,
        seen=found.seen,
        reminder=found.reminder,
        **found.details,
    )


def notification_list(found: list[Notification]) -> NotificationList:
    return NotificationList(notifications=[notification_info(each) for each in found])


def _sender_info(sender: Player) -> SenderInfo:
    return SenderInfo(id=profile_id(sender.id), name=shown_name(sender), picture=sender.picture)
