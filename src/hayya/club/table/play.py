"""How a match starts, goes on and ends at a table."""

from dataclasses import replace
from typing import Literal

from hayya.club.core.errors import Conflict
from hayya.club.core.player import Player
from hayya.club.table.events import log_event
from hayya.club.table.log_entries import LoggedMove, Mover
from hayya.club.table.model import Result, Table, TurnClock
from hayya.club.table.timing import start_turn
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
    table = replace(
        table,
        match=match,
        checkpoint=match,
        first_dealer=match.first_dealer,
        to_move=match.to_move,
        started=now,
        # They name people who are not in the match.
        events=(),
    )
    return start_turn(table, now)


def move(table: Table, now: float, player: Player, seq: int, text: str) -> Table:
    check_turn(table, table.require_seat(player), seq)
    if table.clock.paused:
        raise Conflict("paused", "The match is paused.")
    if table.clock.deadline is not None and now >= table.clock.deadline:
        raise Conflict("too_late", "Your time ran out, so a move is played for you.")
    return apply_move(table, now, text, "person")


def check_turn(table: Table, seat: int, seq: int) -> None:
    check_seq(table, seq)
    if seat != table.to_move:
        raise Conflict("not_your_turn", "It is not your turn.")


def check_seq(table: Table, seq: int) -> None:
    table.require_playing()
    if seq != table.seq:
        raise Conflict("stale_seq", f"The table has moved on: seq is {table.seq}.", seq=table.seq)


def apply_move(table: Table, now: float, text: str, by: Mover) -> Table:
    """The table after a move for the seat whose turn it is. Raises IllegalMove."""
    before, seat = table.require_playing(), table.to_move
    assert seat is not None
    match = before.play(text)
    written = last_move(match)
    same_turn = GAMES[table.game].keeps_turn(written)
    if by == "person" and (table.seats[seat].timeouts or table.seats[seat].stand_in):
        table = end_stand_in(table, now, seat)
    elif by == "timeout" and not same_turn:
        table = _count_timeout(table, now, seat)
    if new_sheet(before, match):
        table = replace(table, scores=match.scores, matchsticks=match.matchsticks)
        table = table.change_clock(reading_until=now + READING_SECONDS)
    same_deal = bool(deals_of(match)[-1].moves)
    table = table.copy(
        match=match,
        checkpoint=table.checkpoint if same_deal else match,
        seq=table.seq + 1,
        last=LoggedMove(seat, written, by, now),
        movers=(*table.movers, seat) if same_deal else (),
        to_move=match.to_move,
    )
    if match.to_move is None:
        return finish(table, now)
    if match.deal_number != before.deal_number and (ending := _ending_at_limit(table, now)):
        return finish(table, now, ending)
    if same_turn and table.clock.deadline is not None:
        return table
    return start_turn(table, now)


def forfeit_turn(table: Table, now: float) -> Table:
    """A turn has run out at a table whose policy lets no computer player move for a person."""
    seat = table.to_move
    assert seat is not None
    if table.seats[seat].timeouts + 1 >= table.policy.max_timeouts:
        table = table.change_seat(seat, timeouts=table.seats[seat].timeouts + 1)
        return _concede(table, now, "forfeited", seat)
    weak = GAMES[table.game].weak_move(table.require_playing().view(seat))
    return apply_move(table, now, weak, "timeout")


def end_stand_in(table: Table, now: float, seat: int) -> Table:
    """The seat's owner is playing, so their timeouts are forgotten too."""
    if table.seats[seat].stand_in:
        table = log_event(table, now, "stand_in_ended", seat)
    return table.change_seat(seat, timeouts=0, stand_in=False)


def count_weaker_move(table: Table, now: float) -> Table:
    seat = table.to_move
    assert seat is not None
    count = table.seats[seat].weaker_moves + 1
    if count == 1:
        table = log_event(table, now, "weaker_bot", seat)
    return table.change_seat(seat, weaker_moves=count)


def resign(table: Table, now: float, player: Player) -> Table:
    seat = table.require_seat(player)
    table.require_playing()
    return _concede(table, now, "resigned", seat)


def finish(table: Table, now: float, ending: Ending | None = None) -> Table:
    winner = ending.winner if ending else table.require_started().winner
    return replace(
        table,
        result=Result(now, winner, ending),
        scores=table.match.scores if table.match else table.scores,
        matchsticks=table.match.matchsticks if table.match else table.matchsticks,
        to_move=None,
        clock=TurnClock(),
        closes=None,
    )


def _ending_at_limit(table: Table, now: float) -> Ending | None:
    """Asked between two deals."""
    schedule, match = table.schedule, table.require_started()
    out_of_deals = schedule.deals is not None and match.deal_number > schedule.deals
    if not out_of_deals and (schedule.ends is None or now < schedule.ends):
        return None
    first, second = GAMES[table.game].match_score(match.view(None))
    if first == second:
        return None if schedule.needs_winner else Ending("limit", None)
    return Ending("limit", int(second > first))


def _concede(table: Table, now: float, how: Literal["resigned", "forfeited"], seat: int) -> Table:
    return finish(log_event(table, now, how, seat), now, Ending(how, 1 - team(seat), seat))


def _count_timeout(table: Table, now: float, seat: int) -> Table:
    policy, timeouts = table.policy, table.seats[seat].timeouts + 1
    stand_in = policy.on_timeout == "stand_in" and timeouts >= policy.max_timeouts
    table = log_event(table, now, "timed_out", seat)
    if stand_in:
        table = log_event(table, now, "stand_in_began", seat)
    return table.change_seat(seat, timeouts=timeouts, stand_in=stand_in)
