"""Hints and takebacks, which are only for a person who plays the computer alone."""

from dataclasses import replace
from functools import reduce

from hayya.club.core.errors import Conflict, Forbidden
from hayya.club.core.player import Player
from hayya.club.table.log_entries import LoggedMove
from hayya.club.table.model import Table
from hayya.club.table.play import check_seq, check_turn, end_stand_in
from hayya.club.table.timing import start_turn
from hayya.games import GAMES
from hayya.games.match import Match


def may_ask(table: Table, player: Player | None) -> bool:
    return table.status == "playing" and player is not None and _may_be_assisted(table, player)


def may_take_back(table: Table, player: Player | None) -> bool:
    return may_ask(table, player) and table.seat_of(player) in table.movers


def mark_hint(table: Table, now: float, player: Player, seq: int) -> Table:
    check_turn(table, _assisted_seat(table, player), seq)
    return table if table.assisted else replace(table, assisted=True)


def take_back(table: Table, now: float, player: Player, seq: int) -> Table:
    """Undo the player's last turn and the replies to it. A deal that is over stays over."""
    seat = _assisted_seat(table, player)
    check_seq(table, seq)
    if seat not in table.movers:
        raise Conflict("nothing_to_take_back", "You have made no move in this deal.")
    count = table.movers[::-1].index(seat) + 1
    kept = table.undoable_moves[:-count]
    # Declarations are a part of the same turn.
    while kept and GAMES[table.game].keeps_turn(kept[-1]):
        kept, count = kept[:-1], count + 1
    assert table.checkpoint is not None
    match = reduce(Match.play, kept, table.checkpoint)
    table, moves = end_stand_in(table, now, seat), len(match.moves)
    table = replace(
        table,
        match=match,
        events=tuple(replace(each, move=min(each.move, moves)) for each in table.events),
        seq=table.seq + 1,
        last=LoggedMove(seat, str(count), "takeback", now),
        movers=table.movers[:-count],
        to_move=seat,
        assisted=True,
    )
    return start_turn(table, now)


def _assisted_seat(table: Table, player: Player) -> int:
    seat = table.require_seat(player)
    if not _may_be_assisted(table, player):
        raise Forbidden("no_help", "There are no hints or takebacks at a table between people.")
    return seat


def _may_be_assisted(table: Table, player: Player) -> bool:
    # Owners count whether or not they are present.
    return table.people == [player.id] and table.policy.assistance
