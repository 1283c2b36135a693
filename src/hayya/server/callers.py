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


def address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


async def visitor(connection: HTTPConnection) -> Player | None:
    """The caller, if there is one. A wrong bearer token is refused; an old cookie is ignored."""
    club = await the_club(connection)
    header = connection.headers.get("authorization", "")
    bearer = header[:7].lower() == "bearer "
    token = header[7:].strip() if bearer else connection.cookies.get(COOKIE)
    found = await club.players.find(token) if token else None
    # The player's own limit comes first, so that one phone cannot use up a whole café's.
    if found:
        club.limits.requests_by_player.spend(found.id)
    club.limits.requests_by_address.spend(address(connection))
    if bearer and found is None:
        raise Stranger("bad_token", "This club does not know that token.")
    return found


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
