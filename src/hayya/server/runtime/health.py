"""Whether this server is ready for players."""

import asyncio
import logging
import time
from typing import Literal

from starlette.responses import JSONResponse, Response

from hayya.server.api.errors import error_response
from hayya.store.db.database import Database

log = logging.getLogger(__name__)

# Anyone may ask, so the database is asked at most this often.
_FRESH_SECONDS = 1.0
_TIMEOUT_SECONDS = 2.0
_WATCH_SECONDS = 5.0


class Health:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._reachable = True
        self._probe: asyncio.Task[None] | None = None
        self._fresh_until, self._hearing = 0.0, True

    async def response(self) -> Response:
        """The answer to /healthz."""
        status = await self.status()
        if status == "unreachable":
            return error_response(503, "storage_unavailable", "The database cannot be reached.")
        if status == "no_notifications":
            message = "Notifications from other servers do not arrive."
            return error_response(503, "storage_unavailable", message, {"cause": "notifications"})
        # Tables can still be seen and no other server could write, so this one stays in use.
        return JSONResponse({"status": status})

    async def status(self) -> Literal["ok", "read_only", "no_notifications", "unreachable"]:
        if not await self.reachable():
            return "unreachable"
        if not self._database.hearing:
            return "no_notifications"
        return "ok" if self._database.healthy else "read_only"

    async def reachable(self) -> bool:
        if self._hearing != self._database.hearing:
            # The listener is often the first to notice an outage.
            self._fresh_until, self._hearing = 0.0, self._database.hearing
        # Only one probe runs at a time, since each that hangs holds a reader thread.
        if self._probe is None or (self._probe.done() and time.monotonic() > self._fresh_until):
            self._probe = asyncio.create_task(self._query())
        if not self._probe.done():
            done, _ = await asyncio.wait([self._probe], timeout=_TIMEOUT_SECONDS)
            if not done:
                self._update(TimeoutError())
        return self._reachable

    async def watch(self) -> None:
        """So that an outage is logged even if nobody asks."""
        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            await self.reachable()

    async def _query(self) -> None:
        try:
            await self._database.probe()
        except Exception as error:
            self._update(getattr(error.__context__, "orig", error))
        else:
            self._update(None)
        self._fresh_until = time.monotonic() + _FRESH_SECONDS

    def _update(self, error: BaseException | None) -> None:
        if self._reachable and error:
            log.warning("The database cannot be reached: %s", error)
        elif not self._reachable and not error:
            log.warning("The database can be reached again.")
        self._reachable = error is None
