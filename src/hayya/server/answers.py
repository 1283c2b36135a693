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
    CommonPart,
    EndingInfo,
    LastMove,
    Lobby,
    OwnPart,
    RatedInfo,
    RatedSeat,
    SeatInfo,
    TableSummary,
)

# A table never changes, and goes to all its seats within moments, so the latest are kept.
_RECENT = 256


def summary(table: Table, caller: Player | None) -> TableSummary:
    outline = _outline(table, caller.blocked if caller else frozenset())
    return TableSummary(
        **outline, seat=table.seat_of(caller), scores=table.scores, updated=table.updated
    )


def lobby(tables: list[Table], caller: Player | None) -> Lobby:
    return Lobby(tables=[summary(table, caller) for table in tables])


def table_json(table: Table, caller: Player | None, now: float) -> str:
    """A TableInfo. Its parts are encoded apart: seats share one, and a mover gets both twice."""
    blocked = caller.blocked if caller else frozenset()
    return f'{{{_common(table, blocked)},{_own(table, caller)},"now":{now}}}'


@lru_cache(_RECENT)
def _common(table: Table, blocked: frozenset[str]) -> str:
    part = CommonPart(
        **_outline(table, blocked),
        seq=table.seq,
        revision=table.revision,
        ending=EndingInfo(table.ending.reason, table.ending.winner) if table.ending else None,
        running_score=table.running_score,
        auto_start=table.settings.auto_start,
        last_move=LastMove(seat=table.last.seat, by=table.last.by) if table.last else None,
        paused=table.paused,
        time_left=table.time_left,
        deadline=table.deadline,
        commitment=table.commitment,
        rematch=table.rematch,
    )
    return _fields(part)


@lru_cache(_RECENT)
def _own(table: Table, caller: Player | None) -> str:
    seat = table.seat_of(caller)
    view = table.match.view(seat) if table.match else None
    if view and table.ending:
        # The rules know nothing of resigning.
        view = replace(view, to_move=None, moves=())
    blocked = caller.blocked if caller else ()
    may_ask = helping.may_ask(table, caller)
    part = OwnPart(
        seat=seat,
        legal_moves=view.legal_moves() if view else [],
        view=view,
        may_ask=may_ask,
        may_take_back=may_ask and helping.may_take_back(table, caller),
        hosting=caller is not None and caller.id == table.host,
        chat=[_line(table, line, caller) for line in table.chat if line.player not in blocked],
    )
    return _fields(part)


def _fields(part: CommonPart | OwnPart) -> str:
    """Its JSON without the braces."""
    return msgspec.json.encode(part)[1:-1].decode()


def table_response(table: Table, caller: Player | None, now: float) -> Response:
    return Response(table_json(table, caller, now), media_type="application/json")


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
