"""A table as one caller may see it. Every route and socket goes through here."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

import msgspec
from fastapi import Response

from hayya.club.club import Club
from hayya.club.core.player import Player
from hayya.club.players.public_id import profile_id
from hayya.club.rated.rating import matches_to_go, rating_of
from hayya.club.table import assistance
from hayya.club.table.events import new_events, replacements
from hayya.club.table.log_entries import ChatMessage
from hayya.club.table.model import Challenge, Change, RatedMatch, Seat, Table, TournamentLink
from hayya.server.api.table.events import event_info
from hayya.server.api.table.models import (
    ChallengeInfo,
    ChatLine,
    EndingInfo,
    LastMove,
    RatedInfo,
    RatedSeat,
    RematchInfo,
    SeatInfo,
    TableSummary,
    TournamentTable,
)

_NOBODY: frozenset[str] = frozenset()


def summary(table: Table, caller: Player | None) -> TableSummary:
    outline = _outline(table, caller.blocked if caller else _NOBODY)
    return TableSummary(
        **outline,
        seat=table.seat_of(caller),
        scores=table.scores,
        matchsticks=table.matchsticks,
        replaced=[event_info(table, each, caller) for each in replacements(table)],
        previous=_previous(table, table.seat_of(caller)),
        updated=table.updated,
    )


def is_personal(table: Table, caller: Player | None) -> bool:
    """Whether the table may look different to this caller than to any spectator."""
    if caller is None:
        return False
    involved = {table.host, *table.people, *table.removed, *(line.player for line in table.chat)}
    return caller.id in involved or not caller.blocked.isdisjoint(involved)


def table_json(table: Table, caller: Player | None, now: float) -> bytes:
    """A TableInfo. It is built for every seat after every move, so it skips pydantic."""
    seat, blocked = table.seat_of(caller), caller.blocked if caller else _NOBODY
    if table.withheld and seat is None:
        table.require_revealed()
    view = table.match.view(seat) if table.match else None
    if view and table.ending:
        # The rules know nothing of resigning.
        view = replace(view, to_move=None, moves=())
    may_ask = assistance.may_ask(table, caller)
    own = {
        "seat": seat,
        "legal_moves": view.moves if view else (),
        "view": view,
        "may_ask": may_ask,
        "may_take_back": may_ask and assistance.may_take_back(table, caller),
        "hosting": caller is not None and caller.id == table.host,
        "chat": [_line(table, line, caller) for line in table.chat if line.player not in blocked],
        "previous": _previous(table, seat),
        "removed": caller is not None and caller.id in table.removed,
        "events": [event_info(table, each, caller) for each in new_events(table)],
        "now": now,
    }
    return msgspec.json.encode(_common(table, blocked) | own)


# A table goes to all its seats within moments.
@lru_cache(64)
def _common(table: Table, blocked: frozenset[str]) -> dict[str, Any]:
    """The fields that are the same for all who have blocked the same players."""
    ending, offer = table.ending, table.rematch_offer
    return _outline(table, blocked) | {
        "seq": table.seq,
        "revision": table.revision,
        "ending": ending and EndingInfo(ending.reason, ending.winner, ending.seat),
        "running_score": table.running_score,
        "auto_start": table.settings.auto_start,
        "last_move": LastMove(seat=table.last.seat, by=table.last.by) if table.last else None,
        "paused": table.clock.paused,
        "time_left": table.clock.time_left,
        "deadline": table.clock.deadline,
        "commitment": table.commitment,
        "rematch": table.rematch,
        "rematch_offer": offer and RematchInfo(offer.seat, offer.status, list(offer.without)),
        "event_count": table.event_count,
    }


def table_response(club: Club, table: Table, caller: Player | None) -> Response:
    return Response(table_json(table, caller, club.clock.now()), media_type="application/json")


async def change_table(club: Club, table_id: str, caller: Player, change: Change) -> Response:
    return table_response(club, await club.rooms.change(table_id, caller, change), caller)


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
        "tournament": table.tournament and _tournament(table, table.tournament),
        "rated": _rated(table, table.rated) if table.rated else None,
    }


def _previous(table: Table, seat: int | None) -> str | None:
    return table.previous if table.started is None and seat is not None else None


def _tournament(table: Table, link: TournamentLink) -> TournamentTable:
    starts, ends = table.schedule.starts, table.schedule.ends
    place = link.id, link.match, link.round, link.number, link.deal, link.next
    return TournamentTable(*place, link.deals, starts, ends, table.withheld)


def _rated(table: Table, rated: RatedMatch) -> RatedInfo:
    after = rated.after
    seats = [
        RatedSeat(
            rating=rating_of(skill),
            change=rating_of(after[seat]) - rating_of(skill) if after else None,
            provisional=matches_to_go(after[seat] if after else skill) > 0,
            timeouts=table.seats[seat].timeouts,
        )
        for seat, skill in enumerate(rated.before)
    ]
    return RatedInfo(
        mode=rated.mode,
        seats=[] if table.opponents_hidden else seats,
        discounted=table.winner is not None and rated.weights[table.winner] < 1,
    )


def _seat(table: Table, seat: Seat, blocked: frozenset[str]) -> SeatInfo:
    # A player's id stays on the server.
    name = None if table.opponents_hidden else seat.name
    return SeatInfo(
        kind="open" if seat.open else "bot" if seat.bot else "person",
        picture=None if table.opponents_hidden else seat.picture,
        name=name,
        profile=profile_id(seat.player) if seat.player and name else None,
        bot=seat.bot,
        program=seat.program,
        host=seat.player == table.host,
        ready=seat.ready,
        challenge=_challenge(table, seat.challenge) if seat.challenge else None,
        offline=seat.offline,
        away=seat.away,
        stand_in=seat.stand_in,
        wants_pause=seat.wants_pause,
        weaker_moves=seat.weaker_moves,
        blocked=seat.player in blocked,
    )


def _challenge(table: Table, made: Challenge) -> ChallengeInfo:
    return ChallengeInfo(table.seat_of(Player(made.sender, "")), made.expires)


def _line(table: Table, line: ChatMessage, caller: Player | None) -> ChatLine:
    return ChatLine(
        number=line.number,
        seat=table.seat_of(Player(line.player, line.name)),
        name=line.name,
        profile=profile_id(line.player),
        mine=caller is not None and caller.id == line.player,
        text=line.text,
        phrase=line.phrase,
    )
