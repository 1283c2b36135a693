"""What every request passes before any route sees it, and the headers on every response."""

import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hayya.club.reviews.imports import MAX_IMPORT_BYTES
from hayya.server.api.errors import error_response

MAX_BODY_BYTES = 16_384
_MAX_LIST_BYTES = 100_000

_CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:;"
    " connect-src 'self'{sockets}; manifest-src 'self'; base-uri 'none'; form-action 'self';"
    " frame-ancestors 'none'"
)
# A policy cannot name an IPv6 address.
_HOST = re.compile(r"[a-zA-Z0-9.-]{1,253}(:[0-9]{1,5})?")
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    # A table's link is its key, so it must not travel to other sites.
    (b"referrer-policy", b"same-origin"),
]


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and _cross_origin(Headers(scope=scope)):
            await send({"type": "websocket.close", "code": 1008})
        elif scope["type"] == "http":
            await self._request(scope, receive, _with_headers(send, scope))
        else:
            await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] in ("GET", "HEAD"):
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        limit = _body_limit(scope["path"])
        answer: ASGIApp = self._app
        if _cross_origin(headers):
            answer = error_response(
                403, "bad_origin", "Pages of other sites may not use this club."
            )
        elif (body := await _read_body(headers, receive, limit)) is None:
            answer = _too_large(limit)
        else:
            receive = _replaying(body, receive)
        return await answer(scope, receive, send)


def _body_limit(path: str) -> int:
    if path in ("/api/records", "/api/me/offline-matches"):
        return MAX_IMPORT_BYTES
    return _MAX_LIST_BYTES if path.endswith(("/entrants", "/entrants/preview")) else MAX_BODY_BYTES


def _cross_origin(headers: Headers) -> bool:
    """Browsers name the page's origin. Programs name none, and have no cookie to abuse."""
    if (origin := headers.get("origin")) is None:
        return headers.get("sec-fetch-site") in ("cross-site", "same-site")
    try:
        return urlsplit(origin).netloc.lower() != headers.get("host", "").lower()
    except ValueError:
        return True


def _too_large(limit: int) -> Response:
    response = error_response(413, "too_large", f"A body may have at most {limit} bytes.")
    response.headers["connection"] = "close"
    return response


async def _read_body(headers: Headers, receive: Receive, limit: int) -> bytes | None:
    """The whole body, or None as soon as it proves too large."""
    if int(headers.get("content-length", 0)) > limit:
        return None
    body = b""
    while True:
        message = await receive()
        body += bytes(message.get("body", b""))
        if len(body) > limit or message["type"] == "http.disconnect":
            return None
        if not message.get("more_body"):
            return body


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def _with_headers(send: Send, scope: Scope) -> Send:
    extra, sockets = [*_HEADERS], ""
    if scope["path"].startswith("/api/"):
        extra.append((b"cache-control", b"no-store"))
    elif _HOST.fullmatch(host := Headers(scope=scope).get("host", "")):
        # Safari before 15.4 does not count a site's own WebSockets as 'self'.
        sockets = f" ws://{host} wss://{host}"
    policy = _CONTENT_SECURITY_POLICY.format(sockets=sockets)
    extra.append((b"content-security-policy", policy.encode()))

    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", ()), *extra]
        await send(message)

    return send_with_headers
