"""WebSockets: the server sends, and the client only asks whether it is still there."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import nullcontext, suppress
from functools import partial
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from hayya.club import presence
from hayya.club.club import Club
from hayya.club.door import TOPIC as DOOR
from hayya.club.errors import Refusal, Unavailable
from hayya.club.lobby import TOPIC as LOBBY
from hayya.club.players import topic, unknown_token
from hayya.club.room import RETRY_SECONDS
from hayya.club.table import Player
from hayya.server.answers import lobby, table_json
from hayya.server.callers import TheClub, address, identify, let_in, visitor
from hayya.server.errors import status_of

router = APIRouter(prefix="/api")

# A reader that takes nothing for this long is dropped; it catches up when it reconnects.
_SEND_SECONDS = 30.0
# A busy lobby's changes are sent together, at most this often.
_LOBBY_SECONDS = 0.5


class _Reader:
    """Whoever opened a socket, as they are now: they may block someone, or be signed out."""

    def __init__(self, socket: WebSocket, caller: Player | None, heard: asyncio.Event) -> None:
        self._socket, self._caller, self._heard = socket, caller, heard
        self._checking = asyncio.Lock()

    async def caller(self) -> Player | None:
        """Raises Refusal once they may no longer read."""
        if self._heard.is_set() or self._checking.locked():
            async with self._checking:
                await self._check()
        return self._caller

    async def follow(self, club: Club, changed: Callable[[], None]) -> None:
        """Check at each word of them, also while the socket has nothing to send."""
        while True:
            before = self._caller
            await self._heard.wait()
            after = await self.caller()
            if before and after and before.blocked != after.blocked:
                changed()
            if self._heard.is_set():
                await club.clock.wait(asyncio.Event(), club.clock.now() + RETRY_SECONDS)

    async def _check(self) -> None:
        if not self._heard.is_set():
            return
        self._heard.clear()
        try:
            # A socket that opened without a player never becomes one.
            found = await identify(self._socket) if self._caller else None
            if self._caller and not found:
                raise unknown_token()
            self._caller = await let_in(self._socket, found)
        except Unavailable:
            self._heard.set()
        except Refusal:
            # Whoever asks next must be refused too.
            self._heard.set()
            raise


@router.websocket("/tables/{table_id}/stream")
async def stream_table(socket: WebSocket, club: TheClub, table_id: str) -> None:
    async def follow(reader: _Reader) -> None:
        caller = await reader.caller()
        room = await club.rooms.visit(table_id, caller)
        if caller:
            with suppress(Unavailable):
                await room.change(partial(presence.come_back, player=caller))
        with room.watch(caller) as updates:

            async def next_message() -> str:
                table = await updates.get()
                return table_json(table, await reader.caller(), club.clock.now())

            def send_again() -> None:
                if updates.empty():
                    updates.put_nowait(room.table)

            await _converse(socket, club, next_message, partial(reader.follow, club, send_again))

    await _admit(socket, club, follow)


@router.websocket("/lobby/stream")
async def stream_lobby(socket: WebSocket, club: TheClub) -> None:
    async def follow(reader: _Reader) -> None:
        with club.storage.news.watch(LOBBY) as changed:
            sent = 0.0

            async def next_message() -> str:
                nonlocal sent
                await changed.wait()
                await club.clock.wait(asyncio.Event(), sent + _LOBBY_SECONDS)
                changed.clear()
                sent = club.clock.now()
                return lobby(await club.lobby.tables(), await reader.caller()).model_dump_json()

            await _converse(socket, club, next_message, partial(reader.follow, club, changed.set))

    await _admit(socket, club, follow)


async def _admit(
    socket: WebSocket, club: Club, follow: Callable[[_Reader], Awaitable[None]]
) -> None:
    # Accepted first, because a browser cannot read why a handshake was refused.
    await socket.accept()
    try:
        caller = await visitor(socket)
        own = club.limits.sockets_by_player.hold(caller.id) if caller else nullcontext()
        with (
            own,
            club.limits.sockets_by_address.hold(address(socket)),
            club.storage.news.watch(topic(caller.id) if caller else DOOR) as heard,
        ):
            await follow(_Reader(socket, caller, heard))
    except Refusal as refusal:
        await _close(socket, 4000 + status_of(refusal), refusal.code)


async def _converse(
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

    async def speak() -> None:
        while True:
            await send(await next_message())

    async def listen() -> None:
        # Browsers cannot see the protocol's own pings, so they need these.
        while (message := await socket.receive()).get("text") == "ping":
            club.limits.requests_by_address.spend(address(socket))
            await send(json.dumps({"pong": club.clock.now()}))
        if message["type"] != "websocket.disconnect":
            await _close(socket, 1003, "This socket takes only the text ping.")

    tasks = [asyncio.create_task(each()) for each in (speak, listen, check)]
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
