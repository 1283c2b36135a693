"""How a match starts, goes on and ends at a table."""

from hayya.club.copying import replace
from hayya.club.errors import Conflict
from hayya.club.rated.stakes import FORFEIT, with_timeouts, won_by
from hayya.club.table import Mover, Played, Player, Table
from hayya.games import GAMES
from hayya.games.cards import team
from hayya.games.match import Match, deals_of, last_move, new_sheet, start
from hayya.record.model import Ending

# For this long after a score sheet, nobody's time counts.
READING_SECONDS = 10.0


def first_deal(table: Table) -> Match:
    shuffler = table.shuffler
    return start(GAMES[table.game], table.rules, shuffler.dealer(len(table.seats)), shuffler)


def begin(table: Table, now: float) -> Table:
    match = first_deal(table)
    table = replace(table, status="playing", match=match, to_move=match.to_move, started=now)
    return new_turn(table, now)


def new_turn(table: Table, now: float) -> Table:
    """Start the clock, if the table has one and a person is to move."""
    assert table.to_move is not None
    seconds, seat = table.settings.turn_seconds, table.seats[table.to_move]
    if seconds is None or seat.bot or seat.stand_in:
        return replace(table, deadline=None, time_left=None)
    seconds += max(0, table.reading_until - now)
    if not table.running:
        return replace(table, deadline=None, time_left=seconds)
    return replace(table, deadline=now + seconds, time_left=None)


def move(table: Table, now: float, player: Player, seq: int, text: str) -> Table:
    seat = table.own_seat(player)
    check_turn(table, seat, seq)
    if table.paused:
        raise Conflict("paused", "The match is paused.")
    if table.deadline is not None and now >= table.deadline:
        raise Conflict("too_late", "Your time ran out, so a move is played for you.")
    if table.rated:
        table = replace(table, rated=with_timeouts(table.rated, seat, 0))
    return played(table, now, text, "person")


def check_turn(table: Table, seat: int, seq: int) -> None:
    check_seq(table, seq)
    if seat != table.to_move:
        raise Conflict("not_your_turn", "It is not your turn.")


def check_seq(table: Table, seq: int) -> None:
    table.playing()
    if seq != table.seq:
        raise Conflict("stale_seq", f"The table has moved on: seq is {table.seq}.", seq=table.seq)


def played(table: Table, now: float, text: str, by: Mover) -> Table:
    """The table after a move for the seat whose turn it is. Raises IllegalMove."""
    before, seat = table.playing(), table.to_move
    assert seat is not None
    match = before.play(text)
    written = last_move(match)
    same_turn = GAMES[table.game].keeps_turn(written)
    sheet = new_sheet(before, match)
    if by == "person":
        table = table.change_seat(seat, timeouts=0)
    elif by == "timeout" and not same_turn and not table.rated:
        table = table.change_seat(seat, timeouts=table.seats[seat].timeouts + 1)
    table = replace(
        table,
        match=match,
        seq=table.seq + 1,
        last=Played(seat, written, by, now),
        movers=(*table.movers, seat) if deals_of(match)[-1].moves else (),
        to_move=match.to_move,
        scores=match.scores if sheet else table.scores,
        reading_until=now + READING_SECONDS if sheet else table.reading_until,
    )
    if match.to_move is None:
        return finish(table, now)
    if same_turn and table.deadline is not None:
        return table
    return new_turn(table, now)


def missed(table: Table, now: float) -> Table:
    """A turn at a rated table has run out. No computer player plays for a rating."""
    seat = table.to_move
    assert seat is not None
    assert table.rated is not None
    in_a_row = table.rated["timeouts"][seat] + 1
    table = replace(table, rated=with_timeouts(table.rated, seat, in_a_row))
    if in_a_row >= FORFEIT:
        return finish(table, now, Ending("forfeited", winner=1 - team(seat)))
    return played(table, now, GAMES[table.game].weak_move(table.playing().view(seat)), "timeout")


def resign(table: Table, now: float, player: Player) -> Table:
    seat = table.own_seat(player)
    table.playing()
    return finish(table, now, Ending("resigned", winner=1 - team(seat)))


def finish(table: Table, now: float, ending: Ending | None = None) -> Table:
    winner = ending.winner if ending else table.begun().winner
    return replace(
        table,
        status="finished",
        finished=now,
        ending=ending,
        winner=winner,
        rated=won_by(table.rated, winner) if table.rated and winner is not None else table.rated,
        scores=table.match.scores if table.match else table.scores,
        to_move=None,
        deadline=None,
        time_left=None,
        paused=False,
        closes=None,
    )
