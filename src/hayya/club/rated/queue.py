"""People who wait for a rated match. Any server at which someone waits pairs them all."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from hayya.club import seating
from hayya.club.chores import Chores
from hayya.club.clock import Clock
from hayya.club.codes import new_code
from hayya.club.errors import Forbidden, Invalid, Unavailable, Unknown
from hayya.club.limits import Limits, Rate
from hayya.club.rated.modes import MODES, Mode, find_mode
from hayya.club.rated.pairing import Seeker, pair
from hayya.club.rated.stakes import TURN_SECONDS, Stakes
from hayya.club.rated.storage import PRESENT_SECONDS, Ticket, topic
from hayya.club.rooms import Rooms
from hayya.club.storage import Storage
from hayya.club.table import Player, Seat, Settings, Table
from hayya.club.text import plain_code

log = logging.getLogger(__name__)

# How long a found table waits for its players' pages to sit down.
SHOW_SECONDS = 10.0
_HOLD_SECONDS = 2.0
_ROUND_SECONDS = 1.0
# A table whose server has gone is called off by another, though nobody may be waiting there.
_IDLE_SECONDS = 60.0


class Queue:
    def __init__(self, storage: Storage, clock: Clock, limits: Limits, rooms: Rooms) -> None:
        self._storage, self._news = storage.rated, storage.news
        self._clock, self._limits, self._rooms = clock, limits, rooms
        self._entries = Rate(clock, 20, 1 / 10, "too_many_searches", "searches")
        self._stirred = asyncio.Event()

    def open(self, chores: Chores) -> None:
        # A table may have been found just before the last server stopped.
        self._stirred.set()
        chores.start(self._run())

    async def enter(self, player: Player, mode: str, with_friend: bool = False) -> Ticket | None:
        """Someone who has a rated match already gets that ticket back."""
        _check_person(player)
        if find_mode(mode).rules.players == 2 and with_friend:
            raise Invalid("bad_mode", "There are no partners in a game for two.")
        self._entries.spend(player.id)
        while True:
            party = new_code() if with_friend else None
            if await self._storage.enter(player, mode, party, self._clock.now()):
                self._stirred.set()
                return await self._storage.ticket(player)

    async def join(self, player: Player, typed: str, address: str) -> Ticket | None:
        """Become the partner of whoever has this code. Wrong ones count as a table's do."""
        _check_person(player)
        self._entries.spend(player.id)
        with self._limits.guess_code(player.id, address):
            if not await self._storage.join(player, plain_code(typed), self._clock.now()):
                raise Unknown("bad_partner_code", "Nobody is waiting for a partner with that code.")
        self._stirred.set()
        return await self._storage.ticket(player)

    async def look(self, player: Player) -> Ticket | None:
        ticket = await self._storage.ticket(player)
        # Partners stay partners while one is away, which sending the link may take.
        if ticket is None or ticket.table or ticket.party:
            return ticket
        return ticket if ticket.seen > self._clock.now() - PRESENT_SECONDS else None

    async def wait(self, player: Player) -> Ticket | None:
        """Keep the player's place, and answer at any news of it, or after a moment."""
        with self._news.watch(topic(player.id)) as heard:
            heard.clear()
            ticket = await self._storage.ticket(player)
            if ticket is None or ticket.table:
                return ticket
            await self._storage.renew(player, self._clock.now())
            self._stirred.set()
            await self._clock.wait(heard, self._clock.now() + _HOLD_SECONDS)
        return await self._storage.ticket(player)

    async def leave(self, player: Player) -> Ticket | None:
        """A table that was just found is called off. A match that has started goes on."""

        def decline(table: Table, now: float) -> Table:
            own = table.status == "waiting" and table.seat_of(player) is not None
            return seating.leave(table, now, player) if own else table

        await self._storage.leave(player)
        if (ticket := await self._storage.ticket(player)) and ticket.table:
            await self._rooms.change(ticket.table, None, decline)
            return await self._storage.ticket(player)
        return ticket

    async def _run(self) -> None:
        while True:
            await self._clock.wait(self._stirred, self._clock.now() + _IDLE_SECONDS)
            self._stirred.clear()
            try:
                if await self._round():
                    self._stirred.set()
            except Unavailable:
                self._stirred.set()
            except Exception:
                log.exception("Pairing failed.")
            if self._stirred.is_set():
                await self._clock.wait(asyncio.Event(), self._clock.now() + _ROUND_SECONDS)

    async def _round(self) -> bool:
        """Whether anyone was waiting. It writes only when there is something to do."""
        now = self._clock.now()
        seekers = await self._storage.seekers(now)
        for mode in MODES.values():
            if own := [seeker for seeker in seekers if seeker.mode == mode.name]:
                matches = await asyncio.to_thread(list, pair(own, mode.rules.players, now))
                await asyncio.gather(*(self._seat(mode, match) for match in matches))
        expected = await self._storage.expected()
        for table_id in (table_id for table_id, due in expected.items() if due <= now):
            # One table that is gone or damaged must not hold up the others.
            with suppress(Unknown, ValueError):
                await self._rooms.change(table_id, None, seating.call_off)
            await self._storage.started(table_id)
        return bool(seekers or expected)

    async def _seat(self, mode: Mode, seekers: Sequence[Seeker]) -> None:
        now = self._clock.now()
        make = partial(_table, mode, seekers, now)
        if table := await self._storage.seat(seekers, now, now + SHOW_SECONDS, make):
            self._rooms.enter(table).take_duty()


def _check_person(player: Player) -> None:
    if player.program:
        raise Forbidden("people_only", "Rated play is for people. A bot plays at unrated tables.")


def _table(mode: Mode, seekers: Sequence[Seeker], now: float, stakes: Stakes) -> Table:
    """It waits for everyone to join, so that each sees its commitment before giving entropy."""
    return Table(
        id=seating.new_id(),
        game=mode.game,
        rules=mode.rules,
        settings=Settings(TURN_SECONDS, running_score=False),
        seats=tuple(Seat(each.player, each.name, ready=False) for each in seekers),
        host="",
        secret=seating.new_secret(),
        created=now,
        updated=now,
        rated=stakes,
    )
