"""WebSockets: the server sends, and the client only asks whether it is still there."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import nullcontext, suppress
from functools import partial
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from hayya.club.club import Club
from hayya.club.core.errors import Refusal, Unavailable
from hayya.club.core.player import Player, player_topic, unknown_token
from hayya.club.live.room import RETRY_SECONDS
from hayya.club.lobby.listing import LOBBY_TOPIC
from hayya.club.players.invitations import INVITATIONS_TOPIC
from hayya.club.table import absence
from hayya.server.api.auth import ClubDependency, address, authorize, find_session, visitor
from hayya.server.api.errors import status_of
from hayya.server.api.lobby import lobby_for
from hayya.server.api.table.serializers import table_json

router = APIRouter(prefix="/api")

# A subscriber that takes nothing for this long is dropped; it catches up when it reconnects.
_SEND_SECONDS = 30.0
# A busy lobby's changes are sent together, at most this often.
_LOBBY_SECONDS = 0.5


class _Subscriber:
    """Whoever opened a socket, as they are now: they may block someone, or be signed out."""

    def __init__(self, socket: WebSocket, caller: Player | None, changed: asyncio.Event) -> None:
        self._socket, self._caller, self._changed = socket, caller, changed
        self._checking = asyncio.Lock()

    async def caller(self) -> Player | None:
        """Raises Refusal once they may no longer read."""
        if self._changed.is_set() or self._checking.locked():
            async with self._checking:
                await self._check()
        return self._caller

    async def follow(self, club: Club, on_blocks_changed: Callable[[], None]) -> None:
        """Check the session whenever it changes, also while the socket has nothing to send."""
        while True:
            before = self._caller
            await self._changed.wait()
            after = await self.caller()
            if before and after and before.blocked != after.blocked:
                on_blocks_changed()
            if self._changed.is_set():
                await club.clock.sleep(RETRY_SECONDS)

    async def _check(self) -> None:
        if not self._changed.is_set():
            return
        self._changed.clear()
        try:
            # A socket that opened without a player never becomes one.
            found = await find_session(self._socket) if self._caller else None
            if self._caller and not found:
                raise unknown_token()
            self._caller = await authorize(self._socket, found)
        except Unavailable:
            self._changed.set()
        except Refusal:
            # Whoever asks next must be refused too.
            self._changed.set()
            raise


@router.websocket("/tables/{table_id}/stream")
async def stream_table(socket: WebSocket, club: ClubDependency, table_id: str) -> None:
    async def follow(subscriber: _Subscriber) -> None:
        caller = await subscriber.caller()
        room = await club.rooms.visit(table_id, caller)
        if caller:
            with suppress(Unavailable):
                await room.change(partial(absence.reclaim_seat, player=caller))
        with room.watch(caller) as updates:

            async def next_message() -> str:
                table = await updates.get()
                return table_json(table, await subscriber.caller(), club.clock.now()).decode()

            def send_again() -> None:
                if updates.empty():
                    updates.put_nowait(room.table)

            await _exchange(
                socket, club, next_message, partial(subscriber.follow, club, send_again)
            )

    await _accept(socket, club, follow)


@router.websocket("/lobby/stream")
async def stream_lobby(socket: WebSocket, club: ClubDependency) -> None:
    async def follow(subscriber: _Subscriber) -> None:
        with club.pubsub.watch(LOBBY_TOPIC) as changed:
            sent = 0.0

            async def next_message() -> str:
                nonlocal sent
                await changed.wait()
                await club.clock.sleep(sent + _LOBBY_SECONDS - club.clock.now())
                changed.clear()
                sent = club.clock.now()
                return (await lobby_for(club, await subscriber.caller())).model_dump_json()

            await _exchange(
                socket, club, next_message, partial(subscriber.follow, club, changed.set)
            )

    await _accept(socket, club, follow)


async def _accept(
    socket: WebSocket, club: Club, follow: Callable[[_Subscriber], Awaitable[None]]
) -> None:
    # Accepted first, because a browser cannot read why a handshake was refused.
    await socket.accept()
    try:
        caller = await visitor(socket)
        own = club.limits.sockets_by_player.hold(caller.id) if caller else nullcontext()
        with (
            own,
            club.limits.sockets_by_address.hold(address(socket)),
            club.pubsub.watch(player_topic(caller.id) if caller else INVITATIONS_TOPIC) as changed,
        ):
            await follow(_Subscriber(socket, caller, changed))
    except Refusal as refusal:
        await _close(socket, 4000 + status_of(refusal), refusal.code)


async def _exchange(
    socket: WebSocket,
    club: Club,
    next_message: Callable[[], Awaitable[str]],
    check: Callable[[], Coroutine[Any, Any, None]],
) -> None:
    # When each send that is under way began. A timeout around every one would cost far more.
    began: list[float] = []

    async def send(text: str) -> None:
        began.append(time.monotonic())
        await socket.send_text(text)
        del began[0]

    async def write() -> None:
        while True:
            await send(await next_message())

    async def read() -> None:
        # Browsers cannot see the protocol's own pings, so they need these.
        while (message := await socket.receive()).get("text") == "ping":
            club.limits.requests_by_address.consume(address(socket))
            await send(to_json({"pong": club.clock.now()}).decode())
        if message["type"] != "websocket.disconnect":
            await _close(socket, 1003, "This socket takes only the text ping.")

    tasks = [asyncio.create_task(each()) for each in (write, read, check)]
    try:
        done: set[asyncio.Task[None]] = set()
        while not done and not (began and began[0] + _SEND_SECONDS < time.monotonic()):
            done, _ = await asyncio.wait(
                tasks, timeout=_SEND_SECONDS, return_when=asyncio.FIRST_COMPLETED
            )
        # Starlette raises RuntimeError on a socket that has closed meanwhile.
        with suppress(WebSocketDisconnect, RuntimeError):
            await asyncio.gather(*done)
    finally:
        for task in tasks:
            task.cancel()


async def _close(socket: WebSocket, code: int, reason: str) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.close(code, reason)
