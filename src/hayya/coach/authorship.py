"""Which of a match's moves its players did not choose, so that a review does not blame them."""

from dataclasses import dataclass
from itertools import takewhile

from hayya.games.match import steps
from hayya.record.model import Record


@dataclass(frozen=True, slots=True)
class Authorship:
    # How many moves a second try took from another match.
    copied: int = 0
    # The indexes of the moves that a timeout, a stand-in or a replacement made for a person.
    played_for: frozenset[int] = frozenset()


def authorship_of(record: Record) -> Authorship:
    times = record.move_times if record.assisted and record.move_times else ()
    copied = sum(1 for _ in takewhile(lambda time: time is None, times))
    played_for = {event.move for event in record.events if event.kind == "timed_out"}
    pending = sorted(record.events, key=lambda event: event.move)
    absent: set[int] = set()
    replaced: set[int] = set()
    for number, (before, _, _) in enumerate(steps(record.match)):
        while pending and pending[0].move <= number:
            event = pending.pop(0)
            if event.kind == "replaced":
                replaced.add(event.seat)
            elif event.kind == "stand_in_began":
                absent.add(event.seat)
            elif event.kind == "stand_in_ended":
                absent.discard(event.seat)
        if before.to_move in absent | replaced:
            played_for.add(number)
    return Authorship(copied, frozenset(played_for))
