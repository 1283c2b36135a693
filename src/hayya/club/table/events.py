"""A table's log of events: what happened besides the moves, and to whom."""

from dataclasses import replace

from hayya.club.table.log_entries import Event, EventKind, Person
from hayya.club.table.model import Table

# How many events a table keeps, besides the permanent ones.
KEPT_EVENTS = 20
# These go into the record, and each happens at most once to a seat.
PERMANENT: frozenset[EventKind] = frozenset({"resigned", "forfeited", "replaced", "weaker_bot"})


def log_event(
    table: Table, now: float, kind: EventKind, seat: int | None, *, named: bool = False
) -> Table:
    """`named` stores who has the seat now, for an event after which they may not."""
    person = _owner(table, seat) if named and seat is not None else None
    move = len(table.match.moves) if table.match else table.seq
    event = Event(table.event_count, kind, seat, move, now, table.revision + 1, person)
    events = [*table.events, event]
    if len(others := [each for each in events if each.kind not in PERMANENT]) > KEPT_EVENTS:
        events.remove(others[0])
    return replace(table, events=tuple(events), event_count=table.event_count + 1)


def new_events(table: Table) -> list[Event]:
    """Those that came with the table's latest change."""
    if not table.events or table.events[-1].revision != table.revision:
        return []
    return [event for event in table.events if event.revision == table.revision]


def person_of(table: Table, event: Event) -> Person | None:
    """Whom the event is about. None for a computer player, or for the whole table."""
    if event.person or event.seat is None:
        return event.person
    for later in replacements(table):
        if later.seat == event.seat and later.number > event.number:
            return later.person
    return _owner(table, event.seat)


def replacements(table: Table) -> list[Event]:
    return [event for event in table.events if event.kind == "replaced"]


def seat_played_by(table: Table, player_id: str) -> int | None:
    """The player's seat, or the one in which a computer player replaced them."""
    seats = [number for number, seat in enumerate(table.seats) if seat.player == player_id]
    lost = [e.seat for e in replacements(table) if e.person and e.person.player == player_id]
    return next(iter([*seats, *lost]), None)


def rename_in_events(table: Table, player_id: str, new_id: str, name: str | None) -> Table:
    def renamed(event: Event) -> Event:
        if event.person is None or event.person.player != player_id:
            return event
        return replace(event, person=replace(event.person, player=new_id, name=name))

    events = tuple(map(renamed, table.events))
    return table if events == table.events else replace(table, events=events)


def _owner(table: Table, number: int) -> Person | None:
    seat = table.seats[number]
    return Person(seat.player, seat.name, seat.program) if seat.player else None
