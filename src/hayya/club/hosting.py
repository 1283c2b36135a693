"""What only a table's host may do."""

from dataclasses import replace

from hayya.club.errors import Conflict, Forbidden, Invalid
from hayya.club.play import begin, new_turn
from hayya.club.seating import call_off, check_seat, read_seat, start_if_full
from hayya.club.table import Player, Table


def start(table: Table, now: float, player: Player) -> Table:
    _check_host(table, player)
    table.waiting()
    if not table.full:
        raise Conflict("seats_open", "Every seat must be taken before the match can start.")
    return begin(table, now)


def close(table: Table, now: float, player: Player) -> Table:
    _check_host(table, player)
    table.waiting()
    return call_off(table, now)


def swap(table: Table, now: float, player: Player, seat: int, other: int) -> Table:
    _check_host(table, player, seat, other)
    table.waiting()
    return table.with_seat(seat, table.seats[other]).with_seat(other, table.seats[seat])


def give(table: Table, now: float, player: Player, seat: int, to: str, remove: bool) -> Table:
    """Open a seat, or give it to a computer player. Whoever sat there cannot come back."""
    _check_host(table, player, seat)
    old, new = table.seats[seat], read_seat(to)
    if old.player == player.id:
        raise Invalid("own_seat", "To give up your own seat, leave the table.")
    if old.player and not remove:
        raise Conflict("seat_taken", "That seat is taken. To put its owner out, send remove.")
    if old.player:
        table = replace(table, removed=(*table.removed, old.player))
    if table.status == "waiting":
        return start_if_full(table.with_seat(seat, new), now)
    table.playing()
    # Another person could have been told this hand, or be the host under a second name.
    if new.open or not old.player:
        message = "During a match, a person can only be replaced by a computer player."
        raise Conflict("already_started", message)
    # The decks still to come follow from this entropy.
    table = table.with_seat(seat, replace(new, entropy=old.entropy))
    if not table.people:
        # Only someone with a seat can end a pause.
        table = replace(table, paused=False)
    return new_turn(table, now) if seat == table.to_move else table


def hand_on(table: Table, now: float, player: Player, seat: int) -> Table:
    _check_host(table, player, seat)
    if (heir := table.seats[seat].player) is None:
        raise Invalid("bad_seats", "Only a person can be the host.")
    return replace(table, host=heir)


def _check_host(table: Table, player: Player, *seats: int) -> None:
    if player.id != table.host or table.rated:
        raise Forbidden("not_host", "Only the table's host may do that.")
    for seat in seats:
        check_seat(table, seat)
