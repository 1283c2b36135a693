"""A player's own socket. It sends what GET /api/me would, whenever that changes."""

from contextlib import ExitStack

from fastapi import APIRouter, WebSocket

from hayya.club.admin.model import ADMIN_TOPIC
from hayya.club.club import Club
from hayya.club.core.player import player_topic
from hayya.club.players.table_updates import new_table_topic
from hayya.server.api.auth import ClubDependency, no_token
from hayya.server.api.live.throttled import ThrottledSubscriber
from hayya.server.api.players.models import Me, PlayerInfo
from hayya.server.api.table.serializers import summary

router = APIRouter(prefix="/api")


class PlayerSubscriber(ThrottledSubscriber[Me]):
    has_link = False
    # Each message takes a query.
    interval_seconds = 1.0

    def __init__(self, club: Club, connection: WebSocket) -> None:
        super().__init__(club, connection)
        self._followed: set[str] = set()
        self._following = self.subscriptions.enter_context(ExitStack())

    async def subscribe(self) -> None:
        if self.caller is None:
            raise no_token()
        for topic in (player_topic(self.caller.id), new_table_topic(self.caller.id), ADMIN_TOPIC):
            self.subscriptions.enter_context(self.club.pubsub.on(topic, self.resend))
        self.resend()

    def render(self, update: Me) -> bytes:
        return update.model_dump_json().encode()

    async def send_latest(self) -> None:
        caller = await self.current_caller()
        tables = await self.club.tables.unfinished(caller) if caller else []
        administrator = caller is not None and await self.club.administrators.includes(caller)
        if caller is None or self.closed:
            return
        if (table_ids := {table.id for table in tables}) != self._followed:
            # A table that was not followed yet may have changed during the query.
            self.stale |= not table_ids <= self._followed
            self._followed = table_ids
            self._following.close()
            self._following.enter_context(self.club.table_updates.on(table_ids, self.resend))
        summaries = [summary(table, caller) for table in tables]
        self.push(
            Me(
                player=PlayerInfo(name=caller.name, picture=caller.picture),
                tables=summaries,
                barred=None,
                administrator=administrator,
            )
        )


@router.websocket("/me/stream")
async def stream_player(connection: WebSocket, club: ClubDependency) -> None:
    await PlayerSubscriber(club, connection).open(connection)
