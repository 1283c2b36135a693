"""Who is at a table, and what follows for its clock."""

from collections.abc import Collection
from dataclasses import replace

from hayya.club.errors import Forbidden
from hayya.club.play import finish, new_turn
from hayya.club.table import Player, Table
from hayya.record.model import Ending

# Someone without a socket counts as present for this long after their last request.
PRESENCE_SECONDS = 180.0
# A socket may be gone this long before the others are told, so that a reload goes unnoticed.
OFFLINE_SECONDS = 5.0
# After an outage a turn has at least this long, for its player to reconnect.
RECONNECT_SECONDS = 5.0
DAY = 24 * 3600.0


def attend(table: Table, now: float, present: Collection[str], offline: Collection[str]) -> Table:
    """Mark who is gone, pass on an absent host's role, and put the table to sleep or wake it."""
    if table.status == "finished":
        return table
    for number, seat in enumerate(table.seats):
        marks = seat.player not in present, seat.player in offline
        if seat.player and marks != (seat.away, seat.offline):
            table = table.change_seat(number, away=marks[0], offline=marks[1])
    if table.rated:
        # Its clock runs whoever has gone, or going would be a way out of losing.
        return table
    if table.host not in present:
        table = with_next_host(table)
    asleep = table.host not in present and all(player not in present for player in table.people)
    if asleep != table.asleep:
        table = replace(table, closes=now + _kept_for(table) if asleep else None)
    return _reclocked(_paused_if_agreed(table), now, _time_to_reconnect(table))


def with_next_host(table: Table) -> Table:
    """The role goes to the first other person who is here, if there is one."""
    if table.rated:
        return table
    # Someone who has just left is not yet away, but comes after those who still play.
    # A program comes after the people, since it may never start the table or fill a seat.
    seats = sorted(table.seats, key=lambda seat: (seat.stand_in, seat.program))
    heirs = [seat.player for seat in seats if not seat.away and seat.player != table.host]
    heir = next(filter(None, heirs), None)
    return replace(table, host=heir) if heir else table


def _kept_for(table: Table) -> float:
    if table.status == "waiting":
        return DAY
    return 30 * DAY if len(table.people) == 1 else 3 * DAY


def close_if_due(table: Table, now: float) -> Table:
    if table.closes is None or table.closes > now:
        return table
    return finish(table, now, Ending("abandoned" if table.match else "closed", winner=None))


def pause(table: Table, now: float, player: Player, wanted: bool) -> Table:
    """A pause needs everyone's vote. Anyone can refuse or end it, so nobody is held hostage."""
    seat = table.own_seat(player)
    table.playing()
    if table.rated:
        raise Forbidden("no_pause", "A rated match cannot be paused.")
    if wanted:
        table = _paused_if_agreed(table.change_seat(seat, wants_pause=True))
    else:
        seats = tuple(replace(each, wants_pause=False) for each in table.seats)
        table = replace(table, seats=seats, paused=False)
    return _reclocked(table, now)


def _paused_if_agreed(table: Table) -> Table:
    if table.paused or not any(seat.wants_pause for seat in table.seats):
        return table
    # Those who are gone have no vote: often the pause is for them.
    voters = [seat for seat in table.seats if seat.player and not (seat.away or seat.offline)]
    # A program need not know of pauses, so it is taken to agree.
    agreed = all(seat.wants_pause or seat.stand_in or seat.program for seat in voters)
    return replace(table, paused=True) if agreed else table


def _reclocked(table: Table, now: float, least: float = 0) -> Table:
    """Stop or start the clock to suit the table, keeping the time that is left."""
    if not table.running and table.deadline is not None:
        return replace(table, deadline=None, time_left=max(0.0, table.deadline - now))
    if table.running and table.time_left is not None:
        return replace(table, deadline=now + max(table.time_left, least), time_left=None)
    return table


def after_outage(table: Table, now: float, since: float) -> Table:
    """Give back the time during which nobody could move."""
    if table.deadline is None:
        return table
    time_left = table.deadline - max(since, table.updated)
    return replace(table, deadline=now + max(time_left, _time_to_reconnect(table)))


def _time_to_reconnect(table: Table) -> float:
    return min(RECONNECT_SECONDS, table.settings.turn_seconds or 0)


def come_back(table: Table, now: float, player: Player) -> Table:
    """Take a seat back from its stand-in."""
    seat = table.seat_of(player)
    if seat is None or table.status != "playing" or not table.seats[seat].stand_in:
        return table
    table = table.change_seat(seat, timeouts=0)
    # A turn that began before its player left keeps its clock, or leaving would buy time.
    clocked = table.deadline is not None or table.time_left is not None
    return new_turn(table, now) if seat == table.to_move and not clocked else table
