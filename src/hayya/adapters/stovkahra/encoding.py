"""Stovkahra's actions and observations."""

from collections.abc import Iterator

from hayya.adapters.protocol import Entry, ours_first, relative_seat
from hayya.games.cards import SUITS, Move, suit
from hayya.games.stovkahra.deductions import plays
from hayya.games.stovkahra.notation import ADD, DECLARE, ENOUGH, PASS, SUBTRACT
from hayya.games.stovkahra.rules import CARDS, SEATS
from hayya.games.stovkahra.view import StovkahraView

_NUMBER = {card: number for number, card in enumerate(CARDS)}
_PACK = len(CARDS)
_RANKS = "7TJQKA"
_COMBINATIONS = [f"{count}{rank}" for rank in _RANKS for count in (3, 4)]
_PHASES = ("declare", "play", "settle")

PIECES = {
    "hand": _PACK,
    "open_cards": _PACK,
    "trump_card": _PACK,
    "trumps": len(SUITS),
    "trick": _PACK,
    "leader": SEATS,
    "piles": 2 * _PACK,
    "played_by": SEATS * _PACK,
    "played_at": _PACK,
    "declared": SEATS * len(_COMBINATIONS),
    "declared_at": len(_RANKS),
    "phase": len(_PHASES),
    "scores": 2,
    "earlier_scores": 2,
    "first_to_hundred": 2,
    "matchsticks": 2,
    "earned": 1,
    "rules": 5,
}


def moves() -> list[Move]:
    return [*CARDS, *(DECLARE + each for each in _COMBINATIONS), PASS, ENOUGH, ADD, SUBTRACT]


def entries(view: StovkahraView) -> Iterator[Entry]:
    yield from _cards(view)
    for number, each in enumerate(view.declarations, 1):
        combination = _COMBINATIONS.index(f"{each.count}{each.rank}")
        yield "declared", relative_seat(view, each.seat) * len(_COMBINATIONS) + combination, 1
        yield "declared_at", _RANKS.index(each.rank), number / len(_RANKS)
    yield from (("phase", at, view.phase == phase) for at, phase in enumerate(_PHASES))
    yield from ours_first(view, "scores", view.scores, 500)
    yield from ours_first(view, "earlier_scores", view.earlier_scores, 500)
    if view.first_to_hundred is not None:
        yield "first_to_hundred", relative_seat(view, view.first_to_hundred) % 2, 1
    yield from ours_first(view, "matchsticks", view.matchsticks, 20)
    if view.phase == "settle" and view.last_sheet and view.last_sheet.outcome:
        yield "earned", 0, view.last_sheet.outcome.earned / 2
    rules = view.rules
    options = (
        rules.matchsticks / 20,
        rules.combinations == "sumice",
        rules.when_void == "overtrump",
        rules.when_void == "free",
        rules.shuffle == "deal",
    )
    yield from (("rules", at, number) for at, number in enumerate(options))


def _cards(view: StovkahraView) -> Iterator[Entry]:
    for piece, cards in (
        ("hand", view.hand),
        ("open_cards", view.open_cards),
        ("trump_card", (view.trump_card,)),
        ("trick", view.trick),
    ):
        yield from ((piece, _NUMBER[card], 1) for card in cards)
    yield "trumps", SUITS.index(suit(view.trump_card)), 1
    yield "leader", relative_seat(view, view.leader), 1
    for trick in view.tricks:
        start = relative_seat(view, trick.winner) % 2 * _PACK
        yield from (("piles", start + _NUMBER[card], 1) for card in trick.cards)
    for number, (seat, _, card) in enumerate(plays(view), 1):
        yield "played_by", relative_seat(view, seat) * _PACK + _NUMBER[card], 1
        yield "played_at", _NUMBER[card], number / _PACK
