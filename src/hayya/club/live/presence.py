"""Tracks who is at a table. Servers share what they saw, and the outcome is stored on the seats."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from hayya.club.core.clock import STEP_SECONDS
from hayya.club.table.model import Table

Activity: TypeAlias = Literal["request", "polled", "connected", "dropped"]

# Someone without a socket counts as present for this long after their last request.
PRESENCE_SECONDS = 180.0
# A socket may be gone this long before the others are told, so that a reload goes unnoticed.
OFFLINE_SECONDS = 5.0
# How long after its last activity a player counts as offline. A page polls at least every 10 s.
_OFFLINE_AFTER = {"dropped": OFFLINE_SECONDS, "polled": 25.0}
# With several servers every visit is a write, so a player's requests are recorded only this often.
_SHARE_SECONDS = {"request": 30.0, "polled": 10.0}
_RENEW_SECONDS = PRESENCE_SECONDS / 2


@dataclass(frozen=True, slots=True)
class Visit:
    """A player's last activity, as one server saw it."""

    player: str
    activity: Activity
    seen: float


def shifted(visits: list[Visit], seconds: float) -> list[Visit]:
    return [replace(visit, seen=visit.seen + seconds) for visit in visits]


class PresenceTracker:
    """Its times are monotonic. Stored visits have wall-clock times, so `shifted` converts."""

    def __init__(self, now: float, shared: bool) -> None:
        self._opened = now
        self._shared = shared
        self._sockets: Counter[str] = Counter()
        self._own: dict[str, Visit] = {}
        self._unshared: dict[str, Visit] = {}
        self.elsewhere: list[Visit] = []
        # Until then `present` and `offline` do not change, unless there is new activity.
        self.valid_until = -math.inf

    def requested(self, player: str, now: float, polling: bool) -> None:
        last = self._own.get(player)
        # A polling page's other requests do not make it a client that may fall silent.
        polling = polling or (last is not None and last.activity == "polled")
        activity: Activity = "polled" if polling else "request"
        interval = _SHARE_SECONDS[activity] if self._shared else 0
        recently = last and last.activity == activity and now - last.seen < interval
        if player not in self._sockets and not recently:
            self._record(Visit(player, activity, now))

    def connected(self, player: str, now: float) -> None:
        self._sockets[player] += 1
        self._record(Visit(player, "connected", now))

    def disconnected(self, player: str, now: float) -> None:
        self._sockets[player] -= 1
        if not self._sockets[player]:
            del self._sockets[player]
            self._record(Visit(player, "dropped", now))
            # The other servers' visits may show a socket that has since closed too.
            self.elsewhere = []

    def unshared(self, now: float) -> list[Visit]:
        """The visits to store. Open sockets are renewed, so that a dead server's expire."""
        for player in self._sockets:
            if self._own[player].seen + _RENEW_SECONDS <= now:
                self._record(Visit(player, "connected", now))
        visits, self._unshared = list(self._unshared.values()), {}
        return visits

    def share_again(self) -> None:
        self._unshared, self.valid_until = dict(self._own), -math.inf

    def present(self, table: Table, now: float) -> set[str]:
        present = {visit.player for visit in self._recent(now)} | self._sockets.keys()
        if now < self._opened + PRESENCE_SECONDS and not table.asleep:
            # Whoever was here when the table was last stored gets time to show up again.
            present |= {seat.player for seat in table.seats if seat.player and not seat.away}
            present |= {table.host} - set(table.people)
        return present

    def offline(self, table: Table, now: float) -> set[str]:
        visits = sorted(
            self._recent(now), key=lambda each: (each.activity == "connected", each.seen)
        )
        latest = {visit.player: visit for visit in visits}
        marked = {seat.player for seat in table.seats if seat.player and seat.offline}
        return (marked - latest.keys()) | {
            player
            for player, visit in latest.items()
            if visit.seen + _OFFLINE_AFTER.get(visit.activity, math.inf) <= now
        }

    def mark_applied(self, now: float) -> None:
        """The table is up to date. Work out when it may next change."""
        visits = self._recent(now)
        times = [self._opened + PRESENCE_SECONDS]
        times += [each.seen + PRESENCE_SECONDS for each in visits]
        times += [each.seen + _OFFLINE_AFTER.get(each.activity, math.inf) for each in visits]
        times += [self._own[player].seen + _RENEW_SECONDS for player in self._sockets]
        later = min((time for time in times if time > now), default=math.inf)
        self.valid_until = -math.inf if self._unshared else later

    def _record(self, visit: Visit) -> None:
        self._own[visit.player] = self._unshared[visit.player] = visit
        self.valid_until = -math.inf

    def _recent(self, now: float) -> list[Visit]:
        visits = (*self._own.values(), *self.elsewhere)
        return [visit for visit in visits if -STEP_SECONDS < now - visit.seen < PRESENCE_SECONDS]
