"""Who is at a table, and what follows for its clock."""

from collections.abc import Collection
from dataclasses import replace

from hayya.club.play import new_turn
from hayya.club.table import Player, Table

# Someone without a socket counts as present for this long after their last request.
PRESENCE_SECONDS = 180.0
# After an outage a turn has at least this long, for its player to reconnect.
RECONNECT_SECONDS = 5.0


def attend(table: Table, now: float, present: Collection[str]) -> Table:
    """Mark who is away, and put the table to sleep or wake it."""
    if table.status == "finished":
        return table
    for number, seat in enumerate(table.seats):
        if seat.player:
            table = table.change_seat(number, away=seat.player not in present)
    # Where only computer players sit, they play for the host.
    asleep = not any(player in present for player in table.people or [table.host])
    return table if asleep == table.asleep else reclocked(replace(table, asleep=asleep), now)


def reclocked(table: Table, now: float) -> Table:
    """Stop or start the clock to suit the table, keeping the time that is left."""
    if not table.running and table.deadline is not None:
        return replace(table, deadline=None, time_left=table.deadline - now)
    if table.running and table.time_left is not None:
        return _resumed(table, now, table.time_left)
    return table


def after_outage(table: Table, now: float, since: float) -> Table:
    """Give back the time during which nobody could move."""
    if table.deadline is None:
        return table
    return _resumed(table, now, table.deadline - max(since, table.updated))


def _resumed(table: Table, now: float, time_left: float) -> Table:
    least = min(RECONNECT_SECONDS, table.settings.turn_seconds or 0)
    return replace(table, deadline=now + max(time_left, least), time_left=None)


def come_back(table: Table, now: float, player: Player) -> Table:
    """Take a seat back from its stand-in."""
    seat = table.seat_of(player)
    if seat is None or table.status != "playing" or not table.seats[seat].stand_in:
        return table
    table = table.change_seat(seat, timeouts=0)
    return new_turn(table, now) if seat == table.to_move else table
