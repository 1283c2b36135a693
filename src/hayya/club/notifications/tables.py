"""The notifications that follow from a table's state."""

from dataclasses import replace

from hayya.club.core.clock import DAY
from hayya.club.core.ids import hash_secret
from hayya.club.notifications.model import Details, Draft
from hayya.club.table.model import Table

# A phone that sleeps may seem connected for this long, and so miss the start of its turn.
_UNNOTICED_SECONDS = 60.0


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
    if old.seq != new.seq or old.clock.paused != new.clock.paused:
        return draft
    if old.updated < (new.schedule.starts or 0) <= new.updated:
        return draft
    since = new.last.at if new.last else new.started or new.created
    return replace(draft, reminder=new.updated - since > _UNNOTICED_SECONDS)


def is_answered(draft: Draft, old: Table, new: Table) -> bool:
    """Whether it has ended by its own player's act, as opposed to someone else's."""
    seat = next((each for each in new.seats if each.player == draft.player), None)
    if draft.kind == "your_turn":
        return seat is None or old.seq != new.seq or not (seat.offline or seat.away)
    return seat is None or seat.ready


def _reserved_seats(table: Table) -> list[Draft]:
    absent = [seat.player for seat in table.seats if seat.player and not seat.ready]
    if link := table.tournament:
        details = Details(game=table.game, round=link.round, number=link.number)
        if table.schedule.starts and table.schedule.starts > table.updated:
            details["starts"] = table.schedule.starts
        return [
            Draft(
                player=player,
                kind="round",
                subject=table.id,
                table=table.id,
                tournament=link.id,
                details=details,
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
            details={"game": table.game, "previous": table.previous},
        )
        for player in absent
        if table.previous and player != table.host
    ]
