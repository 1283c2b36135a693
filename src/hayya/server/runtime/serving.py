"""Listening on a port, and running the application there."""

import asyncio
import errno
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import FrameType

import uvicorn
from fastapi import FastAPI

from hayya.server.runtime import gc_tuning
from hayya.server.runtime.connections import Connections
from hayya.server.runtime.http_limits import KEEP_ALIVE_SECONDS, HttpProtocol
from hayya.server.runtime.websocket import WebSocketProtocol

log = logging.getLogger(__name__)

# On a stop, requests in flight get the first of these, and everything together the second.
_GRACE_SECONDS = 3
_LAST_SECONDS = 10


class CannotListen(Exception):
    """One line for the host, on what is wrong with the address."""


def listen(host: str, port: int, option: str = "--port") -> socket.socket:
    """Bind before anything else starts, so that a busy port is one line and not a traceback."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotListen(f"Port {port} is in use. Choose another with {option}.") from None
        why = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise CannotListen(f"Cannot listen on {host}, port {port}: {why}.") from None
    except (TypeError, UnicodeError):
        raise CannotListen(f"Cannot listen on {host!r}: it is not a host name.") from None


def allow_many_files() -> int | None:
    """Each socket is a file, and the usual soft limit of 1,024 would hold about 120 tables."""
    if sys.platform == "win32":
        return None
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS reports no hard limit, and then refuses more than the last of these.
    for wanted in (hard, 65_536, 10_240):
        with suppress(ValueError, OSError):
            if wanted > soft >= 0:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return wanted
    return soft


def serve(
    app: FastAPI, listeners: list[socket.socket], proxies: list[str], ready: Callable[[], None]
) -> None:
    """Until SIGTERM or Ctrl-C. Sockets are then closed with 1012, and requests finished."""

    connections = app.state.connections = Connections(proxies, allow_many_files())

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            if self.started:
                # The loop holds a task only weakly.
                self.tasks = gc_tuning.start(connections), asyncio.create_task(connections.sweep())
                ready()

        def handle_exit(self, sig: int, frame: FrameType | None) -> None:
            # Uvicorn's own would die of the signal afterwards, and at a second skip the closing.
            self.should_exit = app.state.stopping = True

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            log.info("Stopping.")
            last_resort = threading.Timer(_LAST_SECONDS, _give_up)
            last_resort.daemon = True
            last_resort.start()
            await super().shutdown(sockets)

    config = uvicorn.Config(
        app,
        # A request's path holds a table's link, which is its key.
        access_log=False,
        log_config=None,
        log_level="warning",
        lifespan="on",
        server_header=False,
        # Anyone else could name a new address for each request, and avoid every limit.
        forwarded_allow_ips=proxies,
        http=partial(HttpProtocol, connections),  # type: ignore[arg-type]
        ws=partial(WebSocketProtocol, connections),  # type: ignore[arg-type]
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=_GRACE_SECONDS,
    )
    server = Server(config)
    # Also before and after the loop, where a second Ctrl-C would interrupt the closing.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, server.handle_exit)
    server.run(listeners)


def _give_up() -> None:
    """A thread that waits for a frozen database cannot be interrupted."""
    log.error("Could not stop in %d seconds. Every acknowledged move is stored.", _LAST_SECONDS)
    os._exit(1)
