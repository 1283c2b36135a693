"""A table's events as one caller may see them."""

from hayya.club.core.player import Player
from hayya.club.table.events import person_of
from hayya.club.table.log_entries import Event
from hayya.club.table.model import Table
from hayya.server.api.table.models import EventInfo


def event_info(table: Table, event: Event, caller: Player | None) -> EventInfo:
    person = person_of(table, event)
    return EventInfo(
        number=event.number,
        kind=event.kind,
        seat=event.seat,
        name=person.name if person else None,
        program=person is not None and person.program,
        mine=person is not None and caller is not None and person.player == caller.id,
        move=event.move,
        at=event.at,
    )
