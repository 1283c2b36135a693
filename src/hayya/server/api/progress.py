"""The route of a player's progress page."""

from fastapi import APIRouter
from pydantic import BaseModel

from hayya.club.progress.summary import GameProgress
from hayya.server.api.auth import ClubDependency, Visitor

router = APIRouter(prefix="/api", include_in_schema=False)


class ProgressInfo(BaseModel):
    games: list[GameProgress]
    # By game, the tables whose review is still to come, the latest first.
    unreviewed: dict[str, list[str]]


@router.get("/me/progress")
async def show_progress(club: ClubDependency, caller: Visitor) -> ProgressInfo:
    if caller:
        club.limits.progress_by_player.consume(caller.id)
    overview = await club.progress.overview(caller)
    return ProgressInfo(games=overview.games, unreviewed=overview.unreviewed)
