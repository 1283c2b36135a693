"""Matches to and from JSON. docs/records.md describes the format."""

from hayya.games.match import Match, has_every_deal
from hayya.record.model import Record, RecordError, write_record
from hayya.record.reading import read_record

__all__ = ["RecordError", "dumps", "loads"]


def dumps(match: Match) -> str:
    """The match's record. It shows every card dealt, so keep it from players until the end."""
    if not has_every_deal(match):
        raise RecordError("This match was sampled after its first deal, so it has no record.")
    return write_record(Record(match))


def loads(text: str | bytes) -> Match:
    """Replay a record, checking every move. Raises RecordError."""
    return read_record(text).match
