"""What a room remembers of who was here when. It is kept in memory, and its verdicts are stored."""

from collections import Counter

from hayya.club.presence import OFFLINE_SECONDS, PRESENCE_SECONDS
from hayya.club.table import Table


class Attendance:
    def __init__(self, table: Table, now: float) -> None:
        self._sockets: Counter[str] = Counter()
        # Whoever was here when the table was last stored gets time to show up again.
        here = [seat.player for seat in table.seats if seat.player and not seat.away]
        if table.host not in table.people:
            here.append(table.host)
        self._seen = {} if table.asleep else dict.fromkeys(here, now)
        offline = [seat.player for seat in table.seats if seat.player and seat.offline]
        self._dropped = dict.fromkeys(offline, now - OFFLINE_SECONDS)

    def saw(self, player: str, now: float) -> None:
        self._seen[player] = now
        self._dropped.pop(player, None)

    def connected(self, player: str) -> None:
        self._sockets[player] += 1
        self._dropped.pop(player, None)

    def disconnected(self, player: str, now: float) -> None:
        self._sockets[player] -= 1
        if not self._sockets[player]:
            del self._sockets[player]
            self._seen[player] = self._dropped[player] = now

    def present(self, now: float) -> set[str]:
        self._seen = {who: at for who, at in self._seen.items() if at + PRESENCE_SECONDS > now}
        return self._seen.keys() | self._sockets.keys()

    def offline(self, now: float) -> set[str]:
        return {who for who, at in self._dropped.items() if at + OFFLINE_SECONDS <= now}

    def changes(self, after: float) -> list[float]:
        """The later times at which either answer may change by itself."""
        times = [at + PRESENCE_SECONDS for at in self._seen.values()]
        times += [at + OFFLINE_SECONDS for at in self._dropped.values()]
        return [time for time in times if time > after]
