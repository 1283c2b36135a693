"""When the server itself has to move for a seat."""

from dataclasses import dataclass

from hayya.club.table import Mover, Table

# Modest on purpose: leaving the table should never be the way to win.
STAND_IN = "greedy"
# How long a computer player seems to think, so that people can follow.
PACE_SECONDS = 1.0
# Longer than any thought. A duty that is this late has lost its server.
_LATE_SECONDS = 3.0


@dataclass(frozen=True, slots=True)
class Duty:
    seq: int
    by: Mover
    # None at a rated table, where nobody thinks for a player.
    bot: str | None
    due: float


def duty(table: Table) -> Duty | None:
    if not table.running or table.to_move is None or table.started is None:
        return None
    seat = table.seats[table.to_move]
    since = table.last.at if table.last else table.started
    if seat.bot:
        # Alone and without a clock, the player's own page sets the pace.
        alone = len(table.people) == 1 and table.settings.turn_seconds is None
        return Duty(table.seq, "bot", seat.bot, since if alone else since + PACE_SECONDS)
    if seat.stand_in:
        return Duty(table.seq, "stand_in", STAND_IN, since + PACE_SECONDS)
    if table.deadline is not None:
        return Duty(table.seq, "timeout", None if table.rated else STAND_IN, table.deadline)
    return None


def overdue(table: Table) -> float | None:
    """When another server may take over the table's duty."""
    task = duty(table)
    return None if task is None else max(task.due, table.updated) + _LATE_SECONDS
