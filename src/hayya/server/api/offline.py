"""The route by which a browser hands in a match that it played without the club."""

from fastapi import APIRouter, Request

from hayya.server.api.auth import Caller, ClubDependency, address
from hayya.server.api.lobby import TableId

router = APIRouter(prefix="/api")


@router.post("/me/offline-matches", include_in_schema=False)
async def add_offline_match(club: ClubDependency, caller: Caller, request: Request) -> TableId:
    table = await club.offline_matches.add(await request.body(), caller, address(request))
    return TableId(id=table.id)
