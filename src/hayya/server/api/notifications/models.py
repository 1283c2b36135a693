"""What the notification routes take and answer."""

from pydantic import BaseModel

from hayya.club.core.player import Picture
from hayya.club.notifications.model import Kind, Notification
from hayya.club.players.public_id import profile_id


class SenderInfo(BaseModel):
    # That of their profile.
    id: str
    name: str
    picture: Picture | None


class NotificationInfo(BaseModel):
    id: str
    kind: Kind
    table: str | None
    tournament: str | None
    sender: SenderInfo | None
    # For a turn: the other people at the table.
    players: list[str]
    game: str | None = None
    seat: int | None = None
    regular: str | None = None
    round: int | None = None
    number: int | None = None
    created: float
    seen: bool
    reminder: bool


class NotificationList(BaseModel):
    notifications: list[NotificationInfo]


def notification_info(found: Notification) -> NotificationInfo:
    sender = found.sender
    return NotificationInfo(
        id=found.id,
        kind=found.kind,
        table=found.table,
        tournament=found.tournament,
        sender=SenderInfo(id=profile_id(sender.id), name=sender.name, picture=sender.picture)
        if sender
        else None,
        players=list(found.players),
        created=found.created,
        seen=found.seen,
        reminder=found.reminder,
        **found.details,
    )


def notification_list(found: list[Notification]) -> NotificationList:
    return NotificationList(notifications=[notification_info(each) for each in found])
