"""What only a table's host may do."""

from hayya.club.errors import Conflict, Forbidden
from hayya.club.play import begin
from hayya.club.table import Player, Table


def start(table: Table, now: float, player: Player) -> Table:
    _check_host(table, player)
    table.waiting()
    if not table.full:
        raise Conflict("seats_open", "Every seat must be taken before the match can start.")
    return begin(table, now)


def _check_host(table: Table, player: Player) -> None:
    if player.id != table.host:
        raise Forbidden("not_host", "Only the table's host may do that.")
