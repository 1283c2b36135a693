"""The socket that every page of a player holds. It sends their notifications as they change."""

from contextlib import ExitStack

from fastapi import APIRouter, WebSocket

from hayya.club.club import Club
from hayya.club.core.player import player_topic
from hayya.club.notifications.model import notifications_topic
from hayya.server.api.auth import ClubDependency, no_token
from hayya.server.api.live.throttled import ThrottledSubscriber
from hayya.server.api.notifications.models import NotificationList, notification_list

router = APIRouter(prefix="/api")


class NotificationSubscriber(ThrottledSubscriber[NotificationList]):
    has_link = False
    # Well within the time that a push waits for a page to mark its notification as seen.
    interval_seconds = 0.5

    def __init__(self, club: Club, connection: WebSocket) -> None:
        super().__init__(club, connection)
        self._senders = self.subscriptions.enter_context(ExitStack())

    async def subscribe(self) -> None:
        if self.caller is None:
            raise no_token()
        for topic in (player_topic(self.caller.id), notifications_topic(self.caller.id)):
            self.subscriptions.enter_context(self.club.pubsub.on(topic, self.resend))
        self.resend()

    def render(self, update: NotificationList) -> bytes:
        return update.model_dump_json().encode()

    async def send_latest(self) -> None:
        caller = await self.current_caller()
        found = await self.club.notifications.stored(caller) if caller else []
        if caller is None or self.closed:
            return
        # A sender may be renamed, banned or deleted, or may block the reader.
        self._senders.close()
        for topic in {player_topic(each.sender.id) for each in found if each.sender}:
            self._senders.enter_context(self.club.pubsub.on(topic, self.resend))
        self.push(notification_list(found))


@router.websocket("/me/notifications/stream")
async def stream_notifications(connection: WebSocket, club: ClubDependency) -> None:
    await NotificationSubscriber(club, connection).open(connection)
