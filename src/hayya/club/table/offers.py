"""How an offer of a seat ends: a rematch, or a table for two partners.

An offer is a waiting table at which seats are reserved. Its host is the one who made it.
"""

from dataclasses import replace

from hayya.club.table.events import log_event, new_events
from hayya.club.table.log_entries import EventKind
from hayya.club.table.model import Seat, Table
from hayya.club.table.play import finish
from hayya.record.model import Ending

_AT_PREVIOUS_TABLE: dict[EventKind, EventKind] = {
    "offer_declined": "rematch_declined",
    "offer_withdrawn": "rematch_withdrawn",
}


def withdraw(table: Table, now: float) -> Table:
    owners = [seat.player for seat in table.seats]
    seat = owners.index(table.host) if table.host in owners else None
    table = log_event(table, now, "offer_withdrawn", seat, named=True)
    return finish(table, now, Ending("closed", winner=None))


def decline(table: Table, now: float, seat: int) -> Table:
    """The seat opens. With nobody left but the host, the table closes."""
    table = log_event(table, now, "offer_declined", seat, named=True).with_seat(seat, Seat())
    if set(table.people) <= {table.host}:
        return finish(table, now, Ending("closed", winner=None))
    return table


def follow_rematch(table: Table, rematch: Table) -> Table:
    """A finished table, told what has just become of its rematch."""
    if table.rematch != rematch.id or table.rematch_offer is None:
        return table
    owners = [seat.player for seat in table.seats]
    for event in new_events(rematch):
        if event.kind in _AT_PREVIOUS_TABLE and event.person and event.person.player in owners:
            seat = owners.index(event.person.player)
            table = log_event(table, event.at, _AT_PREVIOUS_TABLE[event.kind], seat)
    if rematch.result and rematch.started is None:
        return replace(table, rematch=None, rematch_offer=None)
    assert table.rematch_offer is not None
    offer = replace(
        table.rematch_offer,
        status="ended" if rematch.result else "offered" if rematch.started is None else "playing",
        without=tuple(n for n, each in enumerate(owners) if each and each not in rematch.people),
    )
    return replace(table, rematch_offer=offer)
