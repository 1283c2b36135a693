"""Matchmaking. Any server at which someone waits pairs everyone in the queue."""

import asyncio
import logging
import math
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from hayya.club.core.clock import Clock
from hayya.club.core.errors import Conflict, Forbidden, Invalid, NotFound, Unavailable
from hayya.club.core.ids import new_code, new_id, new_secret
from hayya.club.core.limits import Limits, RateLimit
from hayya.club.core.player import Player
from hayya.club.core.pubsub import PubSub
from hayya.club.core.tasks import BackgroundTasks
from hayya.club.core.text import normalize_code
from hayya.club.live.repository import Transaction
from hayya.club.live.rooms import Rooms
from hayya.club.live.tables import Tables
from hayya.club.rated.modes import MODES, Mode, find_mode
from hayya.club.rated.pairing import Candidate, pair
from hayya.club.rated.tickets import (
    KEPT_SECONDS,
    PRESENT_SECONDS,
    Ticket,
    TicketRepository,
    ticket_topic,
)
from hayya.club.table import seating
from hayya.club.table.model import RatedMatch, Seat, Settings, Table
from hayya.club.table.policy import RATED

log = logging.getLogger(__name__)

TURN_SECONDS = 30.0
# How long a found table waits for its players to join.
JOIN_SECONDS = 10.0
_LONG_POLL_SECONDS = 2.0
_ROUND_SECONDS = 1.0
# An idle server still looks this often, to cancel a found table whose own server has died.
_IDLE_SECONDS = 60.0


class Queue:
    def __init__(
        self,
        repository: TicketRepository,
        pubsub: PubSub,
        clock: Clock,
        limits: Limits,
        tables: Tables,
        rooms: Rooms,
    ) -> None:
        self._repository, self._pubsub, self._tables = repository, pubsub, tables
        self._clock, self._limits, self._rooms = clock, limits, rooms
        self._entries = RateLimit(clock, 20, 1 / 10, "too_many_searches", "searches")
        self._wake = asyncio.Event()

    def open(self, tasks: BackgroundTasks) -> None:
        # A table may have been found just before the last server stopped.
        self._wake.set()
        tasks.start(self._run())

    async def enter(self, player: Player, mode: str, with_friend: bool = False) -> Ticket | None:
        """Someone who has a rated match already gets that ticket back."""
        await self._tables.check_limit(player)
        _check_person(player)
        if find_mode(mode).rules.players == 2 and with_friend:
            raise Invalid("bad_mode", "There are no partners in a game for two.")
        self._entries.consume(player.id)
        while True:
            party = new_code() if with_friend else None
            if await self._repository.enter(player, mode, party, self._clock.now()):
                self._wake.set()
                return await self._repository.ticket(player)

    async def join(self, player: Player, typed: str, address: str) -> Ticket | None:
        """Become the partner of whoever has this code. Wrong codes are rate-limited."""
        await self._tables.check_limit(player)
        _check_person(player)
        self._entries.consume(player.id)
        with self._limits.guess_code(player.id, address):
            if not await self._repository.join(player, normalize_code(typed), self._clock.now()):
                raise NotFound(
                    "bad_partner_code", "Nobody is waiting for a partner with that code."
                )
        self._wake.set()
        return await self._repository.ticket(player)

    async def ticket(self, player: Player) -> Ticket | None:
        ticket = await self._checked_ticket(player)
        # A partner's ticket stays valid while they are in another app, sending the link.
        if ticket is None or ticket.table or ticket.party:
            return ticket
        return ticket if abs(self._clock.now() - ticket.seen) < PRESENT_SECONDS else None

    async def wait(self, player: Player) -> Ticket | None:
        """Renew the player's ticket, and return when it changes or after a moment."""
        with self._pubsub.watch(ticket_topic(player.id)) as changed:
            changed.clear()
            ticket = await self._checked_ticket(player)
            if ticket is None or ticket.table:
                return ticket
            await self._repository.renew(player, self._clock.now())
            self._wake.set()
            await self._clock.wait(changed, _LONG_POLL_SECONDS)
        return await self._repository.ticket(player)

    async def leave(self, player: Player) -> Ticket | None:
        """A table that was just found is cancelled. A match that has started goes on."""

        def decline(table: Table, now: float) -> Table:
            own = table.status == "waiting" and table.seat_of(player) is not None
            return seating.leave(table, now, player) if own else table

        await self._repository.leave(player)
        if (ticket := await self._repository.ticket(player)) and ticket.table:
            await self._rooms.change(ticket.table, None, decline)
            return await self._repository.ticket(player)
        return ticket

    async def take_partner(self, player: Player, table: Table) -> Table:
        """Give up a search for this new table, whose first open seat is kept for the partner."""
        ticket = await self._checked_ticket(player)
        if ticket is None or ticket.table or ticket.partner_id is None:
            raise Conflict("no_partner", "You have no partner who is waiting with you.")
        free = [number for number, seat in enumerate(table.seats) if seat.open]
        if not free or table.seat_of(player) is None:
            raise Invalid("bad_seats", "Take a seat, and leave one open for your partner.")
        name = table.name_for(Player(ticket.partner_id, ticket.partner or ""))
        table = table.with_seat(free[0], Seat(ticket.partner_id, name, ready=False))
        table = await self._tables.create(table, player)
        due = self._clock.now() + JOIN_SECONDS
        await self._repository.send_to_table(player, ticket.partner_id, table.id, due)
        self._wake.set()
        return table

    def on_changed(self, transaction: Transaction, old: Table | None, new: Table) -> None:
        """Whoever starts an unrated match leaves their partner, who would wait for them in vain."""
        starts = new.started is not None and (old is None or old.started is None)
        if starts and new.people and not new.rated:
            self._repository.leave_parties(transaction, new.people)

    def on_finished(self, transaction: Transaction, table: Table) -> Table:
        if table.rated and table.started is None:
            joined = [seat.player for seat in table.seats if seat.player and seat.ready]
            self._repository.release(transaction, table, keep=joined)
        elif table.rated:
            self._repository.release_after_match(transaction, table)
        return table

    async def _checked_ticket(self, player: Player) -> Ticket | None:
        """The player's ticket, after ending a partnership that can no longer lead to a match."""
        ticket = await self._repository.ticket(player)
        if ticket is None or ticket.table or not (ticket.party and ticket.partner_id):
            return ticket
        expired = self._clock.now() - KEPT_SECONDS
        if ticket.partner_barred:
            await self._repository.end_search(ticket.partner_id, ticket.party, math.inf)
        elif (ticket.partner_seen or 0) <= expired:
            await self._repository.end_search(ticket.partner_id, ticket.party, expired)
        else:
            return ticket
        return await self._repository.ticket(player)

    async def _run(self) -> None:
        while True:
            await self._clock.wait(self._wake, _IDLE_SECONDS)
            self._wake.clear()
            try:
                if await self._pair_once():
                    self._wake.set()
            except Unavailable:
                self._wake.set()
            except Exception:
                log.exception("Pairing failed.")
            if self._wake.is_set():
                await self._clock.sleep(_ROUND_SECONDS)

    async def _pair_once(self) -> bool:
        """Whether anyone was waiting. It writes only when there is something to do."""
        now = self._clock.now()
        candidates = await self._repository.candidates(now)
        for mode in MODES.values():
            if own := [candidate for candidate in candidates if candidate.mode == mode.name]:
                matches = await asyncio.to_thread(list, pair(own, mode.rules.players, now))
                await asyncio.gather(*(self._seat(mode, match) for match in matches))
        unstarted = await self._repository.unstarted_tables()
        # A deadline too far ahead is from before the wall clock stepped back.
        late = [each for each, due in unstarted.items() if not 0 < due - now < 2 * JOIN_SECONDS]
        for table_id in late:
            # One table that is gone or damaged must not hold up the others.
            with suppress(NotFound, ValueError):
                room = await self._rooms.visit(table_id, None)
                if room.table.rated:
                    await room.change(seating.cancel)
                else:
                    await self._repository.release_unrated(table_id)
            await self._repository.clear_start_deadline(table_id)
        return bool(candidates or unstarted)

    async def _seat(self, mode: Mode, candidates: Sequence[Candidate]) -> None:
        now = self._clock.now()
        make = partial(_table, mode, candidates, now)
        if table := await self._repository.add_table(candidates, now, now + JOIN_SECONDS, make):
            self._rooms.room_for(table).take_ownership()


def _check_person(player: Player) -> None:
    if player.program:
        raise Forbidden("people_only", "Rated play is for people. A bot plays at unrated tables.")


def _table(mode: Mode, candidates: Sequence[Candidate], now: float, rated: RatedMatch) -> Table:
    """It waits for everyone to join, so that each sees its commitment before giving entropy."""
    return Table(
        id=new_id(),
        game=mode.game,
        rules=mode.rules,
        settings=Settings(TURN_SECONDS, running_score=False),
        seats=tuple(
            Seat(each.player, each.name, ready=False, picture=each.picture) for each in candidates
        ),
        host="",
        secret=new_secret(),
        created=now,
        updated=now,
        policy=RATED,
        rated=rated,
    )
