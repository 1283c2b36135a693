"""The turn clock: starting it, stopping it, pauses, and time lost to an outage."""

from dataclasses import replace

from hayya.club.core.clock import STEP_SECONDS
from hayya.club.core.errors import Forbidden
from hayya.club.core.player import Player
from hayya.club.table.events import log_event
from hayya.club.table.model import Table

# After an outage a turn has at least this long, for its player to reconnect.
RECONNECT_SECONDS = 5.0


def start_turn(table: Table, now: float) -> Table:
    """Start the clock, if the table has one and a person is to move."""
    assert table.to_move is not None
    seconds, seat = table.settings.turn_seconds, table.seats[table.to_move]
    if seconds is None or seat.bot or seat.stand_in:
        return table.change_clock(deadline=None, time_left=None)
    seconds += max(0, table.clock.reading_until - now)
    if not table.running:
        return table.change_clock(deadline=None, time_left=seconds)
    return table.change_clock(deadline=now + seconds, time_left=None)


def sync_clock(table: Table, now: float, minimum: float = 0) -> Table:
    """Stop or restart the clock to match `table.running`, keeping the time that is left."""
    clock = table.clock
    if not table.running and clock.deadline is not None:
        return table.change_clock(deadline=None, time_left=max(0.0, clock.deadline - now))
    if table.running and clock.time_left is not None:
        return table.change_clock(deadline=now + max(clock.time_left, minimum), time_left=None)
    return table


def after_outage(table: Table, now: float, since: float) -> Table:
    """Give back the time during which nobody could move."""
    if table.clock.deadline is None:
        return table
    time_left = table.clock.deadline - max(since, table.updated)
    return table.change_clock(deadline=now + max(time_left, time_to_reconnect(table)))


def ahead_of(table: Table, now: float) -> bool:
    """Whether the wall clock has stepped back since the table was stored."""
    return table.updated > now + STEP_SECONDS and table.result is None


def after_step_back(table: Table, now: float) -> Table:
    """Move the table's times back, so that its turn has what it had when it was stored."""
    if not ahead_of(table, now):
        return table
    step, clock = table.updated - now, table.clock
    table = replace(table, updated=now, closes=table.closes and table.closes - step)
    return table.change_clock(
        deadline=clock.deadline and clock.deadline - step,
        reading_until=max(0, clock.reading_until - step),
    )


def time_to_reconnect(table: Table) -> float:
    return min(RECONNECT_SECONDS, table.settings.turn_seconds or 0)


def pause(table: Table, now: float, player: Player, wanted: bool) -> Table:
    """A pause needs everyone's vote, and any one player can refuse or end it."""
    seat = table.require_seat(player)
    table.require_playing()
    if not table.policy.may_pause:
        raise Forbidden("no_pause", "The players cannot pause this match.")
    if wanted:
        table = pause_if_agreed(table.change_seat(seat, wants_pause=True), now)
    else:
        if table.clock.paused:
            table = log_event(table, now, "resumed", seat)
        elif table.seats[seat].wants_pause:
            table = log_event(table, now, "pause_withdrawn", seat)
        elif any(each.wants_pause for each in table.seats):
            table = log_event(table, now, "pause_refused", seat)
        seats = tuple(replace(each, wants_pause=False) for each in table.seats)
        table = replace(table, seats=seats).change_clock(paused=False)
    return sync_clock(table, now)


def drop_pause_vote(table: Table, now: float, seat: int) -> Table:
    """Someone who has gone no longer asks for a pause. One that has begun goes on."""
    if table.clock.paused or not table.seats[seat].wants_pause:
        return table
    table = table.change_seat(seat, wants_pause=False)
    asked = any(each.wants_pause for each in table.seats)
    return table if asked else log_event(table, now, "pause_withdrawn", seat)


def pause_if_agreed(table: Table, now: float) -> Table:
    if table.clock.paused or not any(seat.wants_pause for seat in table.seats):
        return table
    # Absent players have no vote: often the pause is for them.
    voters = [seat for seat in table.seats if seat.player and not (seat.away or seat.offline)]
    # A program need not know of pauses, so it is taken to agree.
    agreed = all(seat.wants_pause or seat.stand_in or seat.program for seat in voters)
    return log_event(table.change_clock(paused=True), now, "paused", None) if agreed else table
