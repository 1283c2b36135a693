"""Does a tournament's jobs. Each can safely be done twice, and by any server."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeAlias

from hayya.bots.fair_queue import Requester
from hayya.club.core.clock import Clock
from hayya.club.core.errors import NotFound
from hayya.club.core.pubsub import PubSub
from hayya.club.core.tasks import BackgroundTasks, log_errors
from hayya.club.core.trusted_time import TrustedTime
from hayya.club.live.room import BotRunner
from hayya.club.live.rooms import Rooms
from hayya.club.live.tables import Tables
from hayya.club.table import play, removal, seating
from hayya.club.table.model import Change, Table
from hayya.club.tournaments import duplicate, results, tables
from hayya.club.tournaments.model import Job, Tournament
from hayya.club.tournaments.repository import JOBS_TOPIC, TournamentRepository
from hayya.games import GAMES
from hayya.games.cards import Pair
from hayya.games.match import start
from hayya.record import proof

log = logging.getLogger(__name__)

_IDLE_SECONDS = 60.0
_LEASE_SECONDS = 15.0
# After a start, players get this long to reconnect before any of them is a no-show.
_RECONNECT_SECONDS = 60.0
# Moves share the writer, so tables are stored this many at a time.
_BATCH = 8

# Edits a tournament and stores it.
Update: TypeAlias = Callable[[str, Callable[[Tournament], None]], Awaitable[Tournament]]


class Jobs:
    def __init__(
        self,
        repository: TournamentRepository,
        update: Update,
        clock: Clock,
        trusted_time: TrustedTime,
        tables: Tables,
        rooms: Rooms,
        bots: BotRunner,
    ) -> None:
        self._repository, self._update, self._clock = repository, update, clock
        self._trusted_time, self._tables = trusted_time, tables
        self._rooms, self._bots = rooms, bots
        self._opened = clock.monotonic()
        self._finding_pars: set[str] = set()

    async def run(self, pubsub: PubSub, tasks: BackgroundTasks) -> None:
        with pubsub.watch(JOBS_TOPIC) as changed:
            while True:
                changed.clear()
                delay = _LEASE_SECONDS
                with log_errors("A tournament's jobs failed."):
                    delay = await self._run_due(tasks)
                await self._clock.wait(changed, delay)

    async def do_table_jobs(self, tournament: Tournament) -> Tournament:
        """Those that are due. A request waits for them, so its tables exist when it answers."""
        if any(job.kind == "no_show" and self._is_due(job) for job in tournament.jobs):
            # A leap of the date must be known before anyone loses by it.
            await self._trusted_time.now()
        due = [job for job in tournament.jobs if job.kind != "par" and self._is_due(job)]
        unstarted: list[Table | None] = []
        for at in range(0, len(due), _BATCH):
            batch = (self._do(tournament, job) for job in due[at : at + _BATCH])
            unstarted += await asyncio.gather(*batch)

        def finish(latest: Tournament) -> None:
            for table in filter(None, unstarted):
                results.no_show(latest, self._clock.now(), table)
            # One of each, since an equal job may have been added meanwhile.
            for job in due:
                with suppress(ValueError):
                    latest.jobs.remove(job)

        return await self._update(tournament.id, finish) if due else tournament

    async def _run_due(self, tasks: BackgroundTasks) -> float:
        """Returns how long it is until the next."""
        now = self._clock.now()
        for tournament_id in await self._repository.claim_due(now, now + _LEASE_SECONDS):
            with log_errors("A tournament's jobs failed."), suppress(NotFound):
                if tournament := await self._repository.load(tournament_id):
                    tournament = await self.do_table_jobs(tournament)
                    pars = [job for job in tournament.jobs if job.kind == "par" and job.at <= now]
                    if pars and tournament_id not in self._finding_pars:
                        self._finding_pars.add(tournament_id)
                        tasks.start(self._find_par(tournament, pars[0]))
        due = await self._repository.next_due()
        return (
            _IDLE_SECONDS if due is None else min(_IDLE_SECONDS, max(0.05, due - self._clock.now()))
        )

    def _is_due(self, job: Job) -> bool:
        if job.kind != "no_show":
            return job.at <= self._clock.now()
        leap = max(0.0, self._trusted_time.lag - job.lag)
        settled = self._clock.monotonic() >= self._opened + _RECONNECT_SECONDS
        return settled and job.at + leap <= self._clock.now()

    async def _do(self, tournament: Tournament, job: Job) -> Table | None:
        """Returns a table that its players did not come to."""
        if job.kind == "announce":
            # The update that removes this job writes the notifications.
            return None
        found = tournament.match_at(job.subject)
        if job.kind == "open":
            if found:
                await self._tables.add_reserved(
                    tables.table_for(tournament, *found, self._clock.now())
                )
            return None
        change: Change = _close
        if job.kind == "reseat":
            if not found:
                return None
            change = partial(tables.reseat, players=tables.players_of(tournament, found[1]))
        elif job.kind != "close":
            change = _start if job.kind == "start" else _start_or_cancel
        # The table may be gone or damaged, and must not hold up the others.
        with suppress(NotFound, ValueError):
            table = await self._rooms.change(job.subject, None, change)
            return table if job.kind == "no_show" and table.started is None else None
        return None

    async def _find_par(self, tournament: Tournament, job: Job) -> None:
        number, deal = map(int, job.subject.split())
        try:
            with log_errors("Finding a par failed."), suppress(NotFound):
                scores = await self._masters_scores(tournament, number, deal)

                def finish(latest: Tournament) -> None:
                    latest.jobs = [each for each in latest.jobs if each != job]
                    if scores:
                        latest.rounds[number - 1].pars[deal] = scores
                    else:
                        latest.jobs.append(Job("par", job.subject, self._clock.now() + 30))

                await self._update(tournament.id, finish)
        finally:
            self._finding_pars.remove(tournament.id)

    async def _masters_scores(self, tournament: Tournament, number: int, deal: int) -> Pair | None:
        """Master plays every seat, each from its own view. None if Master is not ready."""
        game, rules = GAMES[tournament.game], tournament.rules
        entropy = [duplicate.pooled_entropy(tournament.rounds[number - 1].entropy)]
        secret = duplicate.deal_secret(tournament, number, deal)
        shuffler = proof.mix(secret, entropy + [""] * (rules.players - 1))
        match = start(game, rules, shuffler.dealer(rules.players), shuffler)
        while match.to_move is not None and match.deal_number == 1:
            requester = Requester(tournament.id, urgent=False)
            chosen = await self._bots.choose("master", match.view(match.to_move), requester)
            if chosen.weaker:
                return None
            match = match.play(chosen.move)
        return game.deal_score(match.view(None))


def _close(table: Table, now: float) -> Table:
    return table if table.result else removal.close(table, now)


def _start(table: Table, now: float) -> Table:
    # The copy is stored even if someone is missing, which notifies them that it is time.
    return seating.start_if_full(table.copy(), now) if table.status == "waiting" else table


def _start_or_cancel(table: Table, now: float) -> Table:
    if table.status == "waiting" and all(seat.ready for seat in table.seats):
        return play.begin(table, now)
    return seating.cancel(table, now)
