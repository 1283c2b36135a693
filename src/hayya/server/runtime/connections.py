"""Every open connection, so that none stays for ever and no address takes all the files."""

import asyncio
import logging
import time
from collections import Counter
from ipaddress import ip_address, ip_network
from typing import Protocol

from hayya.club.core.limits import address_key

log = logging.getLogger(__name__)

MAX_PER_ADDRESS = 2000
# A peer that takes none of its data for this long is dropped.
_STALL_SECONDS = 30.0
_SWEEP_SECONDS = 5.0
# For the database, the workers, and connections that are accepted but not yet counted.
_RESERVED_FILES = 128
_LOG_SECONDS = 60.0


class Connection(Protocol):
    transport: asyncio.Transport

    def is_idle(self) -> bool:
        """Whether closing it would interrupt nothing that the server is doing."""

    def tick(self, now: float) -> bool:
        """Called every few seconds. False once it has timed out."""


class Connections:
    def __init__(self, proxies: list[str], open_files: int | None) -> None:
        self._proxies = [ip_network(each) for each in proxies]
        self._total = max(64, open_files - _RESERVED_FILES) if open_files else 1_000_000
        self._per_address = min(MAX_PER_ADDRESS, self._total // 2)
        self._addresses: dict[Connection, str] = {}
        # Dicts, since they keep the oldest first.
        self._by_address: dict[str, dict[Connection, None]] = {}
        # For those with unsent data: how much, and since when it has not shrunk.
        self._unsent: dict[Connection, tuple[int, float]] = {}
        self._log_after = 0.0
        # For the metrics.
        self.sockets = 0
        self.dropped: Counter[str] = Counter(over_limit=0, timeout=0)

    def __len__(self) -> int:
        return len(self._addresses)

    def add(self, connection: Connection) -> bool:
        """At a limit, the oldest idle connection makes room. False if there is none."""
        peer = connection.transport.get_extra_info("peername")
        host = peer[0] if peer else "0.0.0.0"
        own = self._by_address.get(key := address_key(host), {})
        crowded = None
        if len(own) >= self._per_address and not self._is_proxy(host):
            crowded = own
        elif len(self._addresses) >= self._total:
            crowded = max(self._by_address.values(), key=len)
        if crowded is not None:
            self._count_over_limit()
            if (idle := next((each for each in crowded if each.is_idle()), None)) is None:
                return False
            self._drop(idle)
        self._addresses[connection] = key
        self._by_address.setdefault(key, {})[connection] = None
        return True

    def remove(self, connection: Connection) -> None:
        if (key := self._addresses.pop(connection, None)) is not None:
            self._unsent.pop(connection, None)
            del self._by_address[key][connection]
            if not self._by_address[key]:
                del self._by_address[key]

    async def sweep(self) -> None:
        """One task for all timeouts costs far less than a timer for each connection."""
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            for count, connection in enumerate(list(self._addresses), 1):
                now = time.monotonic()
                known = connection in self._addresses
                if known and (self._stalled(connection, now) or not connection.tick(now)):
                    self.dropped["timeout"] += 1
                    self._drop(connection)
                if not count % 100:
                    # Moves go on meanwhile, and pings are spread out.
                    await asyncio.sleep(0.01)

    def _stalled(self, connection: Connection, now: float) -> bool:
        if not (size := connection.transport.get_write_buffer_size()):
            self._unsent.pop(connection, None)
            return False
        before, since = self._unsent.get(connection, (size, now))
        self._unsent[connection] = size, now if size < before else since
        return size >= before and now - since > _STALL_SECONDS

    def _drop(self, connection: Connection) -> None:
        self.remove(connection)
        # Not `close`, which would wait for a peer that never reads.
        connection.transport.abort()

    def _is_proxy(self, host: str) -> bool:
        return any(ip_address(host) in network for network in self._proxies)

    def _count_over_limit(self) -> None:
        self.dropped["over_limit"] += 1
        if (now := time.monotonic()) > self._log_after:
            self._log_after = now + _LOG_SECONDS
            message = "Connections are being closed at the limit: %d in all, %d for an address."
            log.warning(message, self._total, self._per_address)
