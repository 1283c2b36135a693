"""A match as lines of text. Each game's commentary describes its own cards."""

from collections import defaultdict
from collections.abc import Iterator

from hayya.cli.options import rules_line
from hayya.games import find_game
from hayya.games.commentary import Names, score, side
from hayya.games.match import new_sheet, steps
from hayya.record.model import EventKind, Player, Record

_INDENT = " " * 7
_EVENTS: dict[EventKind, str] = {
    "timed_out": "{name} runs out of time, and the next move is played for them",
    "stand_in_began": "A stand-in plays for {name} from here",
    "stand_in_ended": "{name} is back",
    "replaced": "{name} is replaced by {successor}",
    "weaker_bot": "A weaker bot makes the next move for {name}, and may make later ones",
    "resigned": "{name} resigns",
    "forfeited": "{name} forfeits on time",
}


def names_of(record: Record) -> Names:
    players = record.players or [Player(None)] * record.match.rules.players
    return [_name(each, seat) for seat, each in enumerate(players)]


def _name(player: Player, seat: int) -> str:
    if player.program:
        # The web client uses the same label.
        return f"Bot {player.name or seat}"
    return player.name or f"{player.bot or 'Seat'} {seat}"


def result(record: Record) -> str:
    winners = side(names_of(record), record.winner)
    if record.ending and record.ending.reason == "limit":
        outcome = "level" if record.winner is None else f"won by {winners}"
        return f"The match reached its limit of deals or time, and was {outcome}."
    if record.ending:
        return f"The match was {record.ending.reason}, and won by {winners}."
    return "The match is not finished." if record.winner is None else f"Won by {winners}."


def narrate(record: Record) -> Iterator[str]:
    match, names = record.match, names_of(record)
    yield f"{match.game.title()}: {side(names, 0)} against {side(names, 1)}"
    yield rules_line(match.rules)
    yield from _moves(record)
    yield ""
    sticks = f", matchsticks {score(match.matchsticks)}" if any(match.matchsticks) else ""
    yield f"Score {score(match.scores)}{sticks}"
    yield result(record)


def _moves(record: Record) -> Iterator[str]:
    match, names, last_names = record.match, list(names_of(record)), names_of(record)
    commentary = find_game(match.game).commentary
    events = defaultdict(list)
    for event in record.events:
        events[event.move].append(event)
        if event.kind == "replaced":
            names[event.seat] = _name(Player(event.name, None, event.program), event.seat)

    def events_after(moves: int) -> Iterator[str]:
        for event in events[moves]:
            name, successor = names[event.seat], last_names[event.seat]
            text = _EVENTS[event.kind].format(name=name, successor=successor)
            yield f"{_INDENT}{text}{_clock(event.time)}"
            if event.kind == "replaced":
                names[event.seat] = successor

    deal = 0
    for number, (before, move, after) in enumerate(steps(match), 1):
        view = before.view(None)
        assert view.to_move is not None
        if view.deal_number != deal:
            deal = view.deal_number
            yield ""
            yield f"Deal {deal}, dealt by {names[view.dealer]}"
        if open_cards := commentary.dealt(view):
            yield _INDENT + open_cards
            for seat, name in enumerate(names):
                yield f"{_INDENT}{name} holds {' '.join(before.view(seat).hand)}"
        yield from events_after(number - 1)
        remark = commentary.remark(view, move, after.view(None), names)
        line = f"{number:5}. {names[view.to_move]}: {move}" + (f"  ({remark})" if remark else "")
        yield line + _clock(record.move_times[number - 1] if record.move_times else None)
        if sheet := new_sheet(before, after):
            yield from (_INDENT + line for line in commentary.sheet(sheet, names))
    yield from events_after(len(match.moves))


def _clock(seconds: float | None) -> str:
    return "" if seconds is None else "  [{}:{:02}]".format(*divmod(int(seconds), 60))
