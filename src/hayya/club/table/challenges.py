"""Seats that are kept for a player who was asked to come.

Unlike an offer, a challenge outlasts its sender's absence, and the table outlasts its refusal.
"""

from dataclasses import replace

from hayya.club.core.clock import DAY
from hayya.club.core.errors import Conflict, Forbidden
from hayya.club.core.player import Player
from hayya.club.table.events import log_event
from hayya.club.table.model import Challenge, Seat, Table
from hayya.club.table.policy import UNHURRIED

# How long a table without a timer waits for people.
UNHURRIED_SECONDS = 14 * DAY
# A table with a timer is for playing now.
TIMED_SECONDS = 3600.0


def challenge(table: Table, now: float, sender: Player, invitee: Player, seat: int | None) -> Table:
    """Keep this seat for the invitee, or the first open one. Doing it again changes nothing."""
    require_challenger(table, sender)
    if seat is not None:
        table.require_seat_number(seat)
    if table.seat_of(invitee) is not None:
        return table
    if invitee.id in table.removed:
        raise cannot_challenge()
    free = [number for number, each in enumerate(table.seats) if each.open]
    if not free:
        raise Conflict("table_full", "No seat is open.")
    if seat is not None and seat not in free:
        raise Conflict("seat_taken", "That seat is taken.")
    timed = table.settings.turn_seconds is not None
    kept = replace(
        Seat.of(invitee),
        name=table.name_for(invitee),
        ready=False,
        away=True,
        challenge=Challenge(sender.id, now + (TIMED_SECONDS if timed else UNHURRIED_SECONDS)),
    )
    table = table if timed else replace(table, policy=UNHURRIED)
    return table.with_seat(free[0] if seat is None else seat, kept)


def require_challenger(table: Table, player: Player) -> None:
    table.require_member(player)
    table.require_waiting()
    if table.policy.reserved_seats:
        raise Conflict("table_full", "No seat is open.")
    if (own := table.seat_of(player)) is not None and table.seats[own].challenge:
        raise Forbidden("no_seat", "You have no seat at this table.")


def cannot_challenge() -> Forbidden:
    # The message must not reveal a block.
    return Forbidden("cannot_challenge", "That player cannot be asked to this table.")


def pending(table: Table) -> dict[str, Challenge]:
    """By the challenged player's id."""
    seats = table.seats if table.status == "waiting" else ()
    return {seat.player: seat.challenge for seat in seats if seat.player and seat.challenge}


def decline(table: Table, now: float, seat: int) -> Table:
    return log_event(table, now, "offer_declined", seat, named=True).with_seat(seat, Seat())


def withdraw(table: Table, now: float, player: Player, seat: int) -> Table:
    """For its sender or the host. Nothing happens if it has been answered."""
    table.require_member(player)
    table.require_seat_number(seat)
    if table.status != "waiting" or (made := table.seats[seat].challenge) is None:
        return table
    if player.id not in (made.sender, table.host):
        raise Forbidden("not_host", "Only the table's host may do that.")
    return table.with_seat(seat, Seat())


def withdraw_from(table: Table, sender_id: str) -> Table:
    """A player's challenges go when the player does."""
    for number, seat in enumerate(table.seats):
        if seat.challenge and seat.challenge.sender == sender_id:
            table = table.with_seat(number, Seat())
    return table


def end(table: Table, now: float, invitee_id: str, made: Challenge) -> Table:
    """It has expired, or its two players are no longer friends. Only expiry is logged."""
    if pending(table).get(invitee_id) != made:
        return table
    seat = [each.player for each in table.seats].index(invitee_id)
    if made.expires <= now:
        table = log_event(table, now, "challenge_expired", seat, named=True)
    return table.with_seat(seat, Seat())
