"""Chkobba's actions and observations."""

from collections.abc import Iterator

from hayya.adapters.protocol import Entry, ours_first, relative_seat
from hayya.games.cards import Move, without
from hayya.games.chkobba.notation import KEEP, TABLE, write
from hayya.games.chkobba.rules import CARDS, PLAYS, VALUE, captures
from hayya.games.chkobba.view import ChkobbaView

_NUMBER = {card: number for number, card in enumerate(CARDS)}
_PACK = len(CARDS)

PIECES = {
    "hand": _PACK,
    "table": _PACK,
    "opening": _PACK,
    "cut_card": _PACK,
    "piles": 2 * _PACK,
    "played_by": 4 * _PACK,
    "played_at": _PACK,
    "taken_at": _PACK,
    "cut": 3,
    "last_capturer": 2,
    "chkobbas": 2,
    "stock": 1,
    "redeals": 1,
    "scores": 2,
    "rules": 4,
}


def moves() -> Iterator[Move]:
    yield from CARDS
    yield from (KEEP, TABLE)
    for card in CARDS:
        lower = tuple(each for each in CARDS if VALUE[each] < VALUE[card])
        for table in (without(CARDS, [card]), lower):
            yield from (write(card, takes) for takes in captures(card, table))


def entries(view: ChkobbaView) -> Iterator[Entry]:
    for piece, cards in (("hand", view.hand), ("table", view.table), ("opening", view.opening)):
        yield from ((piece, _NUMBER[card], 1) for card in cards)
    if view.cut_card:
        yield "cut_card", _NUMBER[view.cut_card], 1
    for number, play in enumerate(view.plays, 1):
        seat, card = relative_seat(view, play.seat), _NUMBER[play.card]
        yield "played_by", seat * _PACK + card, 1
        yield "played_at", card, number / PLAYS
        for taken in (play.card, *play.takes) if play.takes else ():
            yield "piles", seat % 2 * _PACK + _NUMBER[taken], 1
            yield "taken_at", _NUMBER[taken], number / PLAYS
    yield "cut", 0, view.phase == "cut"
    yield "cut", 1, view.cut == KEEP
    yield "cut", 2, view.cut == TABLE
    if view.last_capturer is not None:
        yield "last_capturer", relative_seat(view, view.last_capturer) % 2, 1
    yield from ours_first(view, "chkobbas", view.tally.chkobbas, PLAYS // 2)
    yield "stock", 0, view.stock / _PACK
    yield "redeals", 0, view.redeals / 100
    yield from ours_first(view, "scores", view.scores, 200)
    rules = view.rules
    options = (rules.players == 4, rules.target / 200, rules.margin == 2, rules.cut_keep)
    yield from (("rules", at, number) for at, number in enumerate(options))
