"""An accepted WebSocket, as the routes see it. `runtime/websocket.py` implements it."""

from typing import Protocol

# Its key in the ASGI scope's extensions.
EXTENSION = "hayya.socket"


class Listener(Protocol):
    def on_message(self, text: bytes | None) -> None:
        """None for a binary message."""

    def on_writable(self) -> None: ...
    def on_close(self) -> None: ...


class Socket(Protocol):
    # False while the peer is behind with its reading.
    writable: bool

    def listen(self, listener: Listener) -> None: ...
    def send(self, *messages: bytes) -> None:
        """As text, in one write. Nothing happens on a socket that has closed."""

    def probe(self) -> None:
        """Ping the peer now, and drop it unless it answers soon."""

    def close(self, code: int, reason: str = "") -> None: ...
