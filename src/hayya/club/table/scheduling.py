"""When the server itself has to move for a seat: a computer player, a stand-in or a timeout."""

from dataclasses import dataclass

from hayya.club.table.log_entries import Mover
from hayya.club.table.model import Table

# A weak bot on purpose: leaving the table should never be the way to win.
STAND_IN = "greedy"
# How long a computer player seems to think, so that people can follow.
PACE_SECONDS = 1.0
# Longer than any search, so a move that is this late has lost its server.
_LATE_SECONDS = 3.0


@dataclass(frozen=True, slots=True)
class ScheduledMove:
    seq: int
    by: Mover
    # None where the policy forfeits a turn that runs out.
    bot: str | None
    due: float


def scheduled_move(table: Table) -> ScheduledMove | None:
    if not table.running or table.to_move is None or table.started is None:
        return None
    seat = table.seats[table.to_move]
    # `updated` is the earlier of the two only after the wall clock has stepped back.
    since = min(table.last.at if table.last else table.started, table.updated)
    if seat.bot:
        # Alone and without a clock, the player's own page sets the pace.
        alone = len(table.people) == 1 and table.settings.turn_seconds is None
        return ScheduledMove(table.seq, "bot", seat.bot, since if alone else since + PACE_SECONDS)
    if seat.stand_in:
        return ScheduledMove(table.seq, "stand_in", STAND_IN, since + PACE_SECONDS)
    if table.clock.deadline is not None:
        bot = STAND_IN if table.policy.on_timeout == "stand_in" else None
        return ScheduledMove(table.seq, "timeout", bot, table.clock.deadline)
    return None


def overdue_at(table: Table) -> float | None:
    """When another server may take over the table's scheduled move."""
    move = scheduled_move(table)
    return None if move is None else max(move.due, table.updated) + _LATE_SECONDS
