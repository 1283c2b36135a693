"""The requests and responses about friends."""

from typing import Any, Literal

from pydantic import BaseModel

from hayya.club.core.player import Picture
from hayya.server.api.models import Body


class FriendSecret(Body):
    secret: str


class FriendSettings(Body):
    hidden: bool


class AskSeat(Body):
    seat: int


class NewChallenge(Body):
    friend: str
    seat: int | None = None


class RegularName(Body):
    name: str


class PlayAgain(Body):
    entropy: str | None = None


class FriendLink(BaseModel):
    url: str
    qr: str
    secret: str
    # How long it works.
    seconds: float
    local_only: bool


class PublicPlayer(BaseModel):
    # The same as `profile` on their seats.
    id: str
    name: str
    picture: Picture | None
    program: bool


class FriendInfo(PublicPlayer):
    online: bool
    since: float
    # The caller's, against this friend and as their partner.
    wins: int
    losses: int
    wins_together: int
    losses_together: int


class FriendRequest(PublicPlayer):
    at: float


class FriendsInfo(BaseModel):
    friends: list[FriendInfo]
    received: list[FriendRequest]
    sent: list[FriendRequest]
    # Whether the caller hides that they are online, and how many of their links still work.
    hidden: bool
    links: int


class RegularSeatInfo(BaseModel):
    # "reserved" is a banned member's.
    kind: Literal["open", "reserved", "person", "bot"]
    person: PublicPlayer | None
    bot: str | None


class TallyRow(BaseModel):
    # A partnership of one had a computer player, or someone who has left the club.
    players: list[PublicPlayer]
    with_computer: bool
    mine: bool
    wins: int
    losses: int


class RegularInfo(BaseModel):
    id: str
    name: str
    game: str
    rules: dict[str, Any]
    turn_seconds: float | None
    seats: list[RegularSeatInfo]
    # The caller's.
    seat: int
    # Its table that waits or is in play.
    table: str | None
    # The best first. A table for two has no partnerships.
    players: list[TallyRow]
    partnerships: list[TallyRow]


class RegularList(BaseModel):
    regular_tables: list[RegularInfo]


class RegularAtTable(BaseModel):
    regular_table: RegularInfo | None


class FriendsSummary(BaseModel):
    regular_tables: list[RegularInfo]
    has_friends: bool
    # In unrated matches with other people.
    wins: int
    losses: int
    # The caller has something to lose, and no recovery code.
    needs_recovery_code: bool
