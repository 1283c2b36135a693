"""Every failure as JSON with a stable code and a message for people."""

from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from hayya.club.core import errors
from hayya.games.errors import BadOption, IllegalMove, quote, reason_of
from hayya.server import pages
from hayya.server.api.models import ErrorInfo

_STATUS = {
    errors.Unauthenticated: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.Invalid: 422,
    errors.TooMany: 429,
    errors.Unavailable: 503,
}
SERVER_ERROR = ErrorInfo(
    code="server_error", message="The server failed. Its log says more.", data={}
)
_NOT_JSON = "The body must be a JSON object, sent as application/json."
_UNREADABLE = "The body is not UTF-8, is nested too deeply, or has an endless number."


def status_of(refusal: errors.Refusal) -> int:
    return _STATUS[type(refusal)]


def error_response(
    status: int, code: str, message: str, data: dict[str, str] | None = None
) -> JSONResponse:
    body = ErrorInfo(code=code, message=message, data=data or {})
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    if status in (429, 503):
        headers["Retry-After"] = body.data.get("seconds", "1")
    return JSONResponse(body.model_dump(), status, headers)


def describe_error(error: errors.Refusal | IllegalMove) -> tuple[int, ErrorInfo]:
    if isinstance(error, IllegalMove):
        return 422, ErrorInfo(code=error.code, message=str(error), data=reason_of(error).data)
    return status_of(error), ErrorInfo(code=error.code, message=error.message, data=error.data)


def stopping() -> JSONResponse:
    return error_response(503, "stopping", "This server is stopping. Try again.")


def install(app: FastAPI) -> None:
    @app.exception_handler(errors.Refusal)
    @app.exception_handler(IllegalMove)
    async def refusal(request: Request, error: errors.Refusal | IllegalMove) -> JSONResponse:
        status, info = describe_error(error)
        return error_response(status, info.code, info.message, info.data)

    @app.exception_handler(BadOption)
    async def bad_option(request: Request, error: BadOption) -> JSONResponse:
        return error_response(422, "bad_option", f"{error}.")

    @app.exception_handler(RequestValidationError)
    async def bad_request(request: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            message = f"{_NOT_JSON} Reading it failed: {first['ctx']['error']}."
        elif first["type"] == "string_unicode":
            message = "The body has half of a character: a surrogate without its pair."
        elif len(first["loc"]) == 1:
            message = _NOT_JSON
        else:
            message = f"{quote('.'.join(map(str, first['loc'][1:])))}: {first['msg']}."
        return error_response(422, "bad_request", message)

    @app.exception_handler(HTTPException)
    async def http_error(request: Request, error: HTTPException) -> Response:
        # A browser is never shown JSON in place of a page.
        if error.status_code == 404 and pages.wants_page(request):
            return await pages.page_response(request, found=False)
        # FastAPI's answer to a body that is not UTF-8, or that its parser gives up on.
        if error.status_code == 400:
            return error_response(422, "bad_request", _UNREADABLE)
        # The pages' route matches every path, so a misspelt one looks like a wrong method.
        if request.scope.get("endpoint") is pages.page and request.url.path.startswith("/api/"):
            error = HTTPException(404)
        code = HTTPStatus(error.status_code).name.lower()
        response = error_response(error.status_code, code, f"{error.detail}.")
        response.headers.update(error.headers or {})
        return response
