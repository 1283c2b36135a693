"""Times and logs each request by its route's template. Its path would hold a table's key."""

import asyncio
import logging
from contextlib import suppress
from time import perf_counter

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hayya.server.api.errors import SERVER_ERROR, error_response, stopping
from hayya.server.runtime.logs import fields
from hayya.server.runtime.metrics import Metrics

log = logging.getLogger(__name__)

# A caller must not be able to invent labels.
_METHODS = frozenset(["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"])


class RequestMetrics:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif scope["server"] and scope["server"][1] == self._metrics.port:
            await self._metrics.serve(scope, receive, send)
        elif scope["type"] == "http":
            await self._request(scope, receive, send)
        else:
            await self._socket(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, status = perf_counter(), 0

        async def send_recording_status(message: Message) -> None:
            nonlocal status
            status = status or message["status"]
            await send(message)

        try:
            await self._app(scope, receive, send_recording_status)
        except asyncio.CancelledError:
            # The server is stopping, and can wait for this request no longer.
            if not status:
                await stopping()(scope, receive, send_recording_status)
        except Exception:
            log.exception("A request failed.", extra=fields(route=_route(scope)))
            if not status:
                answer = error_response(500, SERVER_ERROR.code, SERVER_ERROR.message)
                await answer(scope, receive, send_recording_status)
        seconds, route = perf_counter() - began, _route(scope)
        method = scope["method"] if scope["method"] in _METHODS else "other"
        self._metrics.request(method, route, status, seconds)
        if log.isEnabledFor(logging.DEBUG):
            about = fields(method=method, route=route, status=status, seconds=round(seconds, 4))
            log.debug("Request.", extra=about)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            # Only a server that is stopping cancels one, and that is no fault.
            with suppress(asyncio.CancelledError):
                await self._app(scope, receive, send)
        except Exception:
            log.exception("A socket failed.", extra=fields(route=_route(scope)))
        log.debug("Socket opened.", extra=fields(route=_route(scope)))


def _route(scope: Scope) -> str:
    """A request that a guard refused has none."""
    return getattr(scope.get("route"), "path", "none")
