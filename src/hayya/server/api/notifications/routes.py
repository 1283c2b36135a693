"""A player's notifications."""

from fastapi import APIRouter

from hayya.server.api.auth import Caller, ClubDependency
from hayya.server.api.notifications.models import NotificationList, notification_list

router = APIRouter(prefix="/api/me")


@router.get("/notifications")
async def list_notifications(club: ClubDependency, caller: Caller) -> NotificationList:
    return notification_list(await club.notifications.all_of(caller))
