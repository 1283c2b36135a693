"""A table's match as a record."""

from dataclasses import replace
from datetime import UTC, datetime

from hayya.club.table.model import Table
from hayya.record import model, proof


def record_of(table: Table) -> str:
    """The whole record once the match is over. Until then it leaves out all that is hidden."""
    if table.imported:
        return table.imported
    players = tuple(model.Player(seat.name, seat.bot, seat.program) for seat in table.seats)
    match = table.require_started()
    record = model.Record(match, players, _iso(table.started), assisted=table.assisted)
    if table.result is None:
        return model.write_running(record)
    entropy = tuple(seat.entropy for seat in table.seats)
    revealed = proof.Proof(proof.VERSION, table.commitment, table.secret, entropy)
    record = replace(record, finished=_iso(table.result.at), ending=table.ending)
    # A retry's first decks come from another match, not from its own secret.
    return model.write_record(replace(record, proof=None if table.origin == "retry" else revealed))


def record_cost(table: Table) -> int:
    """Writing a move takes a small part of what replaying it does."""
    return table.seq // 20


def _iso(at: float | None) -> str | None:
    return None if at is None else datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds")
