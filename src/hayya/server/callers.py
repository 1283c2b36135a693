"""Who is asking: a program with a bearer token, or a browser with a cookie."""

from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from hayya.club.club import Club
from hayya.club.errors import Stranger
from hayya.club.table import Player

COOKIE = "hayya"
# The longest that browsers keep a cookie. Each visit to the home page starts it again.
_COOKIE_SECONDS = 400 * 24 * 3600


async def the_club(connection: HTTPConnection) -> Club:
    club: Club = connection.app.state.club
    return club


async def visitor(connection: HTTPConnection) -> Player | None:
    """The caller, if there is one. A wrong bearer token is refused; an old cookie is ignored."""
    players = (await the_club(connection)).players
    if (header := connection.headers.get("authorization")) and header[:7].lower() == "bearer ":
        if (found := await players.find(header[7:].strip())) is None:
            raise Stranger("bad_token", "This club does not know that token.")
        return found
    cookie = connection.cookies.get(COOKIE)
    return await players.find(cookie) if cookie else None


async def player(connection: HTTPConnection) -> Player:
    if (found := await visitor(connection)) is None:
        raise Stranger("no_token", "Make a guest with POST /api/guests, and send its token.")
    return found


def remember(request: Request, response: Response, token: str) -> None:
    secure = request.url.scheme == "https"
    response.set_cookie(COOKIE, token, _COOKIE_SECONDS, httponly=True, secure=secure)


TheClub = Annotated[Club, Depends(the_club)]
Visitor = Annotated[Player | None, Depends(visitor)]
Caller = Annotated[Player, Depends(player)]
