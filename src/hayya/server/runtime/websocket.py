"""The WebSocket protocol that uvicorn is given, on the `websockets` library's sans-I/O core.

The handshake goes through the application as ASGI, so middleware and routing apply. The route then
attaches a listener and returns. From there on messages are plain calls, and a socket has no task.
"""

import asyncio
import math
import time
from typing import Any, cast
from urllib.parse import unquote

from starlette.types import Message, Scope
from uvicorn import Config
from uvicorn.protocols.utils import get_local_addr, get_remote_addr
from uvicorn.server import ServerState
from websockets.frames import Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import State
from websockets.server import ServerProtocol

from hayya.server.api.live.socket import EXTENSION, Listener
from hayya.server.runtime.connections import Connections

MAX_MESSAGE_BYTES = 1024
# Within the minute after which proxies give up on a silent socket.
_PING_SECONDS = 40.0
_PONG_SECONDS = 20.0
_PROBE_SECONDS = 5.0
_CLOSE_SECONDS = 5.0
# What a socket may send between two ticks. Control frames pass no other limit.
_BYTES_PER_TICK = 65_536


class WebSocketProtocol(asyncio.Protocol):
    def __init__(
        self,
        tracker: Connections,
        config: Config,
        server_state: ServerState,
        app_state: dict[str, Any],
    ) -> None:
        self._tracker, self._app, self._server = tracker, config.loaded_app, server_state
        self._core = ServerProtocol(max_size=MAX_MESSAGE_BYTES)
        self._listener: Listener | None = None
        self._response: Response | None = None
        self._unread: list[bytes | None] = []
        self._fragments: bytes | None = b""
        self._allowed = _BYTES_PER_TICK
        self._ping_due = time.monotonic() + _PING_SECONDS
        # By when the peer must answer a ping or a close.
        self._answer_due = math.inf
        self._lost = False
        self.writable = True

    # For the application.

    def listen(self, listener: Listener) -> None:
        self._listener = listener
        for text in self._unread:
            listener.on_message(text)
        self._unread.clear()
        if self._lost:
            listener.on_close()

    def send(self, *messages: bytes) -> None:
        if self._core.state is State.OPEN:
            for message in messages:
                self._core.send_text(message)
            self._write()

    def probe(self) -> None:
        self._ping(time.monotonic(), _PROBE_SECONDS)

    def close(self, code: int, reason: str = "") -> None:
        if self._core.state is State.OPEN:
            self._core.send_close(code, reason)
            self._answer_due = time.monotonic() + _CLOSE_SECONDS
            self._write()

    # For asyncio.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._server.connections.add(self)  # type: ignore[arg-type]
        self._tracker.sockets += 1
        if not self._tracker.add(self):
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._lost = True
        self._server.connections.discard(self)
        self._tracker.sockets -= 1
        self._tracker.remove(self)
        if self._listener:
            self._listener.on_close()
            self._listener = None
        # The parser is a generator that refers to its owner. Ending it spares the collector.
        self._core.parser.close()

    def data_received(self, data: bytes) -> None:
        self._core.receive_data(data[: max(0, self._allowed)])
        self._allowed -= len(data)
        for event in self._core.events_received():
            if isinstance(event, Request):
                self._handshake(event)
            elif isinstance(event, Frame):
                self._on_frame(event)
        if self._allowed < 0 and self._core.state is State.OPEN:
            self._core.fail(1008, "too_many_requests")
        self._write()

    def pause_writing(self) -> None:
        self.writable = False
        # Or the answers to its pings would pile up.
        self.transport.pause_reading()

    def resume_writing(self) -> None:
        self.writable = True
        self.transport.resume_reading()
        if self._listener:
            self._listener.on_writable()

    # For uvicorn and the connection tracker.

    def shutdown(self) -> None:
        self.close(1012)
        self.transport.close()

    def retire(self, within: float) -> None:
        """A WebSocket cannot ask its client to move to another server."""

    def is_idle(self) -> bool:
        return self._core.state is not State.OPEN

    def tick(self, now: float) -> bool:
        self._allowed = _BYTES_PER_TICK
        if now > self._ping_due:
            self._ping(now, _PONG_SECONDS)
        return now < self._answer_due

    def _ping(self, now: float, patience: float) -> None:
        self._ping_due = now + _PING_SECONDS
        self._answer_due = min(self._answer_due, now + patience)
        if self._core.state is State.OPEN:
            self._core.send_ping(b"")
            self._write()

    def _write(self) -> None:
        chunks = self._core.data_to_send()
        if chunks and not self.transport.is_closing():
            self.transport.write(b"".join(chunks))
            # An empty chunk is the library's sign to end the connection.
            if not all(chunks):
                self.transport.close()

    def _on_frame(self, frame: Frame) -> None:
        if frame.opcode is Opcode.PONG and self._core.state is State.OPEN:
            self._answer_due = math.inf
        elif frame.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT):
            earlier = None if frame.opcode is Opcode.BINARY else self._fragments
            text = None if earlier is None else earlier + frame.data
            self._fragments = b"" if frame.fin else text
            if frame.fin and self._core.state is State.OPEN:
                (self._listener.on_message if self._listener else self._unread.append)(text)

    def _handshake(self, request: Request) -> None:
        response = self._core.accept(request)
        if response.status_code != 101:
            return self._core.send_response(response)
        self._response = response
        path, _, query = request.path.partition("?")
        scope = {
            "type": "websocket",
            "scheme": "ws",
            "server": get_local_addr(self.transport),
            "client": get_remote_addr(self.transport),
            "root_path": "",
            "path": unquote(path),
            "query_string": query.encode(errors="replace"),
            "headers": [
                (name.lower().encode(), value.encode("latin-1", "replace"))
                for name, value in request.headers.raw_items()
            ],
            "extensions": {EXTENSION: self},
        }
        task = asyncio.create_task(self._run_application(scope))
        self._server.tasks.add(task)
        return task.add_done_callback(self._server.tasks.discard)

    async def _run_application(self, scope: Scope) -> None:
        async def receive() -> Message:
            return {"type": "websocket.connect"}

        async def send(message: Message) -> None:
            self._answer_handshake(message["type"] == "websocket.accept")

        try:
            await self._app(scope, receive, send)
        finally:
            self._answer_handshake(False)
            if self._listener is None:
                self.close(1011)

    def _answer_handshake(self, accept: bool) -> None:
        if self._response and self._core.state is State.CONNECTING and not self._lost:
            self._core.send_response(self._response if accept else self._core.reject(403, ""))
            self._write()
        self._response = None
