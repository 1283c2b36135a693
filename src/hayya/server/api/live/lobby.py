"""The lobby's socket."""

from fastapi import APIRouter, WebSocket

from hayya.club.lobby.listing import LOBBY_TOPIC
from hayya.club.table.model import Table
from hayya.server.api.auth import ClubDependency
from hayya.server.api.live.throttled import ThrottledSubscriber
from hayya.server.api.lobby import lobby_json

router = APIRouter(prefix="/api")


class LobbySubscriber(ThrottledSubscriber[tuple[Table, ...]]):
    has_link = False
    interval_seconds = 0.5

    async def subscribe(self) -> None:
        self.subscriptions.enter_context(self.club.pubsub.on(LOBBY_TOPIC, self.resend))
        self.resend()

    def render(self, update: tuple[Table, ...]) -> bytes:
        return lobby_json(update, self.caller)

    async def send_latest(self) -> None:
        self.push(tuple(await self.club.lobby.tables()))


@router.websocket("/lobby/stream")
async def stream_lobby(connection: WebSocket, club: ClubDependency) -> None:
    await LobbySubscriber(club, connection).open(connection)
