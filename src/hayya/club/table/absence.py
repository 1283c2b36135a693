"""What happens to a table when its players go away or return."""

from collections.abc import Collection
from dataclasses import replace

from hayya.club.core.clock import DAY
from hayya.club.core.player import Player
from hayya.club.table import offers
from hayya.club.table.challenges import UNHURRIED_SECONDS
from hayya.club.table.model import Table
from hayya.club.table.play import begin, end_stand_in, finish
from hayya.club.table.timing import (
    drop_pause_vote,
    pause_if_agreed,
    start_turn,
    sync_clock,
    time_to_reconnect,
)
from hayya.record.model import Ending


def apply_presence(
    table: Table, now: float, present: Collection[str], offline: Collection[str]
) -> Table:
    """Mark who is gone, pass on an absent host's role, and put the table to sleep or wake it."""
    if table.status == "finished":
        return table
    for number, seat in enumerate(table.seats):
        marks = seat.player not in present, seat.player in offline
        if seat.player and marks != (seat.away, seat.offline):
            table = table.change_seat(number, away=marks[0], offline=marks[1])
            table = drop_pause_vote(table, now, number) if marks[0] else table
    if table.offered:
        if not table.policy.unhurried and (table.host not in present or table.host in offline):
            return offers.withdraw(table, now)
    elif table.host not in present:
        table = with_next_host(table)
    if table.ready_to_start(now):
        table = begin(table, now)
    # A match does not wait out the minutes until its players count as away.
    here = set(present).difference(offline if table.status == "playing" and table.people else ())
    empty = here.isdisjoint([table.host, *table.people])
    # It sleeps on a person's turn, so that they can be told of it.
    if (asleep := empty and table.policy.sleeps and not table.computer_owes_move) != table.asleep:
        table = replace(table, closes=now + _seconds_until_closing(table) if asleep else None)
    return sync_clock(pause_if_agreed(table, now), now, time_to_reconnect(table))


def with_next_host(table: Table) -> Table:
    """The role goes to the first other person who is here, if there is one."""
    if not table.policy.has_host:
        return table
    # Someone who has just left is not yet away, but comes after those who still play.
    # A program comes after the people, since it may never start the table or fill a seat.
    seats = sorted(table.seats, key=lambda seat: (seat.stand_in, seat.program))
    here = [seat for seat in seats if not (seat.away or seat.challenge)]
    others = [seat.player for seat in here if seat.player != table.host]
    successor = next(filter(None, others), None)
    return replace(table, host=successor) if successor else table


def close_if_due(table: Table, now: float) -> Table:
    if table.closes is None or table.closes > now:
        return table
    return finish(table, now, Ending("abandoned" if table.match else "closed", winner=None))


def reclaim_seat(table: Table, now: float, player: Player) -> Table:
    """Take a seat back from its stand-in."""
    seat = table.seat_of(player)
    if seat is None or table.status != "playing" or not table.seats[seat].stand_in:
        return table
    table = end_stand_in(table, now, seat)
    # A turn that began before its player left keeps its clock, or leaving would gain time.
    timed = table.clock.deadline is not None or table.clock.time_left is not None
    return start_turn(table, now) if seat == table.to_move and not timed else table


def _seconds_until_closing(table: Table) -> float:
    if table.status == "playing" and len(table.people) == 1:
        return 30 * DAY
    if table.settings.turn_seconds is None and table.people:
        return UNHURRIED_SECONDS
    return DAY if table.status == "waiting" else 3 * DAY
