"""Chkobba's options, its cards, and what a card may take."""

from collections.abc import Iterator
from dataclasses import dataclass

from hayya.games.cards import SUITS, Card, Cards, rank
from hayya.games.options import check_choice, check_range

# In order of value: the queen is 8 and the jack 9.
RANKS = "A234567QJK"
CARDS: Cards = tuple(each + suit for each in RANKS for suit in SUITS)
RANK_NAMES = {"1": "A", "8": "Q", "9": "J", "10": "K", "T": "K"}
HAYYA: Card = "7D"
PLAYS = 36
PACKET = 3

VALUE = {card: RANKS.index(rank(card)) + 1 for card in CARDS}
_PLACE = {card: place for place, card in enumerate(CARDS)}


@dataclass(frozen=True, slots=True)
class ChkobbaRules:
    players: int = 2
    target: int = 21
    margin: int = 1
    cut_keep: bool = False

    def __post_init__(self) -> None:
        check_choice("players", self.players, 2, 4)
        check_range("target", self.target, 1, 101)
        check_choice("margin", self.margin, 1, 2)
        check_choice("cut_keep", self.cut_keep, False, True)


def in_order(cards: Cards) -> Cards:
    """By value, then by suit: the order of notation."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def captures(card: Card, table: Cards) -> list[Cards]:
    """Each set of table cards that this card may take. An equal card rules out every sum."""
    table = in_order(table)
    equal: list[Cards] = [(each,) for each in table if VALUE[each] == VALUE[card]]
    return equal or list(_sums(VALUE[card], table))


def _sums(total: int, cards: Cards) -> Iterator[Cards]:
    for place, card in enumerate(cards):
        if VALUE[card] > total:
            return
        if VALUE[card] == total:
            yield (card,)
        else:
            yield from ((card, *rest) for rest in _sums(total - VALUE[card], cards[place + 1 :]))


def must_redeal(table: Cards) -> bool:
    """Three or more of the four open cards share a value."""
    values = [VALUE[card] for card in table]
    return any(values.count(value) >= 3 for value in values)
