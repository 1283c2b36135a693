"""A match as lines of text. Each game's commentary describes its own cards."""

from collections.abc import Iterator

from hayya.cli.options import rules_line
from hayya.games import find_game
from hayya.games.commentary import Names, score, side
from hayya.games.match import Match, new_sheet, steps
from hayya.record.model import Player, Record

_INDENT = " " * 7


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
    if record.ending:
        return f"The match was {record.ending.reason}, and won by {winners}."
    return "The match is not finished." if record.winner is None else f"Won by {winners}."


def narrate(record: Record) -> Iterator[str]:
    match, names = record.match, names_of(record)
    yield f"{match.game.title()}: {side(names, 0)} against {side(names, 1)}"
    yield rules_line(match.rules)
    yield from _moves(match, names)
    yield ""
    sticks = f", matchsticks {score(match.matchsticks)}" if any(match.matchsticks) else ""
    yield f"Score {score(match.scores)}{sticks}"
    yield result(record)


def _moves(match: Match, names: Names) -> Iterator[str]:
    commentary = find_game(match.game).commentary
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
        remark = commentary.remark(view, move, after.view(None), names)
        yield f"{number:5}. {names[view.to_move]}: {move}" + (f"  ({remark})" if remark else "")
        if sheet := new_sheet(before, after):
            yield from (_INDENT + line for line in commentary.sheet(sheet, names))
