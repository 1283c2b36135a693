"""What a record holds, and how it is written."""

import json
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from hayya.games.match import Match, deals_of, public_moves
from hayya.games.protocol import to_json_data
from hayya.record.proof import Proof

FORMAT = 1

EventKind: TypeAlias = Literal[
    "timed_out",
    "stand_in_began",
    "stand_in_ended",
    "replaced",
    "weaker_bot",
    "resigned",
    "forfeited",
]

EndingReason: TypeAlias = Literal["resigned", "forfeited", "abandoned", "closed", "limit"]


class RecordError(ValueError):
    """A record that cannot be read. The message says where it goes wrong."""

    # The same as a code with data, for a client to word. Private, since this class is public API.
    _cause: tuple[str, dict[str, object]] = ("", {})


def bad_record(reason: str, message: str, **data: object) -> RecordError:
    error = RecordError(message)
    error._cause = reason, data
    return error


def cause_of(error: RecordError) -> dict[str, object]:
    reason, data = error._cause
    return {"reason": reason, **data}


@dataclass(frozen=True, slots=True)
class Player:
    name: str | None
    # One of Hayya's computer players.
    bot: str | None = None
    # Someone's own bot, which sat at a table as a guest.
    program: bool = False


@dataclass(frozen=True, slots=True)
class Ending:
    """How a match ended before the rules ended it, and which team won it so."""

    # "limit": a tournament's deals or time were used up, and the leader won.
    reason: EndingReason
    winner: int | None
    # The seat that resigned or forfeited.
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class Event:
    """Something besides a move that bears on the result."""

    kind: EventKind
    seat: int
    # How many moves had been made.
    move: int
    # Seconds since the start.
    time: float | None = None
    # For "replaced", who had the seat until then.
    name: str | None = None
    program: bool = False


@dataclass(frozen=True, slots=True)
class Record:
    match: Match
    players: tuple[Player, ...] | None = None
    # ISO 8601.
    started: str | None = None
    finished: str | None = None
    ending: Ending | None = None
    proof: Proof | None = None
    # A player asked for a hint or took a move back.
    assisted: bool = False
    events: tuple[Event, ...] = ()
    # For each move, the seconds since the start, if they are known.
    move_times: tuple[float | None, ...] | None = None

    @property
    def winner(self) -> int | None:
        return self.ending.winner if self.ending else self.match.winner


def write_record(record: Record) -> str:
    return _format_json(
        _header(record)
        | {
            "finished": record.finished,
            "ending": record.ending and _ending(record.ending),
            "proof": record.proof,
            "decks": [deal.deck for deal in deals_of(record.match)],
            "moves": record.match.moves,
            "move_times": record.move_times,
        }
    )


def write_running(record: Record) -> str:
    """The record of a running match. It lists only fields that reveal no hidden card."""
    moves = public_moves(record.match)
    withheld = len(record.match.moves) - len(moves)
    return _format_json(
        _header(record) | {"running": True, "decks": [], "withheld": withheld, "moves": moves}
    )


def _header(record: Record) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "game": record.match.game,
        "rules": record.match.rules,
        "dealer": record.match.first_dealer,
        "players": record.players and [_player(each) for each in record.players],
        "started": record.started,
        "assisted": record.assisted or None,
        "events": [_event(each) for each in record.events] or None,
    }


def _player(player: Player) -> dict[str, Any]:
    return {"name": player.name, "bot": player.bot} | ({"program": True} if player.program else {})


def _ending(ending: Ending) -> dict[str, Any]:
    seat = {} if ending.seat is None else {"seat": ending.seat}
    return {"reason": ending.reason, "winner": ending.winner} | seat


def _event(event: Event) -> dict[str, Any]:
    fields = {"kind": event.kind, "seat": event.seat, "move": event.move, "time": event.time}
    name = {"name": event.name} if event.kind == "replaced" else {}
    return fields | name | ({"program": True} if event.program else {})


def _format_json(fields: dict[str, Any]) -> str:
    """One field a line and one deck or event a line, so that a person can read and edit it."""

    def line(name: str, value: Any) -> str:
        if name in ("decks", "events") and value:
            items = ",\n".join(f"    {json.dumps(each, ensure_ascii=False)}" for each in value)
            return f'  "{name}": [\n{items}\n  ]'
        return f'  "{name}": {json.dumps(to_json_data(value), ensure_ascii=False)}'

    lines = (line(name, value) for name, value in fields.items() if value is not None)
    return "{\n" + ",\n".join(lines) + "\n}\n"
