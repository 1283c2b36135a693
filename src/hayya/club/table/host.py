"""What only a table's host may do."""

from dataclasses import replace

from hayya.club.core.errors import Conflict, Forbidden, Invalid
from hayya.club.core.player import Player
from hayya.club.table.challenges import withdraw_from
from hayya.club.table.events import log_event
from hayya.club.table.model import Table
from hayya.club.table.play import begin
from hayya.club.table.seating import cancel, read_seat, start_if_full
from hayya.club.table.timing import drop_pause_vote, start_turn


def start(table: Table, now: float, player: Player) -> Table:
    _check_host(table, player)
    table.require_waiting()
    if not table.full:
        raise Conflict("seats_open", "Every seat must be taken before the match can start.")
    return begin(table, now)


def close(table: Table, now: float, player: Player) -> Table:
    _check_host(table, player)
    table.require_waiting()
    return cancel(table, now)


def swap_seats(table: Table, now: float, player: Player, seat: int, other: int) -> Table:
    _check_host(table, player, seat, other)
    table.require_waiting()
    return table.with_seat(seat, table.seats[other]).with_seat(other, table.seats[seat])


def give_seat(table: Table, now: float, player: Player, seat: int, to: str, remove: bool) -> Table:
    """Open a seat, or give it to a computer player. Whoever sat there cannot come back."""
    _check_host(table, player, seat)
    old, new = table.seats[seat], read_seat(to)
    if old.player == player.id:
        raise Invalid("own_seat", "To give up your own seat, leave the table.")
    if old.challenge and table.status == "waiting":
        # Its owner has not sat down, so nobody is put out.
        return start_if_full(table.with_seat(seat, new), now)
    if old.player and not remove:
        raise Conflict("seat_taken", "That seat is taken. To put its owner out, send remove.")
    if old.player:
        table = drop_pause_vote(replace(table, removed=(*table.removed, old.player)), now, seat)
        waiting = table.status == "waiting"
        table = log_event(table, now, "removed" if waiting else "replaced", seat, named=True)
    if table.status == "waiting":
        table = withdraw_from(table, old.player or "")
        return start_if_full(table.with_seat(seat, new), now)
    table.require_playing()
    # Another person could have been told this hand, or be the host under a second name.
    if new.open or not old.player:
        message = "During a match, a person can only be replaced by a computer player."
        raise Conflict("already_started", message)
    # The decks still to come follow from this entropy.
    table = table.with_seat(seat, replace(new, entropy=old.entropy))
    if not table.people:
        # Only someone with a seat can end a pause.
        table = table.change_clock(paused=False)
    return start_turn(table, now) if seat == table.to_move else table


def transfer(table: Table, now: float, player: Player, seat: int) -> Table:
    _check_host(table, player, seat)
    if (successor := table.seats[seat].player) is None or table.seats[seat].challenge:
        raise Invalid("bad_seats", "Only a person who has sat down can be the host.")
    return replace(table, host=successor)


def _check_host(table: Table, player: Player, *seats: int) -> None:
    if player.id != table.host or not table.policy.has_host:
        raise Forbidden("not_host", "Only the table's host may do that.")
    for seat in seats:
        table.require_seat_number(seat)
