"""Uvicorn's HTTP protocol, with the limits and timeouts that it leaves to a proxy."""

import asyncio
import socket
import time
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from hayya.server.api.errors import error_response
from hayya.server.runtime.connections import Connections

MAX_HEAD_BYTES = 32_768
# Routes take far less. This bounds what they never read, such as a GET's body or trailers.
_MAX_BODY_BYTES = 1_000_000
_MAX_PIPELINED = 100
# From a connection's opening or a request's first byte, until the request's last.
REQUEST_SECONDS = 30.0
KEEP_ALIVE_SECONDS = 65
# After a refusal, input is discarded this long. Closing at once would reset the connection, and
# the client might never read the response.
_LINGER_SECONDS = 5.0


class HttpProtocol(HttpToolsProtocol):
    def __init__(self, tracker: Connections, **options: Any) -> None:
        super().__init__(**options)
        self._tracker = tracker
        self._in_head, self._allowed = True, MAX_HEAD_BYTES
        self._stopped_reading = False
        # By when the request must be whole, or None between requests.
        self._request_due: float | None = time.monotonic() + REQUEST_SECONDS
        self._answered = time.monotonic()
        self._unanswered: list[RequestResponseCycle] = []

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # Only uvloop does this by itself for a socket that it is handed.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if not self._tracker.add(self):
            self._refuse(
                429, "too_many_sockets", "Too many connections are open. Close some first."
            )
            transport.close()

    def connection_lost(self, exc: Exception | None) -> None:
        self._tracker.remove(self)
        # Uvicorn tells only the last of several pipelined requests.
        for cycle in self._unanswered:
            cycle.disconnected = True
        super().connection_lost(exc)

    def handle_websocket_upgrade(self) -> None:
        self._tracker.remove(self)
        self._stopped_reading = True
        super().handle_websocket_upgrade()

    def data_received(self, data: bytes) -> None:
        while data and not self._stopped_reading and not self.transport.is_closing():
            if not self._allowed:
                return self._refuse_too_large()
            self._request_due = self._request_due or time.monotonic() + REQUEST_SECONDS
            part, data = data[: self._allowed], data[self._allowed :]
            self._allowed -= len(part)
            super().data_received(part)
        return None

    def on_message_begin(self) -> None:
        self._request_due = self._request_due or time.monotonic() + REQUEST_SECONDS
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._in_head, self._allowed = False, _MAX_BODY_BYTES
        self._unanswered = [each for each in self._unanswered if not each.response_complete]
        if len(self._unanswered) >= _MAX_PIPELINED:
            self.transport.abort()
            # This stops the parser.
            raise ConnectionAbortedError
        super().on_headers_complete()
        if self.cycle:
            self._unanswered.append(self.cycle)

    def send_400_response(self, msg: str) -> None:
        if not self.transport.is_closing():
            super().send_400_response(msg)

    def on_message_complete(self) -> None:
        self._in_head, self._allowed, self._request_due = True, MAX_HEAD_BYTES, None
        super().on_message_complete()

    def on_response_complete(self) -> None:
        self._answered = time.monotonic()
        super().on_response_complete()

    def is_idle(self) -> bool:
        return self._request_due is not None or self.cycle is None or self.cycle.response_complete

    def tick(self, now: float) -> bool:
        if self._request_due is not None:
            return now < self._request_due
        return not self.is_idle() or now < self._answered + 2 * KEEP_ALIVE_SECONDS

    def _refuse_too_large(self) -> None:
        if not self._in_head:
            return self.transport.abort()
        message = f"A request's line and headers may have at most {MAX_HEAD_BYTES} bytes."
        self._refuse(431, "too_large", message)
        self._request_due = time.monotonic() + _LINGER_SECONDS
        return self.transport.write_eof()

    def _refuse(self, status: int, code: str, message: str) -> None:
        self._stopped_reading = True
        response = error_response(status, code, message)
        lines = [f"HTTP/1.1 {status} {HTTPStatus(status).phrase}".encode(), b"connection: close"]
        lines += [b": ".join(header) for header in response.raw_headers]
        self.transport.write(b"\r\n".join([*lines, b"", response.body]))
