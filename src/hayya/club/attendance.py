"""Who was at a table when. Servers pool what they saw, and the verdicts are stored on the table."""

import math
from collections import Counter
from dataclasses import dataclass
from typing import Literal, TypeAlias

from hayya.club.presence import OFFLINE_SECONDS, PRESENCE_SECONDS
from hayya.club.table import Table

Sign: TypeAlias = Literal["request", "connected", "dropped"]

# Among several servers every sign is a write, so the same one is noted no more often than this.
_SHARE_SECONDS = 30.0
_RENEW_SECONDS = PRESENCE_SECONDS / 2


@dataclass(frozen=True, slots=True)
class Visit:
    """The last sign that one server had of a player."""

    player: str
    sign: Sign
    seen: float


class Attendance:
    def __init__(self, now: float, shared: bool) -> None:
        self._opened = now
        self._grain = _SHARE_SECONDS if shared else 0
        self._sockets: Counter[str] = Counter()
        self._own: dict[str, Visit] = {}
        self._unshared: dict[str, Visit] = {}
        self.elsewhere: list[Visit] = []
        # Until then no answer changes, unless there is a new sign.
        self.settled_until = 0.0

    def saw(self, player: str, now: float) -> None:
        last = self._own.get(player)
        lately = last and last.sign == "request" and now - last.seen < self._grain
        if player not in self._sockets and not lately:
            self._note(Visit(player, "request", now))

    def connected(self, player: str, now: float) -> None:
        self._sockets[player] += 1
        self._note(Visit(player, "connected", now))

    def disconnected(self, player: str, now: float) -> None:
        self._sockets[player] -= 1
        if not self._sockets[player]:
            del self._sockets[player]
            self._note(Visit(player, "dropped", now))
            # It may tell of another socket that has closed as well.
            self.elsewhere = []

    def unshared(self, now: float) -> list[Visit]:
        """What is new since the last call. Open sockets are renewed, as a dead server's are not."""
        for player in self._sockets:
            if self._own[player].seen + _RENEW_SECONDS <= now:
                self._note(Visit(player, "connected", now))
        visits, self._unshared = list(self._unshared.values()), {}
        return visits

    def share_again(self) -> None:
        self._unshared, self.settled_until = dict(self._own), 0

    def present(self, table: Table, now: float) -> set[str]:
        present = {visit.player for visit in self._recent(now)} | self._sockets.keys()
        if now < self._opened + PRESENCE_SECONDS and not table.asleep:
            # Whoever was here when the table was last stored gets time to show up again.
            present |= {seat.player for seat in table.seats if seat.player and not seat.away}
            present |= {table.host} - set(table.people)
        return present

    def offline(self, table: Table, now: float) -> set[str]:
        visits = sorted(self._recent(now), key=lambda each: (each.sign == "connected", each.seen))
        latest = {visit.player: visit for visit in visits}
        marked = {seat.player for seat in table.seats if seat.player and seat.offline}
        return (marked - latest.keys()) | {
            player
            for player, visit in latest.items()
            if visit.sign == "dropped" and visit.seen + OFFLINE_SECONDS <= now
        }

    def settle(self, now: float) -> None:
        """The answers of this moment have been acted on."""
        visits = self._recent(now)
        times = [self._opened + PRESENCE_SECONDS]
        times += [each.seen + PRESENCE_SECONDS for each in visits]
        times += [each.seen + OFFLINE_SECONDS for each in visits if each.sign == "dropped"]
        times += [self._own[player].seen + _RENEW_SECONDS for player in self._sockets]
        later = min((time for time in times if time > now), default=math.inf)
        self.settled_until = 0 if self._unshared else later

    def _note(self, visit: Visit) -> None:
        self._own[visit.player] = self._unshared[visit.player] = visit
        self.settled_until = 0

    def _recent(self, now: float) -> list[Visit]:
        visits = (*self._own.values(), *self.elsewhere)
        return [visit for visit in visits if visit.seen + PRESENCE_SECONDS > now]
