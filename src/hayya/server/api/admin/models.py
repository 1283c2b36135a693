"""What the console sends and receives."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from hayya.club.admin.model import Administrator, Counts, LogEntry
from hayya.club.admin.service import MAX_INVITATION_DAYS, MAX_INVITATION_USES
from hayya.club.players.invitations import Invitation
from hayya.club.players.model import PlayerRecord
from hayya.server.api.models import Body


class AdminClaim(Body):
    secret: str
    # For a visitor, who becomes a guest.
    name: str | None = None


class ClubChanges(Body):
    # An empty name removes it.
    name: str | None = None
    invitation_only: bool | None = None


class NewInvitation(Body):
    uses: Annotated[int, Field(ge=1, le=MAX_INVITATION_USES)] = 1
    days: Annotated[float, Field(gt=0, le=MAX_INVITATION_DAYS)] = 7


class NewName(Body):
    name: str


class TableLink(Body):
    # Its id or its link.
    table: str


class SecretLink(BaseModel):
    url: str
    qr: str
    local_only: bool
    expires: float


class ConsoleInfo(BaseModel):
    # The caller's id.
    me: str
    name: str | None
    invitation_only: bool
    invitations: list[Invitation]
    administrators: list[Administrator]


class FoundPlayers(BaseModel):
    players: list[PlayerRecord]
    more: bool


class AdminLogPage(BaseModel):
    entries: list[LogEntry]
    more: bool


class BackupInfo(BaseModel):
    name: str
    made: float
    bytes: int
    manual: bool


class BackupsInfo(BaseModel):
    # The latest first.
    files: list[BackupInfo]
    making: bool
    scheduled_failed: bool
    manual_failed: bool


class HealthInfo(BaseModel):
    """Of the server that answers."""

    status: Literal["ok", "read_only", "no_notifications", "unreachable"]
    version: str
    counts: Counts
    # Null if this server has no folder for them.
    backups: BackupsInfo | None
