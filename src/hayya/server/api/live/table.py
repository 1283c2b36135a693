"""A table's socket. It sends the table after each change, and takes moves."""

import logging
from contextlib import suppress
from functools import lru_cache, partial

from fastapi import APIRouter, WebSocket
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from hayya.club.club import Club
from hayya.club.core.errors import Refusal, Unavailable
from hayya.club.live.room import Room
from hayya.club.table import absence, play
from hayya.club.table.model import Table
from hayya.games.errors import IllegalMove
from hayya.server.api.auth import ClubDependency, no_token
from hayya.server.api.errors import SERVER_ERROR, describe_error
from hayya.server.api.live.subscriber import Subscriber
from hayya.server.api.models import ErrorInfo
from hayya.server.api.table.models import NewMove
from hayya.server.api.table.serializers import is_personal, table_json

log = logging.getLogger(__name__)

router = APIRouter(prefix="/api")


class SocketMove(NewMove):
    # The client's own number for the request, which the reply repeats.
    id: int


class MoveReply(BaseModel):
    reply: int
    # As POST /api/tables/{id}/moves would give them.
    status: int
    error: ErrorInfo | None


class TableSubscriber(Subscriber[Table]):
    # More than a whole deal, which computer players can finish in a moment.
    backlog_size = 64
    has_link = True

    def __init__(self, club: Club, connection: WebSocket, table_id: str) -> None:
        super().__init__(club, connection)
        self._table_id = table_id
        self._room: Room | None = None

    async def subscribe(self) -> None:
        room = await self.club.rooms.visit(self._table_id, self.caller)
        if self.caller:
            with suppress(Unavailable):
                await room.change(partial(absence.reclaim_seat, player=self.caller))
        self.subscriptions.enter_context(room.watch(self.caller, self._on_change))
        self._room = room
        self.resend()

    def _on_change(self, table: Table) -> None:
        self.push(table)
        # A turn often runs out because a network has gone silent, which only a ping can show.
        timed_out = table.last and table.last.by == "timeout" and table.last.at == table.updated
        if timed_out and table.seat_of(self.caller) is not None:
            self.socket.probe()

    def render(self, update: Table) -> bytes:
        now = self.club.clock.now()
        if update.seat_of(self.caller) is not None or is_personal(update, self.caller):
            return table_json(update, self.caller, now)
        return _spectators_json(update, round(now, 1))

    def resend(self) -> None:
        if self._room:
            self.push(self._room.table)

    def on_request(self, text: bytes | None) -> None:
        try:
            move = SocketMove.model_validate_json(text or b"")
        except ValidationError:
            return super().on_request(text)
        # The mover's own update waits, to go in one write with the reply.
        self.hold()
        self.club.tasks.start(self._play(move))
        return None

    async def _play(self, move: SocketMove) -> None:
        status, error = 200, None
        try:
            if (caller := await self.current_caller()) is None:
                raise no_token()
            self.club.limits.requests_by_player.consume(caller.id)
            change = partial(play.move, player=caller, seq=move.seq, text=move.move)
            await self.club.rooms.change(self._table_id, caller, change)
        except (Refusal, IllegalMove) as refusal:
            status, error = describe_error(refusal)
        except Exception:
            log.exception("A request failed.")
            status, error = 500, SERVER_ERROR
        self.release(to_json(MoveReply(reply=move.id, status=status, error=error)))


# However many people watch a table, their message is built once.
@lru_cache(16)
def _spectators_json(table: Table, now: float) -> bytes:
    return table_json(table, None, now)


@router.websocket("/tables/{table_id}/stream")
async def stream_table(connection: WebSocket, club: ClubDependency, table_id: str) -> None:
    await TableSubscriber(club, connection, table_id).open(connection)
