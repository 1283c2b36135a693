"""Tables that begin from moves already made: an imported record, or a position tried again."""

from dataclasses import replace

from hayya.bots import DEFAULT, NAMES
from hayya.club.core.clock import Clock
from hayya.club.core.errors import Conflict, Invalid
from hayya.club.core.ids import new_id, new_secret
from hayya.club.core.limits import Limits
from hayya.club.core.offload import Offloader
from hayya.club.core.player import Player
from hayya.club.core.text import clean_guest_name
from hayya.club.live.rooms import Rooms
from hayya.club.live.tables import Tables
from hayya.club.table.model import Seat, Settings, Table
from hayya.club.table.play import finish
from hayya.games.match import Match, rewound, with_source
from hayya.record import model
from hayya.record.reading import read_record

MAX_IMPORT_BYTES = 256_000
_BYTES_PER_MOVE = 8


class Imports:
    def __init__(
        self, clock: Clock, limits: Limits, offloader: Offloader, tables: Tables, rooms: Rooms
    ) -> None:
        self._clock, self._limits, self._offloader = clock, limits, offloader
        self._tables, self._rooms = tables, rooms

    async def import_record(
        self, saved: bytes, player: Player, address: str, key: str | None = None
    ) -> Table:
        self._limits.imports_by_player.consume(player.id)
        self._limits.copies_by_address.consume(address)
        # At least a thread's work, since a file need not be what it seems.
        cost = max(10, len(saved) // _BYTES_PER_MOVE)
        table = await self._offloader.run(cost, imported_table, saved, player, self._clock.now())
        return await self._tables.add(table, player, key)

    async def retry(self, table_id: str, moves: int, player: Player, address: str) -> Table:
        self._limits.retries_by_player.consume(player.id)
        self._limits.copies_by_address.consume(address)
        old = (await self._rooms.visit(table_id, player)).table
        await self._tables.check_limit(player, table_id)
        cost = min(moves, old.seq)
        table = await self._offloader.run(cost, retry_table, old, moves, player, self._clock.now())
        return await self._tables.add(table, player)


def imported_table(saved: bytes, owner: Player, now: float) -> Table:
    """A finished table in this player's history, at which nobody owns a seat."""
    try:
        record = read_record(saved)
    except model.RecordError as error:
        raise Invalid("bad_record", str(error), problem=error, **model.cause_of(error)) from None
    if record.match.winner is None and record.ending is None:
        raise Conflict("not_finished", "Only a finished match can be imported.")
    players = record.players or [model.Player(None)] * record.match.rules.players
    seats = tuple(_seat_for(number, each) for number, each in enumerate(players))
    table = replace(
        _table(record.match, seats, owner, now),
        origin="imported",
        assisted=record.assisted,
        imported=model.write_record(record),
    )
    return finish(table, now, record.ending)


def retry_table(old: Table, moves: int, player: Player, now: float) -> Table:
    """The same cards after so many moves, with the player in the seat to move."""
    match = old.require_finished()
    if not match.moves:
        raise Invalid("bad_request", "This match ended before its first move.")
    if not 0 <= moves < len(match.moves):
        raise Invalid("bad_request", f"moves must be from 0 to {len(match.moves) - 1}.")
    match = rewound(match, moves)
    seats = tuple(
        Seat.of(player) if number == match.to_move else Seat(bot=seat.bot or DEFAULT)
        for number, seat in enumerate(old.seats)
    )
    table = replace(_table(match, seats, player, now), origin="retry", assisted=True)
    # Later deals are new ones: the player has seen the old.
    match = with_source(match, table.shuffler)
    return replace(table, match=match, checkpoint=match)


def _table(match: Match, seats: tuple[Seat, ...], host: Player, now: float) -> Table:
    return Table(
        id=new_id(),
        game=match.game,
        rules=match.rules,
        settings=Settings(),
        seats=seats,
        host=host.id,
        secret=new_secret(),
        created=now,
        updated=now,
        seq=len(match.moves),
        match=match,
        checkpoint=match,
        first_dealer=match.first_dealer,
        to_move=match.to_move,
        scores=match.scores,
        matchsticks=match.matchsticks,
        started=now,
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
