"""Authentication: a program with a bearer token, or a browser with a cookie."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from hayya.club.club import Club
from hayya.club.core.errors import Forbidden, Unauthenticated
from hayya.club.core.limits import address_key
from hayya.club.core.player import Player, unknown_token
from hayya.club.players.invitations import invitation_required
from hayya.club.players.model import Session
from hayya.server.api.cookies import cookie_token

# Whoever knows one of these ids has been given its link.
_LINKS = {"table_id", "tournament_id"}


async def get_club(connection: HTTPConnection) -> Club:
    club: Club = connection.app.state.club
    return club


def address(connection: HTTPConnection) -> str:
    return address_key(connection.client.host) if connection.client else ""


def token_of(connection: HTTPConnection) -> str | None:
    if (token := _bearer_token(connection)) is not None:
        return token
    return cookie_token(connection)


async def find_session(connection: HTTPConnection) -> Session | None:
    """The session of the request's token. This counts against no rate limit."""
    club: Club = connection.app.state.club
    return await club.sessions.find(token) if (token := token_of(connection)) else None


async def authorize(club: Club, found: Session | None, has_link: bool) -> Player | None:
    """Refuse banned players. A club by invitation shows visitors only tables whose id they have."""
    if found:
        if found.banned:
            raise Forbidden("banned", "The club's host has banned you.")
        return found.player
    if not has_link and await club.invitations.required():
        raise invitation_required()
    return None


def no_token() -> Unauthenticated:
    return Unauthenticated("no_token", "Make a guest with POST /api/guests, and send its token.")


async def optional_session(connection: HTTPConnection) -> Session | None:
    """The caller, banned or not. A wrong bearer token is refused; an old cookie is ignored."""
    club: Club = connection.app.state.club
    found = await find_session(connection)
    # The player's own limit comes first, so that one phone cannot use up a shared address's.
    if found:
        club.limits.requests_by_player.consume(found.player.id)
        club.friends.online.requested(found.player.id)
    club.limits.requests_by_address.consume(address(connection))
    if found is None and _bearer_token(connection) is not None:
        raise unknown_token()
    return found


async def session(connection: HTTPConnection) -> Session:
    if (found := await optional_session(connection)) is None:
        raise no_token()
    return found


async def visitor(connection: HTTPConnection) -> Player | None:
    found, has_link = (
        await optional_session(connection),
        not _LINKS.isdisjoint(connection.path_params),
    )
    return await authorize(connection.app.state.club, found, has_link)


async def player(connection: HTTPConnection) -> Player:
    found = await session(connection)
    await authorize(connection.app.state.club, found, has_link=False)
    return found.player


def _bearer_token(connection: HTTPConnection) -> str | None:
    header = connection.headers.get("authorization", "")
    return header[7:].strip() if header[:7].lower() == "bearer " else None


ClubDependency = Annotated[Club, Depends(get_club)]
Visitor = Annotated[Player | None, Depends(visitor)]
Caller = Annotated[Player, Depends(player)]
# These two admit banned players, who may still manage their own account.
OptionalSession = Annotated[Session | None, Depends(optional_session)]
CurrentSession = Annotated[Session, Depends(session)]
