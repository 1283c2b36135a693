"""Who is asking: a program with a bearer token, or a browser with a cookie."""

from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from hayya.club.club import Club
from hayya.club.door import uninvited
from hayya.club.errors import Forbidden, Stranger
from hayya.club.players import Bearer, unknown_token
from hayya.club.table import Player

COOKIE = "hayya"
# The longest that browsers keep a cookie. Each visit to the home page starts it again.
_COOKIE_SECONDS = 400 * 24 * 3600


async def the_club(connection: HTTPConnection) -> Club:
    club: Club = connection.app.state.club
    return club


def address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


async def identify(connection: HTTPConnection) -> Bearer | None:
    """Whose token this is. It counts against no limit."""
    club: Club = connection.app.state.club
    token = _bearer_token(connection)
    token = connection.cookies.get(COOKIE) if token is None else token
    return await club.players.find(token) if token else None


async def let_in(connection: HTTPConnection, found: Bearer | None) -> Player | None:
    """Refuses the banned, and in a club by invitation a stranger without a table's link."""
    if found:
        if found.banned:
            raise Forbidden("banned", "The club's host has banned you.")
        return found.player
    club: Club = connection.app.state.club
    if "table_id" not in connection.path_params and await club.accounts.door.invitation_only():
        raise uninvited()
    return None


async def any_bearer(connection: HTTPConnection) -> Bearer | None:
    """The caller, banned or not. A wrong bearer token is refused; an old cookie is ignored."""
    club: Club = connection.app.state.club
    found = await identify(connection)
    # The player's own limit comes first, so that one phone cannot use up a whole café's.
    if found:
        club.limits.requests_by_player.spend(found.player.id)
    club.limits.requests_by_address.spend(address(connection))
    if found is None and _bearer_token(connection) is not None:
        raise unknown_token()
    return found


async def bearer(connection: HTTPConnection) -> Bearer:
    if (found := await any_bearer(connection)) is None:
        raise Stranger("no_token", "Make a guest with POST /api/guests, and send its token.")
    return found


async def visitor(connection: HTTPConnection) -> Player | None:
    return await let_in(connection, await any_bearer(connection))


async def player(connection: HTTPConnection) -> Player:
    found = await bearer(connection)
    await let_in(connection, found)
    return found.player


def remember(request: Request, response: Response, token: str) -> None:
    secure = request.url.scheme == "https"
    response.set_cookie(COOKIE, token, _COOKIE_SECONDS, httponly=True, secure=secure)


def _bearer_token(connection: HTTPConnection) -> str | None:
    header = connection.headers.get("authorization", "")
    return header[7:].strip() if header[:7].lower() == "bearer " else None


TheClub = Annotated[Club, Depends(the_club)]
Visitor = Annotated[Player | None, Depends(visitor)]
Caller = Annotated[Player, Depends(player)]
# For a player's own account, which a ban does not take from them.
AnyBearer = Annotated[Bearer | None, Depends(any_bearer)]
Owner = Annotated[Bearer, Depends(bearer)]
