"""The route for a move. Most requests are moves, so it takes a short way through FastAPI."""

from functools import partial

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from hayya.club import play
from hayya.server.callers import player, the_club
from hayya.server.models import NewMove
from hayya.server.tables import changed


async def _move(request: Request) -> Response:
    caller = await player(request)
    # As on the other routes, a body of any other type is not read.
    is_json = request.headers.get("content-type", "").partition(";")[0].lower().endswith("json")
    # The guards have read the body, and hand it on in one piece.
    text = (await request.receive())["body"] if is_json else b""
    try:
        body = NewMove.model_validate_json(text)
    except ValidationError as error:
        faults = [{**each, "loc": ("body", *each["loc"])} for each in error.errors()]
        raise RequestValidationError(faults) from None
    change = partial(play.move, player=caller, seq=body.seq, text=body.move)
    return await changed(await the_club(request), request.path_params["table_id"], caller, change)


route = Route("/api/tables/{table_id}/moves", _move, methods=["POST"])


class Shortcut:
    """Answers a move before the router and its layers see it."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = scope.get("method") == "POST" and route.path_regex.fullmatch(scope["path"])
        if not found:
            return await self._app(scope, receive, send)
        scope["route"], scope["path_params"] = route, found.groupdict()
        request = Request(scope, receive)
        try:
            response = await _move(request)
        except Exception as error:
            handlers = request.app.exception_handlers
            handler = next(filter(None, map(handlers.get, type(error).__mro__)), None)
            if handler is None:
                raise
            response = await handler(request, error)
        return await response(scope, receive, send)
