"""Tables that begin from moves already made: an imported record, or a position tried again."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Protocol

from hayya.bots import DEFAULT, NAMES
from hayya.club.core.clock import Clock
from hayya.club.core.errors import Conflict, Forbidden, Invalid
from hayya.club.core.ids import hash_secret, new_id, new_secret
from hayya.club.core.limits import Limits
from hayya.club.core.names import shown_name
from hayya.club.core.offload import Offloader
from hayya.club.core.player import Player
from hayya.club.core.text import clean_guest_name
from hayya.club.live.rooms import Rooms
from hayya.club.live.tables import Tables
from hayya.club.reviews.replay import position_after
from hayya.club.table.events import seat_played_by
from hayya.club.table.model import Seat, Settings, Table
from hayya.club.table.play import finish
from hayya.club.table.seating import club_level
from hayya.games.cards import Move
from hayya.games.match import Match
from hayya.record import model
from hayya.record.reading import read_record

MAX_IMPORT_BYTES = 256_000
_BYTES_PER_MOVE = 8


@dataclass(frozen=True, slots=True)
class Branch:
    """Where a second try begins: after so many of a match's moves, and then a line of others."""

    moves: int
    line: tuple[Move, ...] = ()
    # The player's. By default the one to move.
    seat: int | None = None


class ImportRepository(Protocol):
    async def find(self, table: Table) -> str | None:
        """The id of a table at which the same player has imported the same record."""

    async def remove(self, table_id: str) -> None:
        """Delete a table with all that belongs to it, and close its rooms on every server."""


class Imports:
    def __init__(
        self,
        repository: ImportRepository,
        clock: Clock,
        limits: Limits,
        offloader: Offloader,
        tables: Tables,
        rooms: Rooms,
    ) -> None:
        self._repository, self._clock, self._limits = repository, clock, limits
        self._offloader, self._tables, self._rooms = offloader, tables, rooms

    async def read(
        self,
        reader: Callable[[bytes, Player, float], Table],
        saved: bytes,
        player: Player,
        address: str,
    ) -> Table:
        """Make a table of a record, within the limits on imports. It is not stored."""
        self._limits.imports_by_player.consume(player.id)
        self._limits.copies_by_address.consume(address)
        # At least a thread's work, since a file need not be what it seems.
        cost = max(10, len(saved) // _BYTES_PER_MOVE)
        return await self._offloader.run(cost, reader, saved, player, self._clock.now())

    async def import_record(self, saved: bytes, player: Player, address: str) -> Table:
        """A record that this player has imported before gives the table that it made then."""
        table = await self.read(imported_table, saved, player, address)
        if known := await self._repository.find(table):
            return (await self._rooms.visit(known, player)).table
        # The key makes two requests at once agree on one table.
        return await self._tables.add(table, player, f"record {table.imported}")

    async def remove(self, table_id: str, player: Player) -> None:
        table = (await self._rooms.visit(table_id, player)).table
        if not may_remove(table, player):
            message = "You can remove only your own imports, offline matches and finished retries."
            raise Forbidden("not_removable", message)
        await self._repository.remove(table_id)

    async def retry(self, table_id: str, branch: Branch, player: Player, address: str) -> Table:
        self._limits.retries_by_player.consume(player.id)
        self._limits.copies_by_address.consume(address)
        old = (await self._rooms.visit(table_id, player)).table
        await self._tables.check_limit(player, table_id)
        cost = min(branch.moves, old.seq) + len(branch.line)
        table = await self._offloader.run(cost, retry_table, old, branch, player, self._clock.now())
        return await self._tables.add(table, player)


def may_remove(table: Table, player: Player | None) -> bool:
    """A match that was dealt here stays, since others' histories and ratings may rest on it."""
    own = player is not None and table.host == player.id and set(table.people) <= {player.id}
    return own and table.origin != "dealt" and table.result is not None


def viewpoint(table: Table, player: Player | None) -> int:
    """The seat from which a finished match opens: their own, their name's, or else a person's."""
    if player and (own := seat_played_by(table, player.id)) is not None:
        return own
    name = shown_name(player).casefold() if player else ""

    def remoteness(number: int) -> tuple[bool, ...]:
        seat = table.seats[number]
        return seat.bot is not None, (seat.name or "?").casefold() != name, seat.program

    return min(range(len(table.seats)), key=remoteness)


def imported_table(saved: bytes, owner: Player, now: float) -> Table:
    """A finished table in this player's history, at which nobody owns a seat."""
    record = read_finished(saved)
    players = record.players or [model.Player(None)] * record.match.rules.players
    seats = tuple(_seat_for(number, each) for number, each in enumerate(players))
    return table_of_record(record, seats, owner, now)


def read_finished(saved: bytes) -> model.Record:
    try:
        record = read_record(saved)
    except model.RecordError as error:
        raise Invalid("bad_record", str(error), problem=error, **model.cause_of(error)) from None
    if record.match.winner is None and record.ending is None:
        raise Conflict("not_finished", "Only a finished match can be imported.")
    return record


def table_of_record(
    record: model.Record, seats: tuple[Seat, ...], owner: Player, now: float
) -> Table:
    text = model.write_record(record)
    # The history pages by this time, so records of the same second must differ in it.
    played = min(now, _played_at(record, now) + int(hash_secret(text)[:4], 16) / 2**16)
    table = replace(
        _table(record.match, seats, owner, played),
        origin="imported",
        assisted=record.assisted,
        imported=text,
    )
    return finish(table, played, record.ending)


def _played_at(record: model.Record, now: float) -> float:
    """When the record says that it ended or began. Its dates are free text, and may be wrong."""
    for text in (record.finished, record.started):
        with suppress(ValueError, OverflowError):
            date = datetime.fromisoformat(text or "")
            if 0 < (at := date.replace(tzinfo=date.tzinfo or UTC).timestamp()) <= now:
                return at
    return now


def retry_table(old: Table, branch: Branch, player: Player, now: float) -> Table:
    """The same cards from a position, with the player in one seat and the computer in the rest."""
    match = old.require_finished()
    if not match.moves:
        raise Invalid("bad_request", "This match ended before its first move.")
    seats = tuple(Seat(bot=club_level(seat.bot or DEFAULT)) for seat in old.seats)
    table = replace(_table(match, seats, player, now), origin="retry", assisted=True)
    # Later deals are new ones: the player has seen the old.
    match = position_after(match, branch.moves, branch.line, table.shuffler)
    if match.to_move is None:
        raise Conflict("match_over", "The match is over.")
    seat = match.to_move if branch.seat is None else branch.seat
    table.require_seat_number(seat)
    return _at(table.with_seat(seat, Seat.of(player)), match)


def _table(match: Match, seats: tuple[Seat, ...], host: Player, now: float) -> Table:
    table = Table(
        id=new_id(),
        game=match.game,
        rules=match.rules,
        settings=Settings(),
        seats=seats,
        host=host.id,
        secret=new_secret(),
        created=now,
        updated=now,
        first_dealer=match.first_dealer,
        started=now,
    )
    return _at(table, match)


def _at(table: Table, match: Match) -> Table:
    return replace(
        table,
        seq=len(match.moves),
        match=match,
        checkpoint=match,
        to_move=match.to_move,
        scores=match.scores,
        matchsticks=match.matchsticks,
    )


def _seat_for(number: int, player: model.Player) -> Seat:
    if player.bot in NAMES:
        return Seat(bot=player.bot)
    try:
        return Seat(
            name=clean_guest_name(
                player.name or player.bot or "", player.program or not player.name
            ),
            program=player.program,
        )
    except Invalid:
        # The record keeps the name as it was; the table shows only what a guest could be called.
        return Seat(name=f"#{number + 1}", program=player.program)
