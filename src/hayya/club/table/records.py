"""A table's match as a record."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime

from hayya.club.table.log_entries import LoggedMove
from hayya.club.table.model import Table
from hayya.record import model, proof


def record_of(table: Table, log: Sequence[LoggedMove] = ()) -> str:
    """The whole record once the match is over. Until then it leaves out all that is hidden.

    `log` is the table's move log, which has the moves' times and who made them.
    """
    table.require_revealed()
    if table.imported:
        return table.imported
    players = tuple(model.Player(seat.name, seat.bot, seat.program) for seat in table.seats)
    match, standing = table.require_started(), standing_moves(log)
    # A retry's first moves were made at another table.
    copied = len(match.moves) - len(standing)
    events = [*_table_events(table), *_played_for_others(table, standing, copied)]
    record = model.Record(
        match,
        players,
        _iso(table.started),
        assisted=table.assisted,
        events=tuple(sorted(events, key=lambda each: each.move)),
    )
    if table.result is None:
        return model.write_running(record)
    entropy = tuple(seat.entropy for seat in table.seats)
    revealed = proof.Proof(proof.VERSION, table.commitment, table.secret, entropy)
    times = (*[None] * copied, *(_elapsed(table, each.at) for each in standing))
    return model.write_record(
        replace(
            record,
            finished=_iso(table.result.at),
            ending=table.ending,
            move_times=times or None,
            # A retry's first decks come from another match, not from its own secret.
            proof=None if table.origin == "retry" else revealed,
        )
    )


def record_cost(table: Table) -> int:
    """Writing a move takes a small part of what replaying it does."""
    return table.seq // 20


def standing_moves(log: Sequence[LoggedMove]) -> list[LoggedMove]:
    """The moves that were not taken back."""
    standing: list[LoggedMove] = []
    for entry in log:
        if entry.by == "takeback":
            del standing[-int(entry.move) :]
        else:
            standing.append(entry)
    return standing


def _table_events(table: Table) -> Iterator[model.Event]:
    for event in table.events:
        kind, seat, person = event.kind, event.seat, event.person
        if kind in ("resigned", "forfeited", "replaced", "weaker_bot") and seat is not None:
            name, program = (person.name, person.program) if person else (None, False)
            yield model.Event(kind, seat, event.move, _elapsed(table, event.at), name, program)


def _played_for_others(
    table: Table, moves: Sequence[LoggedMove], first: int
) -> Iterator[model.Event]:
    """From the move log, since the table keeps only the latest of these events."""
    held: set[int] = set()
    for number, move in enumerate(moves, first):
        seat, time = move.seat, _elapsed(table, move.at)
        if move.by == "stand_in" and seat not in held:
            held.add(seat)
            yield model.Event("stand_in_began", seat, number, time)
        elif move.by in ("person", "timeout") and seat in held:
            held.remove(seat)
            yield model.Event("stand_in_ended", seat, number, time)
        if move.by == "timeout":
            yield model.Event("timed_out", seat, number, time)


def _elapsed(table: Table, at: float) -> float:
    return round(max(0.0, at - (table.started or at)), 1)


def _iso(at: float | None) -> str | None:
    return None if at is None else datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds")
