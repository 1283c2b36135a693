"""Limits for each player and each address. A café of 100 phones is one address."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from ipaddress import IPv6Address

from hayya.club.core.clock import Clock
from hayya.club.core.errors import NotFound, TooMany

MAX_UNFINISHED_TABLES = 250
# In one player's imports and retries: some 600 usual matches, or about 4 MB.
MAX_COPIED_MOVES = 200_000


class RateLimit:
    """Allows each key a burst, and then a steady rate (the generic cell rate algorithm)."""

    def __init__(self, clock: Clock, burst: int, per_second: float, code: str, what: str) -> None:
        self._clock, self._code, self._what = clock, code, what
        self._burst, self._cost = burst, 1 / per_second
        # When each key will have its whole burst again.
        self._full_at: dict[str, float] = {}
        self._prune_size = 1024

    def consume(self, key: str) -> int:
        """Returns how much of its burst the key had already used."""
        now = self._clock.monotonic()
        owed = max(0.0, self._full_at.get(key, now) - now)
        # Half a request of tolerance keeps rounding from refusing the last of a burst.
        if (wait := owed - (self._burst - 1) * self._cost) > self._cost / 2:
            seconds = max(1, round(wait))
            raise TooMany(self._code, f"Too many {self._what}. Wait {seconds} s.", seconds=seconds)
        self._full_at[key] = now + owed + self._cost
        if len(self._full_at) > self._prune_size:
            self._full_at = {key: at for key, at in self._full_at.items() if at > now}
            self._prune_size = 1024 + 2 * len(self._full_at)
        return math.ceil(owed / self._cost)

    def refund(self, key: str) -> None:
        if key in self._full_at:
            self._full_at[key] -= self._cost


@contextmanager
def _guess(*tries: tuple[RateLimit, str]) -> Iterator[None]:
    """Count an attempt against these limits only if it raises NotFound."""
    charged = []
    try:
        # Charged in advance and refunded, so that concurrent guesses are counted too.
        for rate, key in tries:
            rate.consume(key)
            charged.append((rate, key))
        yield
    except NotFound:
        charged.clear()
        raise
    finally:
        for rate, key in charged:
            rate.refund(key)


class SocketLimit:
    """Counts the sockets that each key holds."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._held: Counter[str] = Counter()

    @contextmanager
    def hold(self, key: str) -> Iterator[None]:
        if self._held[key] >= self._limit:
            message = f"At most {self._limit} sockets may be open at once. Close one first."
            raise TooMany("too_many_sockets", message, most=self._limit)
        self._held[key] += 1
        try:
            yield
        finally:
            self._held[key] -= 1
            if not self._held[key]:
                del self._held[key]


class Limits:
    def __init__(self, clock: Clock) -> None:
        self.requests_by_player = RateLimit(clock, 1000, 100, "too_many_requests", "requests")
        self.requests_by_address = RateLimit(clock, 5000, 1000, "too_many_requests", "requests")
        self.guests_by_address = RateLimit(clock, 1000, 1, "too_many_guests", "new guests")
        self.chat_by_player = RateLimit(clock, 10, 1 / 2, "too_much_chat", "messages")
        self.codes_by_player = RateLimit(clock, 10, 1 / 60, "too_many_codes", "wrong codes")
        self.codes_by_address = RateLimit(clock, 200, 1 / 10, "too_many_codes", "wrong codes")
        self.reviews_by_player = RateLimit(clock, 10, 1 / 60, "too_many_reviews", "reviews")
        self.reviews_by_address = RateLimit(clock, 100, 1 / 10, "too_many_reviews", "reviews")
        self.lines_by_address = RateLimit(clock, 300, 5, "too_many_requests", "requests")
        self.rankings_by_player = RateLimit(clock, 20, 1 / 3, "too_many_requests", "requests")
        self.progress_by_player = RateLimit(clock, 60, 1, "too_many_requests", "requests")
        self.tables_by_address = RateLimit(clock, 1000, 1, "too_many_requests", "new tables")
        self.retries_by_player = RateLimit(clock, 20, 1 / 10, "too_many_requests", "retries")
        self.copies_by_address = RateLimit(clock, 200, 1 / 5, "too_many_imports", "imports")
        # Learning results, and a tournament's log, CSV and list previews.
        self.costly_requests_by_address = RateLimit(clock, 300, 10, "too_many_requests", "requests")
        self.learning_by_player = RateLimit(clock, 120, 1, "too_many_requests", "requests")
        self.qr_codes_by_address = RateLimit(clock, 300, 2, "too_many_requests", "new links")
        self.exports_by_address = RateLimit(clock, 100, 1 / 30, "too_many_exports", "exports")
        self.imports_by_player = RateLimit(clock, 20, 1 / 10, "too_many_imports", "imports")
        self.sign_ins_by_address = RateLimit(clock, 30, 1 / 20, "too_many_codes", "wrong codes")
        self.account_changes_by_player = RateLimit(clock, 60, 1, "too_many_requests", "requests")
        self.exports_by_player = RateLimit(clock, 5, 1 / 600, "too_many_exports", "exports")
        self.friend_requests_by_player = RateLimit(
            clock, 10, 1 / 360, "too_many_friend_requests", "friend requests"
        )
        self.challenges_by_player = RateLimit(
            clock, 30, 1 / 60, "too_many_challenges", "challenges"
        )
        self.challenges_by_pair = RateLimit(clock, 6, 1 / 300, "too_many_challenges", "challenges")
        self.regular_tables_by_player = RateLimit(
            clock, 10, 1 / 600, "too_many_requests", "regular tables"
        )
        self.sockets_by_player = SocketLimit(50)
        self.sockets_by_address = SocketLimit(1000)

    def guess_code(self, player_id: str | None, address: str) -> AbstractContextManager[None]:
        own = [(self.codes_by_player, player_id)] if player_id else []
        return _guess(*own, (self.codes_by_address, address))

    def guess_sign_in(self, address: str) -> AbstractContextManager[None]:
        return _guess((self.sign_ins_by_address, address))


def address_key(host: str) -> str:
    """What limits count by. One IPv6 customer has a whole /64, so that is one address."""
    if ":" not in host:
        return host
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Address(int(address) >> 64 << 64))
