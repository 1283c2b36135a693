"""A table as one caller may see it. Every route and socket goes through here."""

from dataclasses import replace
from typing import Any

from fastapi import Response

from hayya.club.table import Player, Seat, Table
from hayya.games.protocol import to_plain
from hayya.server.models import EndingInfo, SeatInfo, TableInfo, TableSummary


def summary(table: Table, caller: Player | None) -> TableSummary:
    return TableSummary(**_outline(table, caller), scores=table.scores, updated=table.updated)


def table_json(table: Table, caller: Player | None, now: float) -> str:
    view = table.match.view(table.seat_of(caller)) if table.match else None
    if view and table.ending:
        # The rules know nothing of resigning.
        view = replace(view, to_move=None, moves=())
    ending = EndingInfo(**to_plain(table.ending)) if table.ending else None
    return TableInfo(
        **_outline(table, caller),
        seq=table.seq,
        revision=table.revision,
        legal_moves=view.legal_moves() if view else [],
        view=view,
        winner=table.winner,
        ending=ending,
        running_score=table.running_score,
        turn_seconds=table.settings.turn_seconds,
        deadline=table.deadline,
        now=now,
        commitment=table.commitment,
        rematch=table.rematch,
    ).model_dump_json()


def table_response(table: Table, caller: Player | None, now: float) -> Response:
    return Response(table_json(table, caller, now), media_type="application/json")


def _outline(table: Table, caller: Player | None) -> dict[str, Any]:
    return {
        "id": table.id,
        "game": table.game,
        "rules": to_plain(table.rules),
        "status": table.status,
        "seat": table.seat_of(caller),
        "seats": [_seat(seat) for seat in table.seats],
        "to_move": table.to_move,
    }


def _seat(seat: Seat) -> SeatInfo:
    # A player's id stays on the server.
    return SeatInfo(
        kind="open" if seat.open else "bot" if seat.bot else "person", name=seat.name, bot=seat.bot
    )
