"""The lobby's socket."""

import asyncio

from fastapi import APIRouter, WebSocket

from hayya.club.core.errors import Refusal
from hayya.club.lobby.listing import LOBBY_TOPIC
from hayya.club.table.model import Table
from hayya.server.api.auth import ClubDependency
from hayya.server.api.live.subscriber import Subscriber
from hayya.server.api.lobby import lobby_json

router = APIRouter(prefix="/api")

# A busy lobby's changes are sent together, at most this often.
_INTERVAL_SECONDS = 0.5


class LobbySubscriber(Subscriber[tuple[Table, ...]]):
    backlog_size = 1
    has_link = False

    _stale = False
    _refreshing: asyncio.Task[None] | None = None

    async def subscribe(self) -> None:
        self.subscriptions.enter_context(self.club.pubsub.on(LOBBY_TOPIC, self.resend))
        self.resend()

    def render(self, update: tuple[Table, ...]) -> bytes:
        return lobby_json(update, self.caller)

    def resend(self) -> None:
        self._stale = True
        if self._refreshing is None or self._refreshing.done():
            self._refreshing = self.club.tasks.start(self._refresh())

    async def _refresh(self) -> None:
        while self._stale:
            self._stale = False
            try:
                self.push(tuple(await self.club.lobby.tables()))
            except Refusal as refusal:
                return self.refuse(refusal)
            await self.club.clock.sleep(_INTERVAL_SECONDS)
        return None


@router.websocket("/lobby/stream")
async def stream_lobby(connection: WebSocket, club: ClubDependency) -> None:
    await LobbySubscriber(club, connection).open(connection)
