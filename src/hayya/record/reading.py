"""Reading a record: every field is checked, and every move replayed."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, get_args

from hayya.games import find_game
from hayya.games.cards import Cards, normalize
from hayya.games.errors import BadOption, IllegalMove, quote
from hayya.games.match import Match, read_deck, read_rules, seeded, start, with_source
from hayya.games.options import check_choice
from hayya.games.protocol import Game
from hayya.games.shuffle import Pack, PresetDecks
from hayya.record.decoding import read_json
from hayya.record.model import (
    FORMAT,
    Ending,
    EndingReason,
    Event,
    EventKind,
    Player,
    Record,
    RecordError,
    bad_record,
)
from hayya.record.proof import Proof

_KINDS = {
    list: "a list",
    dict: "an object",
    str: "text",
    int: "a whole number",
    bool: "true or false",
}
# JSON can hold a lone surrogate, which cannot be encoded for storage or hashing. Some programs
# leave one when they truncate a name.
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def read_record(saved: str | bytes) -> Record:
    data = read_json(saved)
    _check_format(data)
    match = _read_match(data)
    return Record(
        match,
        players=_read_players(data, match.rules.players),
        started=_optional(data, "started", str),
        finished=_optional(data, "finished", str),
        ending=_read_ending(data, match),
        proof=_read_proof(data),
        assisted=bool(_optional(data, "assisted", bool)),
        events=_read_events(data, match),
        move_times=_read_move_times(data, match),
    )


def _bad_value(field: str, problem: object) -> RecordError:
    return bad_record("value", f"In the record, {problem}.", field=field)


@contextmanager
def _reading(field: str) -> Iterator[None]:
    try:
        yield
    except BadOption as error:
        raise _bad_value(field, error) from None


def _optional(data: dict[str, Any], name: str, kind: type) -> Any:
    value = data.get(name)
    if value is not None and type(value) is not kind:
        raise _bad_value(name, f"{name} must be {_KINDS[kind]}, not {quote(value)}")
    return _LONE_SURROGATE.sub("?", value) if isinstance(value, str) else value


def _required(data: dict[str, Any], name: str, kind: type) -> Any:
    if (value := _optional(data, name, kind)) is None:
        raise bad_record("missing", f"The record has no {name}.", field=name)
    return value


def _normalized(value: object) -> Any:
    return normalize(value).lower() if isinstance(value, str) else value


def _check_format(data: dict[str, Any]) -> None:
    if not data.keys() & {"format", "game", "decks", "moves"}:
        raise bad_record(
            "not_a_record", "This is no record: it has no format, game, decks or moves."
        )
    version = _required(data, "format", int)
    if version > FORMAT:
        raise bad_record(
            "newer",
            f"The record has format {quote(version)}, newer than this Hayya reads ({FORMAT}):"
            " upgrade Hayya.",
        )
    if version != FORMAT:
        raise bad_record("value", f"There is no record format {quote(version)}.", field="format")
    if data.get("running") is True:
        raise bad_record(
            "running",
            "The record was saved while its match was running, so it has no decks."
            " Download it again after the match.",
        )


@dataclass(frozen=True)
class _NoMoreDecks:
    def deck(self, number: int, pack: Pack) -> Cards:
        message = f"The record has no deck {number + 1}, which its match needs."
        raise bad_record("deck", message, deck=number + 1)


def _read_match(data: dict[str, Any]) -> Match:
    with _reading("game"):
        game = find_game(_required(data, "game", str))
    options = _optional(data, "rules", dict) or {}
    with _reading("rules"):
        rules = read_rules(game, {name: _normalized(value) for name, value in options.items()})
    decks = _read_decks(game, _required(data, "decks", list))
    with _reading("dealer"):
        match = start(
            game, rules, _required(data, "dealer", int), PresetDecks(decks, _NoMoreDecks())
        )
    match = _replay(match, _required(data, "moves", list))
    # An unfinished match can be played on.
    return with_source(match, PresetDecks(decks, seeded(None)))


def _read_decks(game: Game, listed: list[Any]) -> tuple[Cards, ...]:
    decks: list[Cards] = []
    for number, deck in enumerate(listed, 1):
        try:
            decks.append(read_deck(game, deck, f"deck {number}"))
        except BadOption as error:
            raise bad_record("deck", f"In the record, {error}.", deck=number) from None
    return tuple(decks)


def _replay(match: Match, moves: Sequence[Any]) -> Match:
    for number, move in enumerate(moves, 1):
        try:
            match = match.play(move)
        except IllegalMove as error:
            message = f"At move {number}, {quote(move)}: {error}"
            raise bad_record("move", message, number=number, rule=error.code) from None
        except RecordError as error:
            error.args = (f"At move {number}, {quote(move)}: {error}",)
            raise
    return match


def _read_players(data: dict[str, Any], seats: int) -> tuple[Player, ...] | None:
    if (players := _optional(data, "players", list)) is None:
        return None
    if len(players) != seats or not all(isinstance(each, str | dict) for each in players):
        raise _bad_value("players", f"players must list a name for each of {seats} seats")
    return tuple(
        _read_player({"name": each} if isinstance(each, str) else each) for each in players
    )


def _read_player(data: dict[str, Any]) -> Player:
    program = bool(_optional(data, "program", bool))
    return Player(_optional(data, "name", str), _optional(data, "bot", str), program)


def _read_ending(data: dict[str, Any], match: Match) -> Ending | None:
    if (ending := _optional(data, "ending", dict)) is None:
        return None
    reason, winner = _normalized(ending.get("reason")), ending.get("winner")
    with _reading("ending"):
        check_choice("the ending's reason", reason, *get_args(EndingReason))
        check_choice("the ending's winner", winner, 0, 1, None)
    if match.winner is not None:
        message = "The record has an early ending, but its moves finish the match."
        raise bad_record("value", message, field="ending")
    return Ending(reason, winner, _index(ending.get("seat"), match.rules.players))


# Release 1.0.0 ignored these fields, and other programs may use their names for something else.
# So whatever does not fit is left out, and not refused.
def _read_events(data: dict[str, Any], match: Match) -> tuple[Event, ...]:
    listed, moves, events = data.get("events"), len(match.moves), []
    for each in listed if isinstance(listed, list) else ():
        if not isinstance(each, dict):
            continue
        kind, name = _normalized(each.get("kind")), each.get("name")
        seat = _index(each.get("seat"), match.rules.players)
        move = _index(each.get("move"), moves + 1)
        if kind in get_args(EventKind) and seat is not None and move is not None:
            name = _LONE_SURROGATE.sub("?", name) if isinstance(name, str) else None
            time, program = _seconds(each.get("time")), each.get("program") is True
            events.append(Event(kind, seat, move, time, name, program))
    return tuple(events)


def _read_move_times(data: dict[str, Any], match: Match) -> tuple[float | None, ...] | None:
    times = data.get("move_times")
    fits = isinstance(times, list) and len(times) == len(match.moves)
    return tuple(map(_seconds, times)) if times and fits else None


def _index(value: object, count: int) -> int | None:
    return value if type(value) is int and 0 <= value < count else None


def _seconds(value: Any) -> float | None:
    return float(value) if type(value) in (int, float) and 0 <= value < 1e10 else None


def _read_proof(data: dict[str, Any]) -> Proof | None:
    if (proof := _optional(data, "proof", dict)) is None:
        return None
    entropy = _required(proof, "entropy", list)
    # Replacing a lone surrogate, as is done in names, would change what the entropy proves.
    if not all(isinstance(each, str) and not _LONE_SURROGATE.search(each) for each in entropy):
        raise _bad_value("entropy", "entropy must be a list of texts")
    commitment, secret = (_read_hex(proof, name) for name in ("commitment", "secret"))
    return Proof(_required(proof, "version", int), commitment, secret, tuple(entropy))


def _read_hex(proof: dict[str, Any], name: str) -> str:
    text: str = _normalized(_required(proof, name, str))
    if not re.fullmatch("[0-9a-f]{64}", text):
        raise _bad_value(name, f"the {name} must be 64 hexadecimal digits")
    return text
