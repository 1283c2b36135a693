"""Routes for regular tables."""

from fastapi import APIRouter, Response

from hayya.club.club import Club
from hayya.club.core.player import Player
from hayya.club.core.text import clean_entropy
from hayya.club.friends.model import RegularTable
from hayya.server.api.auth import Caller, ClubDependency
from hayya.server.api.friends import models
from hayya.server.api.friends.models import RegularInfo, RegularList
from hayya.server.api.friends.serializers import regular_infos
from hayya.server.api.table.models import TableInfo
from hayya.server.api.table.serializers import table_response

router = APIRouter(prefix="/api")


@router.get("/regular-tables")
async def list_regular_tables(club: ClubDependency, caller: Caller) -> RegularList:
    own = await club.friends.regular_tables.of(caller)
    return RegularList(regular_tables=await regular_infos(club, caller, own))


@router.get("/tables/{table_id}/regular")
async def show_regular_table(
    club: ClubDependency, caller: Caller, table_id: str
) -> models.RegularAtTable:
    table = (await club.rooms.visit(table_id, None)).table
    regular = await club.friends.regular_tables.at(caller, table)
    return models.RegularAtTable(
        regular_table=await _info(club, caller, regular) if regular else None
    )


@router.post("/tables/{table_id}/regular")
async def keep_table(
    club: ClubDependency, caller: Caller, table_id: str, body: models.RegularName
) -> RegularInfo:
    table = (await club.rooms.visit(table_id, caller)).table
    return await _info(
        club, caller, await club.friends.regular_tables.keep(caller, table, body.name)
    )


@router.patch("/regular-tables/{regular_id}")
async def rename_regular_table(
    club: ClubDependency, caller: Caller, regular_id: str, body: models.RegularName
) -> RegularInfo:
    club.limits.account_changes_by_player.consume(caller.id)
    renamed = await club.friends.regular_tables.rename(caller, regular_id, body.name)
    return await _info(club, caller, renamed)


@router.delete("/regular-tables/{regular_id}")
async def leave_regular_table(club: ClubDependency, caller: Caller, regular_id: str) -> RegularList:
    club.limits.account_changes_by_player.consume(caller.id)
    await club.friends.regular_tables.leave(caller, regular_id)
    return await list_regular_tables(club, caller)


@router.post("/regular-tables/{regular_id}/play", response_model=TableInfo)
async def play_again(
    club: ClubDependency, caller: Caller, regular_id: str, body: models.PlayAgain | None = None
) -> Response:
    club.limits.account_changes_by_player.consume(caller.id)
    entropy = clean_entropy(body.entropy if body else None)
    table = await club.friends.regular_tables.play_again(caller, regular_id, entropy)
    return table_response(club, table, caller)


async def _info(club: Club, caller: Player, regular: RegularTable) -> RegularInfo:
    return (await regular_infos(club, caller, [regular]))[0]
