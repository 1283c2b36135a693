"""WebSockets: the server sends, and the client only asks whether it is still there."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from hayya.club import presence
from hayya.club.clock import Clock
from hayya.club.errors import Refusal, Unavailable
from hayya.server.answers import table_json
from hayya.server.callers import TheClub, visitor
from hayya.server.errors import status_of

router = APIRouter(prefix="/api")

# A reader that takes nothing for this long is dropped; it catches up when it reconnects.
_SEND_SECONDS = 10.0


@router.websocket("/tables/{table_id}/stream")
async def stream_table(socket: WebSocket, club: TheClub, table_id: str) -> None:
    # Accepted first, because a browser cannot read why a handshake was refused.
    await socket.accept()
    try:
        caller = await visitor(socket)
        room = await club.room(table_id, caller)
    except Refusal as refusal:
        await _close(socket, 4000 + status_of(refusal), refusal.code)
        return
    if caller:
        with suppress(Unavailable):
            await room.change(partial(presence.come_back, player=caller))
    with room.watch(caller) as updates:

        async def next_message() -> str:
            return table_json(await updates.get(), caller, club.clock.now())

        await _converse(socket, club.clock, next_message)


async def _converse(
    socket: WebSocket, clock: Clock, next_message: Callable[[], Awaitable[str]]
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
            await send(json.dumps({"pong": clock.now()}))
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
