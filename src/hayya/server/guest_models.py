"""The bodies and answers of the routes about a player."""

from pydantic import BaseModel

from hayya.server.models import Body, TableSummary


class NewGuest(Body):
    name: str | None = None


class NewName(Body):
    name: str


class Guest(BaseModel):
    token: str
    name: str


class Commitment(BaseModel):
    commitment: str


class PlayerInfo(BaseModel):
    name: str


class Me(BaseModel):
    player: PlayerInfo | None
    tables: list[TableSummary]


class ClubInfo(BaseModel):
    games: list[str]
    bots: list[str]
    default_bot: str
