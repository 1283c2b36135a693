"""Listening on a port, and running the application there."""

import errno
import os
import socket
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI

LARGEST_MESSAGE = 1024


class CannotListen(Exception):
    """One line for the host, on what is wrong with the address."""


def listen(host: str, port: int) -> socket.socket:
    """Bind before anything else starts, so that a busy port is one line and not a traceback."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotListen(f"Port {port} is in use. Choose another with --port.") from None
        why = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise CannotListen(f"Cannot listen on {host}, port {port}: {why}.") from None
    except (TypeError, UnicodeError):
        raise CannotListen(f"Cannot listen on {host!r}: it is not a host name.") from None


def serve(
    app: FastAPI, listener: socket.socket, proxies: list[str], ready: Callable[[], None]
) -> None:
    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            if self.started:
                ready()

    config = uvicorn.Config(
        app,
        # A request's path holds a table's link, which is its key.
        access_log=False,
        log_level="warning",
        server_header=False,
        # Anyone else could name a new address for each request, and slip every limit.
        forwarded_allow_ips=proxies,
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        # Compression would cost each socket far more memory than its tables do.
        ws_per_message_deflate=False,
        timeout_keep_alive=65,
        timeout_graceful_shutdown=3,
    )
    Server(config).run([listener])
