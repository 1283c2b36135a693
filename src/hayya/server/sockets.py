"""WebSockets: the server sends, and the client only asks whether it is still there."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from functools import partial

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from hayya.club import presence
from hayya.club.club import Club
from hayya.club.errors import Refusal, Unavailable
from hayya.club.lobby import TOPIC as LOBBY
from hayya.club.table import Player
from hayya.server.answers import lobby, table_json
from hayya.server.callers import TheClub, address, visitor
from hayya.server.errors import status_of

router = APIRouter(prefix="/api")

# A reader that takes nothing for this long is dropped; it catches up when it reconnects.
_SEND_SECONDS = 10.0
# A busy lobby's changes are sent together, at most this often.
_LOBBY_SECONDS = 0.5


@router.websocket("/tables/{table_id}/stream")
async def stream_table(socket: WebSocket, club: TheClub, table_id: str) -> None:
    async def follow(caller: Player | None) -> None:
        room = await club.rooms.visit(table_id, caller)
        if caller:
            with suppress(Unavailable):
                await room.change(partial(presence.come_back, player=caller))
        with room.watch(caller) as updates:

            async def next_message() -> str:
                return table_json(await updates.get(), caller, club.clock.now())

            await _converse(socket, club, next_message)

    await _admit(socket, club, follow)


@router.websocket("/lobby/stream")
async def stream_lobby(socket: WebSocket, club: TheClub) -> None:
    async def follow(caller: Player | None) -> None:
        with club.storage.news.watch(LOBBY) as changed:
            sent = 0.0

            async def next_message() -> str:
                nonlocal sent
                await changed.wait()
                await club.clock.wait(asyncio.Event(), sent + _LOBBY_SECONDS)
                changed.clear()
                sent = club.clock.now()
                return lobby(await club.lobby.tables(), caller).model_dump_json()

            await _converse(socket, club, next_message)

    await _admit(socket, club, follow)


async def _admit(
    socket: WebSocket, club: Club, follow: Callable[[Player | None], Awaitable[None]]
) -> None:
    # Accepted first, because a browser cannot read why a handshake was refused.
    await socket.accept()
    try:
        caller = await visitor(socket)
        own = club.limits.sockets_by_player.hold(caller.id) if caller else nullcontext()
        with own, club.limits.sockets_by_address.hold(address(socket)):
            await follow(caller)
    except Refusal as refusal:
        await _close(socket, 4000 + status_of(refusal), refusal.code)


async def _converse(
    socket: WebSocket, club: Club, next_message: Callable[[], Awaitable[str]]
) -> None:
    async def send(text: str) -> None:
        async with asyncio.timeout(_SEND_SECONDS):
            await socket.send_text(text)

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

    tasks = [asyncio.create_task(speak()), asyncio.create_task(listen())]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        # Starlette raises RuntimeError on a socket that has closed meanwhile.
        with suppress(WebSocketDisconnect, TimeoutError, RuntimeError):
            await asyncio.gather(*done)
    finally:
        for task in tasks:
            task.cancel()


async def _close(socket: WebSocket, code: int, reason: str) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.close(code, reason)
