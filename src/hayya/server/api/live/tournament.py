"""A tournament's socket."""

from fastapi import APIRouter, WebSocket

from hayya.club.club import Club
from hayya.club.tournaments.model import Tournament, tournament_topic
from hayya.server.api.auth import ClubDependency
from hayya.server.api.live.throttled import ThrottledSubscriber
from hayya.server.api.tournaments.serializers import tournament_json

router = APIRouter(prefix="/api")


class TournamentSubscriber(ThrottledSubscriber[Tournament]):
    has_link = True
    interval_seconds = 1.0

    def __init__(self, club: Club, connection: WebSocket, tournament_id: str) -> None:
        super().__init__(club, connection)
        self._id = tournament_id

    async def subscribe(self) -> None:
        self.subscriptions.enter_context(
            self.club.pubsub.on(tournament_topic(self._id), self.resend)
        )
        self.resend()

    async def send_latest(self) -> None:
        self.push(await self.club.tournaments.get(self._id, latest=False))

    def render(self, update: Tournament) -> bytes:
        return tournament_json(update, self.caller, self.club.clock.now())


@router.websocket("/tournaments/{tournament_id}/stream")
async def stream_tournament(
    connection: WebSocket, club: ClubDependency, tournament_id: str
) -> None:
    await TournamentSubscriber(club, connection, tournament_id).open(connection)
