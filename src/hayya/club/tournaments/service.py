"""What can be done to a tournament, by whom, and how its tables report back."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from hayya.club.core.cache import Cache
from hayya.club.core.clock import DAY, Clock
from hayya.club.core.errors import Conflict, Forbidden, Invalid, NotFound, Unavailable
from hayya.club.core.ids import hash_secret, new_id, new_secret
from hayya.club.core.limits import Limits, RateLimit
from hayya.club.core.player import Player
from hayya.club.core.pubsub import PubSub
from hayya.club.core.tasks import BackgroundTasks
from hayya.club.core.text import clean_title, normalize_code
from hayya.club.core.trusted_time import TrustedTime
from hayya.club.live.repository import Transaction
from hayya.club.live.room import BotRunner
from hayya.club.live.rooms import Rooms
from hayya.club.live.tables import Tables
from hayya.club.notifications.service import Notifications
from hayya.club.table.model import Table
from hayya.club.tournaments import duplicate, entrants, rounds, tables
from hayya.club.tournaments.entry_list import Line, read_entry_list
from hayya.club.tournaments.export import export_of
from hayya.club.tournaments.jobs import Jobs
from hayya.club.tournaments.model import Format, Tournament, tournament_topic
from hayya.club.tournaments.notifications import notify_round, round_drafts
from hayya.club.tournaments.pairing import Pairing
from hayya.club.tournaments.repository import TournamentRepository
from hayya.club.tournaments.rounds import Moment
from hayya.games import find_game
from hayya.games.match import read_rules
from hayya.games.protocol import to_json_data

# Since its last change, by whether any round was paired.
_UNPLAYED_SECONDS = 90 * DAY
_PLAYED_SECONDS = 5 * 365 * DAY
_CLEANUP_SECONDS = 6 * 3600.0
_CACHED = 64
_LISTED = 30
_DUPLICATE_DEALS = 4
_MAX_WAIT_SECONDS = 60 * DAY


class Tournaments:
    def __init__(
        self,
        repository: TournamentRepository,
        pubsub: PubSub,
        clock: Clock,
        trusted_time: TrustedTime,
        limits: Limits,
        table_service: Tables,
        rooms: Rooms,
        bots: BotRunner,
        notifications: Notifications,
    ) -> None:
        self._repository, self._pubsub, self._clock = repository, pubsub, clock
        self._trusted_time, self._limits, self._rooms = trusted_time, limits, rooms
        self._tables, self._notifications = table_service, notifications
        self._jobs = Jobs(repository, self._store, clock, trusted_time, table_service, rooms, bots)
        self._cache: Cache[Tournament | None] = Cache(
            pubsub, "tournament", repository.load, lambda each: each.id if each else None, _CACHED
        )
        self._new_by_player = RateLimit(clock, 20, 1 / 60, "too_many_requests", "tournaments")
        self._new_by_address = RateLimit(clock, 200, 1 / 30, "too_many_requests", "tournaments")
        self._acts_by_player = RateLimit(clock, 1000, 2, "too_many_requests", "requests")
        self._acts_by_address = RateLimit(clock, 3000, 10, "too_many_requests", "requests")
        pubsub.subscribe("player", self._on_player_changed)

    def open(self, tasks: BackgroundTasks) -> None:
        tasks.start(self._jobs.run(self._pubsub, tasks))
        tasks.every(_CLEANUP_SECONDS, self.remove_old)

    async def get(self, tournament_id: str, *, latest: bool = True) -> Tournament:
        """Do not edit it. Without `latest` it may lag another server's change by a moment."""
        tournament = await self._cache.get(tournament_id) if tournament_id.isalnum() else None
        if (
            tournament
            and latest
            and await self._repository.revision(tournament_id) != tournament.revision
        ):
            self._pubsub.dispatch(tournament_topic(tournament_id))
            tournament = await self._cache.get(tournament_id)
        if tournament is None:
            raise _no_tournament()
        return tournament

    async def of(self, player: Player, limit: int | None = _LISTED) -> list[Tournament]:
        found = [
            await self._cache.get(each) for each in await self._repository.ids_of(player, limit)
        ]
        return [each for each in found if each]

    async def create(
        self,
        organiser: Player,
        address: str,
        key: str | None,
        *,
        name: str,
        game: str,
        rules: Mapping[str, object],
        format: Format,
        planned_rounds: int | None,
        playoff: int | None,
        deals: int | None,
        turn_seconds: float | None,
        grace_seconds: float | None,
    ) -> Tournament:
        kind, now = find_game(game), self._clock.now()
        if format == "duplicate":
            rules, deals = {**rules, **kind.fixed_deals_options}, deals or _DUPLICATE_DEALS
        elif deals:
            rules = {**kind.fixed_deals_options, **rules}
        tournament = Tournament(
            id=hash_secret(f"tournament {organiser.id} {key}")[:24] if key else new_id(),
            created=now,
            updated=now,
            name=clean_title(name),
            game=kind.name,
            options=to_json_data(read_rules(kind, rules)),
            format=format,
            planned_rounds=planned_rounds,
            playoff=playoff,
            deals=deals,
            turn_seconds=turn_seconds,
            grace_seconds=grace_seconds,
            secret=new_secret(),
            organisers=[],
        )
        _check_settings(tournament)
        tournament.organisers.append(tournament.add_person(organiser))
        self._new_by_player.consume(organiser.id)
        self._new_by_address.consume(address)
        await self._repository.add(tournament)
        return await self.get(tournament.id)

    async def act(
        self,
        tournament_id: str,
        player: Player,
        address: str,
        edit: Callable[[Tournament, float], None],
    ) -> Tournament:
        """Make a change that checks for itself who may make it, and do the jobs that follow."""
        self._acts_by_player.consume(player.id)
        self._acts_by_address.consume(address)
        now = self._clock.now()
        tournament = await self._store(tournament_id, lambda latest: edit(latest, now))
        # The change is stored, and any server will do what is left.
        with suppress(Unavailable):
            return await self._jobs.do_table_jobs(tournament)
        return tournament

    async def organise(
        self,
        tournament_id: str,
        player: Player,
        address: str,
        edit: Callable[[Tournament, float, str], None],
    ) -> Tournament:
        """The same for an organiser's change, which is also given who they are."""
        # Refused here first, since a refusal inside a write makes its group run again.
        (await self.get(tournament_id)).require_organiser(player)
        return await self.act(
            tournament_id,
            player,
            address,
            lambda it, now: edit(it, now, it.require_organiser(player)),
        )

    async def change_settings(
        self, tournament_id: str, player: Player, address: str, changes: Mapping[str, Any]
    ) -> Tournament:
        def edit(tournament: Tournament, now: float, by: str) -> None:
            closed = tournament.format == "duplicate" and rounds.status(tournament) == "finished"
            knockout = any(each.knockout for each in tournament.rounds)
            if (closed or knockout) and {"planned_rounds", "playoff"} & set(changes):
                raise Conflict("no_more_rounds", "This tournament's rounds can no longer change.")
            for name, value in changes.items():
                setattr(tournament, name, clean_title(value) if name == "name" else value)
            _check_settings(tournament)
            tournament.record(now, by, "settings")

        return await self.organise(tournament_id, player, address, edit)

    async def read_list(self, tournament_id: str, player: Player, text: str) -> list[Line]:
        (tournament := await self.get(tournament_id)).require_organiser(player)
        return await asyncio.to_thread(read_entry_list, text, tournament.team_size)

    async def add_list(
        self, tournament_id: str, player: Player, address: str, text: str, key: str | None
    ) -> Tournament:
        lines = [
            each
            for each in await self.read_list(tournament_id, player, text)
            if each.problem != "header"
        ]
        if line := next((each for each in lines if each.problem), None):
            message = f"Line {line.number} is unclear ({line.problem}): {line.text[:80]!r}."
            raise Invalid(
                "unclear_line",
                f"{message} Nobody was added.",
                line=line.number,
                problem=line.problem,
            )
        if not lines:
            raise Invalid("empty_list", "The list has no names.")
        add = partial(entrants.add_listed, names=[line.names for line in lines], key=key)
        return await self.organise(tournament_id, player, address, add)

    async def join(
        self, tournament_id: str, player: Player, address: str, partner: str | None, entropy: str
    ) -> Tournament:
        await self.require_not_blocked(tournament_id, player)
        code = None if partner is None else normalize_code(partner) or "?"
        join = partial(entrants.join, player=player, code=code, entropy=entropy)
        with self._limits.guess_code(player.id, address) if code else nullcontext():
            return await self.act(tournament_id, player, address, join)

    async def require_not_blocked(self, tournament_id: str, player: Player) -> None:
        tournament = await self.get(tournament_id)
        if (
            player.id in tournament.blocked
            and tournament.entrant_of(tournament.person_of(player)) is None
        ):
            raise Forbidden("not_welcome", "You cannot play in this tournament.")

    async def pair_next(
        self,
        tournament_id: str,
        player: Player,
        address: str,
        starts: float | None,
        seconds: float | None,
    ) -> Tournament:
        if starts and starts > self._clock.now() + _MAX_WAIT_SECONDS:
            raise Invalid("bad_request", "A round must start within 60 days.")

        def draw(tournament: Tournament, now: float, by: str) -> None:
            rounds.require_pairable(tournament)
            entrants.withdraw_banned_or_deleted(tournament, now)
            entrants.draw_pairs(tournament, now, by, listed_too=False)

        while True:
            before = await self.organise(tournament_id, player, address, draw)
            matches = await asyncio.to_thread(rounds.pair, before)

            def open_round(
                latest: Tournament,
                now: float,
                by: str,
                seen: Tournament = before,
                found: Pairing = matches,
            ) -> None:
                if (latest.entrants, latest.rounds) != (seen.entrants, seen.rounds) or latest.ended:
                    raise _ChangedMeanwhile
                rounds.open_round(latest, found, self.moment(now), starts, seconds)
                latest.record(now, by, "paired", round=len(latest.rounds))

            # Someone joined or a result changed during the pairing, so it is made again.
            with suppress(_ChangedMeanwhile):
                return await self.organise(tournament_id, player, address, open_round)

    async def undo_pairing(
        self, tournament_id: str, player: Player, address: str, number: int
    ) -> Tournament:
        (seen := await self.get(tournament_id)).require_organiser(player)
        table_ids = [
            one for each in seen.rounds[-1:] for match in each.matches for one in match.tables
        ]
        started = [
            each for each in table_ids if (table := await self._tables.load(each)) and table.started
        ]

        def undo(latest: Tournament, now: float, by: str) -> None:
            if not len(latest.rounds) == len(seen.rounds) == number:
                raise Conflict("round_begun", "Only the latest round can be undone.")
            rounds.undo(latest, now, by, started)

        return await self.organise(tournament_id, player, address, undo)

    async def pause(
        self, tournament_id: str, player: Player, address: str, match_id: str, paused: bool
    ) -> Tournament:
        (tournament := await self.get(tournament_id)).require_organiser(player)
        if not (match := tournament.match(match_id)[1]).tables:
            raise Conflict("not_started", "This match is played with real cards.")
        await self._rooms.change(match.tables[-1], None, partial(tables.set_paused, paused=paused))

        def note(latest: Tournament, now: float, by: str) -> None:
            number, match = latest.match(match_id)
            if match.paused != paused and not match.outcome:
                match.paused, place = paused, {"round": number, "number": match.number}
                latest.record(
                    now, by, "paused" if paused else "resumed", **place, entrants=match.entrants
                )

        return await self.organise(tournament_id, player, address, note)

    def moment(self, now: float) -> Moment:
        return Moment(now, self._trusted_time.lag)

    def on_finished(self, transaction: Transaction, table: Table) -> Table:
        """The table's handler, so its result counts exactly once."""
        if (link := table.tournament) is None:
            return table
        amended = table

        def edit(transaction: Transaction, tournament: Tournament) -> None:
            nonlocal amended
            if following := tables.take_result(tournament, table):
                self._repository.add_table(transaction, following)
                amended = replace(amended, tournament=replace(link, next=following.id))
            if table.id in self._follow_up(transaction, tournament, besides=table.id):
                amended = replace(amended, withheld=False)

        self._repository.update_in(transaction, link.id, edit)
        return amended

    async def export(self, player: Player) -> list[dict[str, object]]:
        return [export_of(each, player) for each in await self.of(player, None)]

    async def remove_old(self) -> None:
        now = await self._trusted_time.now()
        await self._repository.remove_old(now - _UNPLAYED_SECONDS, now - _PLAYED_SECONDS)

    async def _store(self, tournament_id: str, edit: Callable[[Tournament], None]) -> Tournament:
        def whole_edit(transaction: Transaction, tournament: Tournament) -> None:
            before = round_drafts(tournament)
            edit(tournament)
            self._follow_up(transaction, tournament)
            notify_round(self._notifications, transaction, before, tournament)

        found = (
            await self._repository.update(tournament_id, whole_edit)
            if tournament_id.isalnum()
            else None
        )
        if found is None:
            raise _no_tournament()
        return found

    def _follow_up(
        self, transaction: Transaction, tournament: Tournament, besides: str = ""
    ) -> list[str]:
        """What follows from any change. Returns the tables that it reveals."""
        tournament.updated = self._clock.now()
        if revealed := duplicate.reveal(tournament):
            self._repository.reveal_tables(
                transaction, [each for each in revealed if each != besides]
            )
        for current in tournament.rounds if tournament.format == "duplicate" else ():
            duplicate.settle(current)
        return revealed

    def _on_player_changed(self, player_id: str | None) -> None:
        """A tournament shows its players' present names."""
        for tournament in filter(None, self._cache.values()):
            if any(
                each.player and each.player.id == player_id for each in tournament.people.values()
            ):
                self._pubsub.dispatch(tournament_topic(tournament.id))


class _ChangedMeanwhile(Exception):
    pass


def _check_settings(tournament: Tournament) -> None:
    if tournament.playoff and tournament.format not in ("swiss", "round_robin"):
        raise Invalid("bad_request", "Only a Swiss or a round robin can go on to a knockout.")
    played = sum(not each.knockout for each in tournament.rounds)
    if tournament.format in ("round_robin", "knockout"):
        # Their entrants decide how many rounds they have.
        tournament.planned_rounds = None
    elif played and (tournament.planned_rounds or 0) < played:
        raise Invalid("bad_request", f"{played} rounds have been paired already.")


def _no_tournament() -> NotFound:
    return NotFound("no_tournament", "There is no such tournament.")
