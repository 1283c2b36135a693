"""A phone: one HTTP connection and one socket. Light enough for thousands to share a core."""

import asyncio
import json
import time
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

# The server closes an idle connection soon after this.
_IDLE_SECONDS = 50


class Refused(Exception):
    pass


class Phone:
    def __init__(self, port: int, number: int = 0) -> None:
        self._port = port
        # A hundred to a loopback address, as in a café, so the club's usual limits apply.
        self._address = (f"127.1.{number // 100 // 250}.{1 + number // 100 % 250}", 0)
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._asked = 0.0
        self.token = ""

    async def ask(self, method: str, path: str, body: object = None) -> bytes:
        if self._streams is None or time.monotonic() > self._asked + _IDLE_SECONDS:
            self.hang_up()
            self._streams = await asyncio.open_connection(
                "127.0.0.1", self._port, local_addr=self._address
            )
        self._asked = time.monotonic()
        reader, writer = self._streams
        text = "" if body is None else json.dumps(body)
        token = f"Authorization: Bearer {self.token}\r\n" if self.token else ""
        writer.write(
            f"{method} /api{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{token}"
            f"Content-Type: application/json\r\nContent-Length: {len(text)}\r\n\r\n{text}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
        if not head.startswith(b"HTTP/1.1 200"):
            raise Refused(f"{path}: {answer.decode()}")
        return answer

    async def get(self, path: str) -> Any:
        return json.loads(await self.ask("GET", path))

    async def post(self, path: str, **body: object) -> Any:
        return json.loads(await self.ask("POST", path, body))

    async def sign_up(self) -> None:
        self.token = (await self.post("/guests"))["token"]

    async def watch(self, table_id: str) -> ClientConnection:
        return await connect(
            f"ws://127.0.0.1:{self._port}/api/tables/{table_id}/stream",
            additional_headers={"Authorization": f"Bearer {self.token}"},
            local_addr=self._address,
            proxy=None,
            compression=None,
            ping_interval=None,
            open_timeout=60,
        )

    def hang_up(self) -> None:
        if self._streams:
            self._streams[1].close()
