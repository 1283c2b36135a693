"""The route for a move. Most requests are moves, so it does without FastAPI's dependencies."""

from functools import partial

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.routing import Route

from hayya.club import play
from hayya.server.callers import player, the_club
from hayya.server.models import NewMove
from hayya.server.tables import changed


async def _move(request: Request) -> Response:
    caller = await player(request)
    # As on the other routes, a body of any other type is not read.
    is_json = request.headers.get("content-type", "").partition(";")[0].lower().endswith("json")
    try:
        body = NewMove.model_validate_json(await request.body() if is_json else b"")
    except ValidationError as error:
        faults = [{**each, "loc": ("body", *each["loc"])} for each in error.errors()]
        raise RequestValidationError(faults) from None
    change = partial(play.move, player=caller, seq=body.seq, text=body.move)
    return await changed(await the_club(request), request.path_params["table_id"], caller, change)


route = Route("/api/tables/{table_id}/moves", _move, methods=["POST"])
