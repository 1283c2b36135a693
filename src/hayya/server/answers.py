"""A table as one caller may see it. Every route and socket goes through here."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

import msgspec
from fastapi import Response

from hayya.club import helping
from hayya.club.rated.stakes import Stakes, rating, to_go
from hayya.club.table import Line, Player, Seat, Table
from hayya.server.models import (
    ChatLine,
    EndingInfo,
    LastMove,
    Lobby,
    RatedInfo,
    RatedSeat,
    SeatInfo,
    TableInfo,
    TableSummary,
)

# A table never changes, and goes to all its seats within moments, so the latest are kept.
_RECENT = 512


def summary(table: Table, caller: Player | None) -> TableSummary:
    outline = _outline(table, caller.blocked if caller else frozenset())
    return TableSummary(
        **outline, seat=table.seat_of(caller), scores=table.scores, updated=table.updated
    )


def lobby(tables: list[Table], caller: Player | None) -> Lobby:
    return Lobby(tables=[summary(table, caller) for table in tables])


def table_json(table: Table, caller: Player | None, now: float) -> str:
    return f"{_up_to_now(table, caller)}{now}}}"


@lru_cache(_RECENT)
def _up_to_now(table: Table, caller: Player | None) -> str:
    """The message but for the value of its last field. A mover gets it twice."""
    seat = table.seat_of(caller)
    view = table.match.view(seat) if table.match else None
    if view and table.ending:
        # The rules know nothing of resigning.
        view = replace(view, to_move=None, moves=())
    ending = EndingInfo(table.ending.reason, table.ending.winner) if table.ending else None
    blocked = caller.blocked if caller else frozenset()
    info = TableInfo(
        **_outline(table, blocked),
        seat=seat,
        seq=table.seq,
        revision=table.revision,
        legal_moves=view.legal_moves() if view else [],
        view=view,
        may_ask=helping.may_ask(table, caller),
        may_take_back=helping.may_take_back(table, caller),
        ending=ending,
        running_score=table.running_score,
        auto_start=table.settings.auto_start,
        hosting=caller is not None and caller.id == table.host,
        last_move=LastMove(seat=table.last.seat, by=table.last.by) if table.last else None,
        paused=table.paused,
        time_left=table.time_left,
        chat=[_line(table, line, caller) for line in table.chat if line.player not in blocked],
        deadline=table.deadline,
        commitment=table.commitment,
        rematch=table.rematch,
        now=0,
    )
    return msgspec.json.encode(info).decode().removesuffix("0}")


def table_response(table: Table, caller: Player | None, now: float) -> Response:
    return Response(table_json(table, caller, now), media_type="application/json")


@lru_cache(_RECENT)
def _outline(table: Table, blocked: frozenset[str]) -> dict[str, Any]:
    return {
        "id": table.id,
        "game": table.game,
        "rules": msgspec.to_builtins(table.rules),
        "status": table.status,
        "seats": [_seat(table, seat, blocked) for seat in table.seats],
        "to_move": table.to_move,
        "turn_seconds": table.settings.turn_seconds,
        "public": table.settings.public,
        "winner": table.winner,
        "assisted": table.assisted,
        "origin": table.origin,
        "rated": _rated(table, table.rated) if table.rated else None,
    }


def _rated(table: Table, stakes: Stakes) -> RatedInfo:
    after = stakes["after"]
    seats = [
        RatedSeat(
            rating=rating(skill),
            change=rating(after[seat]) - rating(skill) if after else None,
            provisional=to_go(after[seat] if after else skill) > 0,
            timeouts=stakes["timeouts"][seat],
        )
        for seat, skill in enumerate(stakes["before"])
    ]
    return RatedInfo(
        mode=stakes["mode"],
        seats=[] if table.veiled else seats,
        discounted=table.winner is not None and stakes["weights"][table.winner] < 1,
    )


def _seat(table: Table, seat: Seat, blocked: frozenset[str]) -> SeatInfo:
    # A player's id stays on the server.
    return SeatInfo(
        kind="open" if seat.open else "bot" if seat.bot else "person",
        name=None if table.veiled else seat.name,
        bot=seat.bot,
        program=seat.program,
        host=seat.player == table.host,
        ready=seat.ready,
        offline=seat.offline,
        away=seat.away,
        stand_in=seat.stand_in,
        wants_pause=seat.wants_pause,
        blocked=seat.player in blocked,
    )


def _line(table: Table, line: Line, caller: Player | None) -> ChatLine:
    return ChatLine(
        number=line.number,
        seat=table.seat_of(Player(line.player, line.name)),
        name=line.name,
        mine=caller is not None and caller.id == line.player,
        text=line.text,
        phrase=line.phrase,
    )
