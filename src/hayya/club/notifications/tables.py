"""The notifications that follow from a table's state."""

from dataclasses import replace

from hayya.club.core.clock import DAY
from hayya.club.core.ids import hash_secret
from hayya.club.notifications.model import Details, Draft
from hayya.club.table.model import Seat, Table, TournamentLink

# A phone that sleeps may seem connected for this long, and so miss the start of its turn.
_UNNOTICED_SECONDS = 60.0


def drafts_for(table: Table | None) -> dict[str, Draft]:
    """By player. This runs at every move, and finds nothing while the mover is at the table."""
    if table is None or table.result:
        return {}
    if table.started is None:
        return {draft.player: draft for draft in _reserved_seats(table) or _awaited(table)}
    drafts = {}
    if link := table.tournament:
        gone = (seat.player for seat in table.seats if seat.player and _is_gone(seat))
        drafts = {player: _round(table, link, player) for player in gone}
    mover_gone = table.to_move is not None and _is_gone(table.seats[table.to_move])
    if mover_gone and (turn := turn_at(table)):
        drafts[turn.player] = turn
    return drafts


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


def mark_reminder(draft: Draft, old: Table | None, new: Table) -> Draft | None:
    """It is only a reminder if nothing has happened except that its player has left."""
    if draft.kind == "waiting":
        return draft
    if draft.kind == "round" and new.started is not None:
        # Someone who leaves later has seen the start. In duplicate, only the first deal is one.
        first = new.tournament is not None and new.tournament.deal in (None, 1)
        return draft if first and new.updated - new.started <= _UNNOTICED_SECONDS else None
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
        return seat is None or old.seq != new.seq or not _is_gone(seat)
    if draft.kind == "waiting":
        return seat is None or not _is_gone(seat)
    if old.started is not None:
        return new.result is None
    return seat is None or seat.ready


def _is_gone(seat: Seat) -> bool:
    return seat.offline or seat.away


def _awaited(table: Table) -> list[Draft]:
    """The offline players whose return would start a full table, at which someone waits."""
    policy = table.policy
    if not (table.full and table.settings.auto_start and policy.sleeps) or policy.unhurried:
        return []
    here = [seat.player for seat in table.seats if seat.player and not _is_gone(seat)]
    return [
        Draft(
            player=seat.player,
            kind="waiting",
            subject=table.id,
            sender=here[0],
            table=table.id,
            details={"game": table.game},
        )
        for seat in table.seats
        if here and seat.player and seat.offline and not seat.program
    ]


def _round(table: Table, link: TournamentLink, player: str) -> Draft:
    details = Details(game=table.game, round=link.round, number=link.number)
    if table.schedule.starts and table.schedule.starts > table.updated:
        details["starts"] = table.schedule.starts
    return Draft(
        player=player,
        kind="round",
        subject=table.id,
        table=table.id,
        tournament=link.id,
        details=details,
    )


def _reserved_seats(table: Table) -> list[Draft]:
    absent = [seat.player for seat in table.seats if seat.player and not seat.ready]
    if link := table.tournament:
        return [_round(table, link, player) for player in absent]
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
