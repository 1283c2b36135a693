"""The notifications that follow from a table's state."""

from dataclasses import replace

from hayya.club.core.clock import DAY
from hayya.club.core.ids import hash_secret
from hayya.club.notifications.model import Draft
from hayya.club.table.model import Table


def drafts_for(table: Table | None) -> dict[str, Draft]:
    """By player. This runs at every move, and finds nothing while the mover is at the table."""
    if table is None or table.result:
        return {}
    if table.started is None:
        return {draft.player: draft for draft in _reserved_seats(table)}
    if table.settings.turn_seconds is not None or table.to_move is None:
        return {}
    seat = table.seats[table.to_move]
    draft = turn_at(table) if seat.offline or seat.away else None
    return {draft.player: draft} if draft else {}


def turn_at(table: Table) -> Draft | None:
    """The turn that other people are waiting for, at a table without a timer."""
    if table.to_move is None or table.settings.turn_seconds is not None or table.clock.paused:
        return None
    seat = table.seats[table.to_move]
    waiting = any(
        each.player and each is not seat and not (each.stand_in or each.former)
        for each in table.seats
    )
    if seat.player is None or seat.stand_in or not waiting:
        return None
    return Draft(
        player=seat.player,
        kind="your_turn",
        subject=table.id,
        table=table.id,
        details={"game": table.game},
        # Longer than a table waits.
        seconds=60 * DAY,
        # One turn keeps one id, whether it is stored or not.
        id=hash_secret(f"{table.id} {seat.player} {table.seq}")[:24],
    )


def as_caused(draft: Draft, old: Table | None, new: Table) -> Draft:
    """It is only a reminder if nothing has happened except that its player has left."""
    if old is None or draft.player not in old.people or old.status != new.status:
        return draft
    same_turn = old.seq == new.seq and old.clock.paused == new.clock.paused
    return replace(draft, reminder=same_turn)


def is_answered(draft: Draft, old: Table, new: Table) -> bool:
    """Whether it has ended by its own player's act, as opposed to someone else's."""
    seat = next((each for each in new.seats if each.player == draft.player), None)
    if draft.kind == "your_turn":
        return seat is None or old.seq != new.seq or not (seat.offline or seat.away)
    return seat is None or seat.ready


def _reserved_seats(table: Table) -> list[Draft]:
    absent = [seat.player for seat in table.seats if seat.player and not seat.ready]
    if link := table.tournament:
        return [
            Draft(
                player=player,
                kind="round",
                subject=table.id,
                table=table.id,
                tournament=link.id,
                details={"game": table.game, "round": link.round, "number": link.number},
            )
            for player in absent
        ]
    return [
        Draft(
            player=player,
            kind="rematch",
            subject=table.id,
            sender=table.host,
            table=table.id,
            details={"game": table.game},
        )
        for player in absent
        if table.previous and player != table.host
    ]
