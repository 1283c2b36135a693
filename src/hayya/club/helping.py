"""Hints and takebacks, which are only for a person who plays the computer alone."""

from dataclasses import replace

from hayya.club.errors import Conflict, Forbidden
from hayya.club.play import check_seq, check_turn, new_turn
from hayya.club.table import Played, Player, Table
from hayya.games.match import rewound


def may_ask(table: Table, player: Player | None) -> bool:
    return table.status == "playing" and player is not None and _alone(table, player)


def may_take_back(table: Table, player: Player | None) -> bool:
    return may_ask(table, player) and table.seat_of(player) in table.movers


def hinted(table: Table, now: float, player: Player, seq: int) -> Table:
    check_turn(table, _helped_seat(table, player), seq)
    return table if table.assisted else replace(table, assisted=True)


def take_back(table: Table, now: float, player: Player, seq: int) -> Table:
    """Undo the player's last move and the replies to it. A deal that is over stays over."""
    seat = _helped_seat(table, player)
    check_seq(table, seq)
    if seat not in table.movers:
        raise Conflict("nothing_to_take_back", "You have made no move in this deal.")
    count = table.movers[::-1].index(seat) + 1
    match = table.playing()
    table = replace(
        table.change_seat(seat, timeouts=0),
        match=rewound(match, len(match.moves) - count),
        seq=table.seq + 1,
        last=Played(seat, str(count), "takeback", now),
        movers=table.movers[:-count],
        to_move=seat,
        assisted=True,
    )
    return new_turn(table, now)


def _helped_seat(table: Table, player: Player) -> int:
    seat = table.own_seat(player)
    if not _alone(table, player):
        raise Forbidden("no_help", "There are no hints or takebacks at a table between people.")
    return seat


def _alone(table: Table, player: Player) -> bool:
    # Owners count whether or not they are present.
    return table.people == [player.id] and not table.rated
