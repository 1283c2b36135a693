"""Routes for friends and challenges."""

from dataclasses import asdict
from functools import partial

from fastapi import APIRouter, Request, Response

from hayya.club.club import Club
from hayya.club.core.player import Player
from hayya.club.friends.friendships import LINK_SECONDS
from hayya.club.table import challenges
from hayya.server.api.auth import Caller, ClubDependency, Visitor
from hayya.server.api.friends import models
from hayya.server.api.friends.models import FriendsInfo
from hayya.server.api.friends.serializers import friends_info, public_player, regular_infos
from hayya.server.api.links import link_to
from hayya.server.api.table.models import TableInfo
from hayya.server.api.table.serializers import change_table, table_response

router = APIRouter(prefix="/api")

# After this many unrated matches with people, a guest is reminded of the recovery code.
_REMINDER_MATCHES = 3


@router.get("/friends")
async def list_friends(club: ClubDependency, caller: Caller) -> FriendsInfo:
    return await _friends(club, caller)


@router.post("/friends")
async def add_friend(
    club: ClubDependency, caller: Caller, body: models.FriendSecret
) -> FriendsInfo:
    club.limits.account_changes_by_player.consume(caller.id)
    await club.friends.friendships.add_by_link(caller, body.secret)
    return await _friends(club, caller)


@router.patch("/friends")
async def change_friend_settings(
    club: ClubDependency, caller: Caller, body: models.FriendSettings
) -> FriendsInfo:
    club.limits.account_changes_by_player.consume(caller.id)
    await club.friends.friendships.set_hidden(caller, body.hidden)
    return await _friends(club, caller)


@router.post("/friends/link")
async def make_friend_link(
    club: ClubDependency, caller: Caller, request: Request
) -> models.FriendLink:
    club.limits.account_changes_by_player.consume(caller.id)
    secret = await club.friends.friendships.new_link(caller)
    # Browsers send no fragment, so neither a proxy's log nor a link's preview sees the secret.
    link = link_to(request, f"/friends/add#{secret}")
    return models.FriendLink(**asdict(link), secret=secret, seconds=LINK_SECONDS)


@router.delete("/friends/link")
async def revoke_friend_links(club: ClubDependency, caller: Caller) -> FriendsInfo:
    club.limits.account_changes_by_player.consume(caller.id)
    await club.friends.friendships.revoke_links(caller)
    return await _friends(club, caller)


@router.post("/friends/preview", include_in_schema=False)
async def preview_friend_link(
    club: ClubDependency, caller: Visitor, body: models.FriendSecret
) -> models.PublicPlayer:
    return public_player(await club.friends.friendships.link_owner(body.secret, caller))


@router.get("/friends/summary", include_in_schema=False)
async def summarise_friends(club: ClubDependency, caller: Caller) -> models.FriendsSummary:
    friends = club.friends
    regulars, totals = await friends.regular_tables.of(caller), await friends.scores.totals(caller)
    rated, unrated = totals.rated, totals.unrated
    played = rated.wins + rated.losses or unrated.wins + unrated.losses >= _REMINDER_MATCHES
    has_friends = await friends.friendships.has_any(caller)
    at_stake = played or regulars or has_friends
    return models.FriendsSummary(
        regular_tables=await regular_infos(club, caller, regulars),
        has_friends=has_friends,
        wins=unrated.wins,
        losses=unrated.losses,
        needs_recovery_code=bool(at_stake) and await club.devices.recovery_made(caller) is None,
    )


@router.delete("/friends/{friend_id}")
async def remove_friend(club: ClubDependency, caller: Caller, friend_id: str) -> FriendsInfo:
    club.limits.account_changes_by_player.consume(caller.id)
    await club.friends.remove(caller, friend_id)
    return await _friends(club, caller)


@router.post("/tables/{table_id}/friend")
async def request_friend(
    club: ClubDependency, caller: Caller, table_id: str, body: models.AskSeat
) -> FriendsInfo:
    table = (await club.rooms.visit(table_id, caller)).table
    await club.friends.friendships.ask(caller, table, body.seat)
    return await _friends(club, caller)


@router.post("/friends/requests/{friend_id}")
async def accept_friend(club: ClubDependency, caller: Caller, friend_id: str) -> FriendsInfo:
    club.limits.account_changes_by_player.consume(caller.id)
    await club.friends.friendships.accept(caller, friend_id)
    return await _friends(club, caller)


@router.delete("/friends/requests/{friend_id}")
async def drop_friend_request(club: ClubDependency, caller: Caller, friend_id: str) -> FriendsInfo:
    club.limits.account_changes_by_player.consume(caller.id)
    await club.friends.friendships.drop_request(caller, friend_id)
    return await _friends(club, caller)


@router.post("/tables/{table_id}/challenge", response_model=TableInfo)
async def challenge(
    club: ClubDependency, caller: Caller, table_id: str, body: models.NewChallenge
) -> Response:
    table = await club.friends.challenges.send(table_id, caller, body.friend, body.seat)
    return table_response(club, table, caller)


@router.delete("/tables/{table_id}/challenge/{seat}", response_model=TableInfo)
async def withdraw_challenge(
    club: ClubDependency, caller: Caller, table_id: str, seat: int
) -> Response:
    change = partial(challenges.withdraw, player=caller, seat=seat)
    return await change_table(club, table_id, caller, change)


async def _friends(club: Club, caller: Player) -> FriendsInfo:
    found = await club.friends.friendships.list_of(caller)
    return friends_info(found, await club.friends.online_in(found))
