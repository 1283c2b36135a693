"""The socket of a player's friends. It sends what GET /api/friends would, whenever that changes."""

from contextlib import ExitStack

from fastapi import APIRouter, WebSocket

from hayya.club.club import Club
from hayya.club.core.player import player_topic
from hayya.club.friends.model import FriendList, friends_topic, online_topic
from hayya.server.api.auth import ClubDependency, no_token
from hayya.server.api.friends.serializers import friends_info
from hayya.server.api.live.throttled import ThrottledSubscriber

router = APIRouter(prefix="/api")


class FriendsSubscriber(ThrottledSubscriber[bytes]):
    has_link = False
    interval_seconds = 1.0

    def __init__(self, club: Club, connection: WebSocket) -> None:
        super().__init__(club, connection)
        # Kept between messages, so that a friend's coming or going does not read the list again.
        self._list: FriendList | None = None
        self._outdated = True
        self._sent: tuple[FriendList, set[str]] | None = None
        self._topics: set[str] = set()
        self._following = self.subscriptions.enter_context(ExitStack())

    async def subscribe(self) -> None:
        if self.caller is None:
            raise no_token()
        topic = friends_topic(self.caller.id)
        self.subscriptions.enter_context(self.club.pubsub.on(topic, self._read_again))
        self.resend()

    def render(self, update: bytes) -> bytes:
        return update

    async def send_latest(self) -> None:
        if (caller := await self.current_caller()) is None:
            return
        if self._outdated or self._list is None:
            self._outdated, changes = False, self.club.friends.player_changes
            self._list = await self.club.friends.friendships.list_of(caller)
            if self.closed:
                return
            if self._follow(self._list) and changes != self.club.friends.player_changes:
                # Someone who was not followed yet may have changed during the query.
                self._read_again()
        latest = self._list, await self.club.friends.online_in(self._list)
        if latest != self._sent and not self.closed:
            self._sent = latest
            self.push(friends_info(*latest).model_dump_json().encode())

    def _read_again(self) -> None:
        self._outdated = True
        self.resend()

    def _follow(self, found: FriendList) -> bool:
        """False if it followed the same topics already."""
        named = [each.player.id for each in (*found.received, *found.sent)]
        named += [each.player.id for each in found.friends]
        topics = {player_topic(each): self._read_again for each in named}
        topics |= {online_topic(e.player.id): self.resend for e in found.friends if not e.hidden}
        if topics.keys() == self._topics:
            return False
        self._topics = set(topics)
        self._following.close()
        for topic, callback in topics.items():
            self._following.enter_context(self.club.pubsub.on(topic, callback))
        return True


@router.websocket("/friends/stream")
async def stream_friends(connection: WebSocket, club: ClubDependency) -> None:
    await FriendsSubscriber(club, connection).open(connection)
