"""A simulated phone: one HTTP connection and one WebSocket.

It has minimal clients of its own. The server's core may be a hyperthread of this one, and then
slows down as the clients do more.
"""

import asyncio
import base64
import json
import secrets
import time
from collections.abc import Callable
from typing import Any, TypeVar, cast

# The server closes an idle connection soon after this.
_IDLE_SECONDS = 60
_TEXT, _PING, _PONG = 0x81, 0x89, 0x8A


class Refused(Exception):
    pass


class _Http(asyncio.Protocol):
    """HTTP/1.1, one request at a time."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._unread = b""

    def send(self, request: str) -> asyncio.Future[bytes]:
        self._answer: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()
        self.transport.write(request.encode())
        return self._answer

    def data_received(self, data: bytes) -> None:
        self._unread += data
        head, whole, body = self._unread.partition(b"\r\n\r\n")
        if whole and head.startswith(b"HTTP/1.1 101"):
            self._answer.set_result(b"")
            self._unread = body
        elif whole and len(body) == int(head.partition(b"content-length:")[2].split()[0]):
            self._unread = b""
            if head.startswith(b"HTTP/1.1 200"):
                self._answer.set_result(body)
            else:
                self._answer.set_exception(Refused(body.decode()))

    def connection_lost(self, exc: Exception | None) -> None:
        if not self._answer.done():
            self._answer.set_exception(Refused("The server hung up."))


class _Socket(_Http):
    """RFC 6455, for a server whose messages are single frames of under 64 kB."""

    def __init__(self, on_message: Callable[[bytes], None]) -> None:
        self._on_message = on_message

    def send_text(self, text: bytes) -> None:
        """Under 126 bytes. A mask of zeros leaves the payload as it is."""
        self.transport.write(bytes([_TEXT, 0x80 | len(text), 0, 0, 0, 0]) + text)

    def data_received(self, data: bytes) -> None:
        if not self._answer.done():
            super().data_received(data)
            data = b""
        unread = self._unread + data
        while self._answer.done() and len(unread) >= 2:
            start, size = (4, int.from_bytes(unread[2:4])) if unread[1] == 126 else (2, unread[1])
            if len(unread) < start + size:
                break
            kind, payload, unread = unread[0], unread[start : start + size], unread[start + size :]
            if kind == _TEXT:
                self._on_message(payload)
            elif kind == _PING:
                self.transport.write(bytes([_PONG, 0x80 | size, 0, 0, 0, 0]) + payload)
        self._unread = unread


_C = TypeVar("_C", bound=_Http)


class Phone:
    def __init__(self, port: int, number: int = 0) -> None:
        self._port = port
        # A hundred to a loopback address, as in a café, so the club's usual limits apply.
        self._address = (f"127.1.{number // 100 // 250}.{1 + number // 100 % 250}", 0)
        self._http: _Http | None = None
        self._socket: _Socket | None = None
        self._friends: _Socket | None = None
        self._notifications: _Socket | None = None
        self._asked = 0.0
        self.token = ""

    async def ask(self, method: str, path: str, body: object = None) -> bytes:
        if self._http is None or time.monotonic() > self._asked + _IDLE_SECONDS:
            self._http = await self._connect(_Http())
        self._asked = time.monotonic()
        text = "" if body is None else json.dumps(body)
        return await self._http.send(
            f"{self._head(method, path)}Content-Type: application/json\r\n"
            f"Content-Length: {len(text)}\r\n\r\n{text}"
        )

    async def get(self, path: str) -> Any:
        return json.loads(await self.ask("GET", path))

    async def post(self, path: str, **body: object) -> Any:
        return json.loads(await self.ask("POST", path, body))

    async def sign_up(self) -> None:
        self.token = (await self.post("/guests"))["token"]

    async def watch(self, table_id: str, on_message: Callable[[bytes], None]) -> None:
        self._socket = await self._open(f"/tables/{table_id}/stream", on_message)

    async def watch_friends(self, on_message: Callable[[bytes], None]) -> None:
        self._friends = await self._open("/friends/stream", on_message)

    async def watch_notifications(self) -> None:
        self._notifications = await self._open("/me/notifications/stream", lambda message: None)

    def send(self, message: object) -> None:
        assert self._socket
        self._socket.send_text(json.dumps(message).encode())

    def disconnect(self) -> None:
        sockets = self._socket, self._friends, self._notifications
        for connection in filter(None, (self._http, *sockets)):
            connection.transport.abort()
        self._http = self._socket = self._friends = self._notifications = None

    async def _open(self, path: str, on_message: Callable[[bytes], None]) -> _Socket:
        socket = await self._connect(_Socket(on_message))
        key = base64.b64encode(secrets.token_bytes(16)).decode()
        await socket.send(
            f"{self._head('GET', path)}Connection: Upgrade\r\n"
            f"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {key}\r\n\r\n"
        )
        return socket

    async def _connect(self, connection: _C) -> _C:
        loop = asyncio.get_running_loop()
        await loop.create_connection(
            lambda: connection, "127.0.0.1", self._port, local_addr=self._address
        )
        return connection

    def _head(self, method: str, path: str) -> str:
        token = f"Authorization: Bearer {self.token}\r\n" if self.token else ""
        return f"{method} /api{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{token}"
