"""Changing a table when a player is banned or deleted, or an administrator closes it."""

import json
from dataclasses import replace

from hayya.club.core.errors import Conflict
from hayya.club.core.ids import new_id
from hayya.club.core.player import Player
from hayya.club.table import play, seating
from hayya.club.table.challenges import withdraw_from
from hayya.club.table.events import rename_in_events
from hayya.club.table.model import Table
from hayya.games.cards import team
from hayya.record.model import Ending


def withdraw(table: Table, now: float, player: Player) -> Table:
    """Leave for good. A partner plays on with a stand-in; without one the match is resigned."""
    seat = table.seat_of(player)
    if table.status == "finished" or (seat is None and player.id != table.host):
        return table
    if not table.people:
        return close(table, now)
    if seat is not None and table.status == "playing" and not _partner_plays_on(table, seat):
        return play.resign(table, now, player)
    return seating.leave(table, now, player)


def close(table: Table, now: float) -> Table:
    """End it without a winner."""
    if table.status == "finished":
        raise Conflict("match_over", "That table has already ended.")
    return play.finish(table, now, Ending("closed", winner=None))


def anonymize(table: Table, now: float, player: Player) -> Table:
    """Replace the player by a fresh random id without a name, and remove their chat."""
    anonymous = new_id()
    if (seat := table.seat_of(player)) is not None:
        table = table.change_seat(
            seat, player=anonymous, name=None, picture=None, away=True, offline=False
        )
    table = rename_in_events(withdraw_from(table, player.id), player.id, anonymous, None)
    table = replace(table, removed=tuple(each for each in table.removed if each != player.id))
    if table.host == player.id:
        table = replace(table, host=anonymous)
        if table.imported:
            table = _without_names(table, table.imported)
    return replace(table, chat=tuple(line for line in table.chat if line.player != player.id))


def _partner_plays_on(table: Table, seat: int) -> bool:
    partners = [
        each
        for number, each in enumerate(table.seats)
        if number != seat and team(number) == team(seat)
    ]
    return any(each.player and not each.former for each in partners)


def _without_names(table: Table, record: str) -> Table:
    # Any name in a record that they imported may be their own.
    seats = tuple(
        replace(seat, name=seat.name and f"#{number + 1}")
        for number, seat in enumerate(table.seats)
    )
    fields = {name: value for name, value in json.loads(record).items() if name != "players"}
    for event in fields.get("events", ()):
        event.pop("name", None)
    return replace(table, seats=seats, imported=json.dumps(fields))
