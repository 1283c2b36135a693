"""The session cookie. Browsers share cookies among a host's ports, so each club names its own."""

from fastapi import Request, Response
from starlette.requests import HTTPConnection

# Release 1.0.0 used this name for every club.
_SHARED_NAME = "hayya"
# The longest that browsers keep a cookie. Each visit to the home page starts it again.
_SECONDS = 400 * 24 * 3600


def cookie_token(connection: HTTPConnection) -> str | None:
    return connection.cookies.get(_name(connection)) or connection.cookies.get(_SHARED_NAME)


async def set_session_cookie(request: Request, response: Response, token: str) -> None:
    secure = request.url.scheme == "https"
    response.set_cookie(_name(request), token, _SECONDS, httponly=True, secure=secure)
    # The same token stays under the shared name: a backup from 1.0.0 is restored with a new id.
    # One that this club does not know may be another club's.
    shared = request.cookies.get(_SHARED_NAME)
    if shared and shared != token and await request.app.state.club.sessions.find(shared):
        response.delete_cookie(_SHARED_NAME)


def delete_session_cookie(request: Request, response: Response) -> None:
    response.delete_cookie(_name(request))


def _name(connection: HTTPConnection) -> str:
    return f"{_SHARED_NAME}-{connection.app.state.club_id}"
