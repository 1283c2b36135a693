"""The requests and responses about a player."""

from typing import Literal

from pydantic import BaseModel

from hayya.club.core.player import Picture
from hayya.server.api.models import Body
from hayya.server.api.table.models import TableSummary


class NewGuest(Body):
    name: str | None = None
    # The secret of an invitation's link.
    invitation: str | None = None
    # Marks the guest as a program. It cannot be changed later.
    bot: bool = False


class PlayerChanges(Body):
    """What is left out stays as it is. A null picture removes it."""

    name: str | None = None
    picture: Picture | None = None


class InvitationSecret(Body):
    invitation: str


class SignIn(Body):
    """Either the secret of a link, or a recovery code."""

    link: str | None = None
    code: str | None = None
    # Must be true on a device that is another player, who is then signed out.
    replace: bool = False


class BlockSeat(Body):
    seat: int
    blocked: bool = True


class Guest(BaseModel):
    token: str
    name: str


class Commitment(BaseModel):
    commitment: str


class PlayerInfo(BaseModel):
    name: str
    picture: Picture | None


class Me(BaseModel):
    player: PlayerInfo | None
    tables: list[TableSummary]
    # Why the caller cannot play, if they cannot.
    barred: Literal["banned", "invitation_only"] | None
    administrator: bool


class SignInPreview(BaseModel):
    # Whom the link or code signs in, and whom this device would cease to be.
    name: str
    replaces: str | None


class DeviceLink(BaseModel):
    url: str
    qr: str
    # How long it works.
    seconds: float
    local_only: bool


class RecoveryCode(BaseModel):
    code: str


class DeviceInfo(BaseModel):
    id: str
    # Empty unless it is a known browser.
    label: str
    created: float
    # To within six hours.
    seen: float
    current: bool


class BlockInfo(BaseModel):
    id: str
    name: str


class Account(BaseModel):
    name: str
    picture: Picture | None
    program: bool
    created: float
    banned: bool
    # When the recovery code was made.
    recovery: float | None
    devices: list[DeviceInfo]
    blocks: list[BlockInfo]


class Deleted(BaseModel):
    deleted: bool


class ClubInfo(BaseModel):
    # Null until the host names the club.
    name: str | None
    games: list[str]
    bots: list[str]
    default_bot: str
