"""Friends and regular tables as one caller may see them. Players' own ids stay on the server."""

from collections.abc import Container, Iterable
from functools import lru_cache
from typing import Any

from hayya.club.club import Club
from hayya.club.core.names import shown_name
from hayya.club.core.player import Player
from hayya.club.friends.model import FriendList, RegularSeat, RegularTable, Score
from hayya.club.friends.scores import Tally
from hayya.club.players.public_id import profile_id
from hayya.server.api.friends.models import (
    FriendInfo,
    FriendRequest,
    FriendsInfo,
    PublicPlayer,
    RegularInfo,
    RegularSeatInfo,
    TallyRow,
)


def public_player(player: Player) -> PublicPlayer:
    return PublicPlayer(**_person(player))


def friends_info(found: FriendList, online: Container[str]) -> FriendsInfo:
    friends = [
        FriendInfo(
            **_person(each.player),
            online=each.player.id in online,
            since=each.since,
            wins=each.against.wins,
            losses=each.against.losses,
            wins_together=each.together.wins,
            losses_together=each.together.losses,
        )
        for each in found.friends
    ]
    received, sent = (
        [FriendRequest(**_person(each.player), at=each.at) for each in requests]
        for requests in (found.received, found.sent)
    )
    return FriendsInfo(
        friends=friends, received=received, sent=sent, hidden=found.hidden, links=found.links
    )


async def regular_infos(
    club: Club, caller: Player, regulars: list[RegularTable]
) -> list[RegularInfo]:
    tallies = await club.friends.scores.tallies([each.id for each in regulars])
    return [_regular(each, tallies[each.id], caller) for each in regulars]


def _regular(regular: RegularTable, tally: Tally, caller: Player) -> RegularInfo:
    def row(players: Iterable[Player], with_computer: bool, score: Score) -> TallyRow:
        return TallyRow(
            players=list(map(public_player, players)),
            with_computer=with_computer,
            mine=any(each.id == caller.id for each in players),
            wins=score.wins,
            losses=score.losses,
        )

    sides = tally.partnerships if len(regular.seats) > 2 else []
    return RegularInfo(
        id=regular.id,
        name=regular.name,
        game=regular.game,
        rules=regular.rules,
        turn_seconds=regular.turn_seconds,
        seats=list(map(_seat, regular.seats)),
        seat=regular.seat_of(caller.id) or 0,
        table=regular.table,
        players=[row([player], False, score) for player, score in tally.players],
        partnerships=[row(side.players, side.with_computer, score) for side, score in sides],
    )


def _seat(seat: RegularSeat) -> RegularSeatInfo:
    return RegularSeatInfo(
        kind="person"
        if seat.player
        else "reserved"
        if seat.owner
        else "bot"
        if seat.bot
        else "open",
        person=public_player(seat.player) if seat.player else None,
        bot=seat.bot,
    )


# Checking a name for look-alikes takes most of a list's time.
@lru_cache(20_000)
def _person(player: Player) -> dict[str, Any]:
    return {
        "id": profile_id(player.id),
        "name": shown_name(player),
        "picture": player.picture,
        "program": player.program,
    }
