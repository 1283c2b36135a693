"""A phone: one HTTP connection and one WebSocket.

It speaks both itself, as little as it must. The server's core may be a twin of this one, which
then runs the slower the more thousands of phones have to do.
"""

import asyncio
import base64
import json
import secrets
import time
from collections.abc import Callable
from typing import Any, cast

# The server closes an idle connection soon after this.
_IDLE_SECONDS = 60
_TEXT, _PING, _PONG = 0x81, 0x89, 0x8A


class Refused(Exception):
    pass


class _Line(asyncio.Protocol):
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


class _Socket(_Line):
    """RFC 6455, for a server whose messages are single frames of under 64 kB."""

    def __init__(self, hear: Callable[[bytes], None]) -> None:
        self._hear = hear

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
                self._hear(payload)
            elif kind == _PING:
                # A mask of zeros leaves the payload as it is.
                self.transport.write(bytes([_PONG, 0x80 | size, 0, 0, 0, 0]) + payload)
        self._unread = unread


class Phone:
    def __init__(self, port: int, number: int = 0) -> None:
        self._port = port
        # A hundred to a loopback address, as in a café, so the club's usual limits apply.
        self._address = (f"127.1.{number // 100 // 250}.{1 + number // 100 % 250}", 0)
        self._line: _Line | None = None
        self._socket: _Line | None = None
        self._asked = 0.0
        self.token = ""

    async def ask(self, method: str, path: str, body: object = None) -> bytes:
        if self._line is None or time.monotonic() > self._asked + _IDLE_SECONDS:
            self._line = await self._connect(_Line())
        self._asked = time.monotonic()
        text = "" if body is None else json.dumps(body)
        return await self._line.send(
            f"{self._head(method, path)}Content-Type: application/json\r\n"
            f"Content-Length: {len(text)}\r\n\r\n{text}"
        )

    async def get(self, path: str) -> Any:
        return json.loads(await self.ask("GET", path))

    async def post(self, path: str, **body: object) -> Any:
        return json.loads(await self.ask("POST", path, body))

    async def sign_up(self) -> None:
        self.token = (await self.post("/guests"))["token"]

    async def watch(self, table_id: str, hear: Callable[[bytes], None]) -> None:
        self._socket = await self._connect(_Socket(hear))
        key = base64.b64encode(secrets.token_bytes(16)).decode()
        await self._socket.send(
            f"{self._head('GET', f'/tables/{table_id}/stream')}Connection: Upgrade\r\n"
            f"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {key}\r\n\r\n"
        )

    def hang_up(self) -> None:
        for line in filter(None, (self._line, self._socket)):
            line.transport.abort()

    async def _connect(self, line: _Line) -> _Line:
        loop = asyncio.get_running_loop()
        await loop.create_connection(
            lambda: line, "127.0.0.1", self._port, local_addr=self._address
        )
        return line

    def _head(self, method: str, path: str) -> str:
        token = f"Authorization: Bearer {self.token}\r\n" if self.token else ""
        return f"{method} /api{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{token}"
