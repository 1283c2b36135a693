"""A player's notifications, the kinds that they want, and their device's push subscription."""

from fastapi import APIRouter, Request

from hayya.club.club import Club
from hayya.club.players.model import Session
from hayya.server.api.auth import Caller, ClubDependency, CurrentSession, address, authorize
from hayya.server.api.links import own_address
from hayya.server.api.notifications.models import (
    KindChanges,
    NewSubscription,
    NotificationList,
    NotificationSettings,
    PushStatus,
    PushTest,
    SeenNotifications,
    notification_list,
)

router = APIRouter(prefix="/api/me")


@router.get("/notifications")
async def list_notifications(club: ClubDependency, caller: Caller) -> NotificationList:
    return notification_list(await club.notifications.all_of(caller))


@router.post("/notifications/seen")
async def mark_notifications_seen(
    club: ClubDependency, caller: Caller, body: SeenNotifications
) -> NotificationList:
    club.limits.account_changes_by_player.consume(caller.id)
    await club.notifications.mark_seen(caller, body.ids)
    return notification_list(await club.notifications.all_of(caller))


@router.get("/notifications/settings")
async def notification_settings(club: ClubDependency, caller: Caller) -> NotificationSettings:
    return NotificationSettings(kinds=await club.notifications.kinds(caller))


@router.patch("/notifications/settings")
async def change_notification_settings(
    club: ClubDependency, caller: Caller, body: KindChanges
) -> NotificationSettings:
    club.limits.account_changes_by_player.consume(caller.id)
    await club.notifications.set_kinds(caller, body.kinds)
    return NotificationSettings(kinds=await club.notifications.kinds(caller))


@router.get("/push", include_in_schema=False)
async def push_status(club: ClubDependency, session: CurrentSession) -> PushStatus:
    return await _status(club, session)


@router.post("/push", include_in_schema=False)
async def subscribe(
    club: ClubDependency, session: CurrentSession, request: Request, body: NewSubscription
) -> PushStatus:
    await authorize(club, session, has_link=False)
    club.limits.account_changes_by_player.consume(session.player.id)
    await club.subscriptions.subscribe(
        session,
        endpoint=body.endpoint,
        p256dh=body.keys.p256dh,
        auth=body.keys.auth,
        language=body.language,
        # A browser subscribes only over HTTPS, even if an untrusted proxy hides that.
        origin=f"https://{own_address(request)[0].partition('://')[2]}",
    )
    return await _status(club, session)


@router.delete("/push", include_in_schema=False)
async def unsubscribe(club: ClubDependency, session: CurrentSession) -> PushStatus:
    club.limits.account_changes_by_player.consume(session.player.id)
    await club.subscriptions.unsubscribe(session)
    return await _status(club, session)


@router.post("/push/test", include_in_schema=False)
async def send_test_push(
    club: ClubDependency, session: CurrentSession, request: Request
) -> PushTest:
    await authorize(club, session, has_link=False)
    return PushTest(outcome=await club.subscriptions.send_test(session, address(request)))


async def _status(club: Club, session: Session) -> PushStatus:
    found = await club.subscriptions.of(session)
    return PushStatus(
        key=await club.subscriptions.public_key(),
        endpoint=found.endpoint if found else None,
        language=found.language if found else None,
    )
