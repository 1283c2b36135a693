"""Stovkahra's options, its cards and its combinations."""

from dataclasses import dataclass
from typing import Literal

from hayya.games.cards import SUITS, Cards, rank
from hayya.games.options import check_choice, check_range

# Low to high.
RANKS = "789TJQKA"
CARDS: Cards = tuple(each + suit for suit in SUITS for each in RANKS)
RANK_NAMES = {"10": "T"}
SEATS = 4
TRICKS = 8
HUNDRED = 100
# No deal is won by more: the cards, four tricks won by sevens, and every combination.
MAX_LEAD = 72 + (52 + 10 + 10 + 26) + (40 + 20 + 20 + 3 * 12)

RANK_INDEX = {card: RANKS.index(rank(card)) for card in CARDS}
POINTS = {card: {"A": 6, "K": 5, "Q": 4, "J": 3}.get(rank(card), 0) for card in CARDS}
_PLACE = {card: place for place, card in enumerate(CARDS)}

# What three and four of a rank score.
_COURT = {3: 6, 4: 12}
_BOTH_TABLES = {"A": {3: 30, 4: 40}, "K": _COURT, "Q": _COURT, "J": _COURT}
COMBINATIONS = {
    "club": {**_BOTH_TABLES, "T": {3: 12, 4: 20}, "7": {3: 6, 4: 10}},
    "sumice": {**_BOTH_TABLES, "T": {3: 10, 4: 20}, "7": {3: 10, 4: 20}},
}


@dataclass(frozen=True, slots=True)
class StovkahraRules:
    matchsticks: int = 0
    combinations: Literal["club", "sumice"] = "club"
    when_void: Literal["trump", "overtrump", "free"] = "trump"
    shuffle: Literal["game", "deal"] = "game"

    def __post_init__(self) -> None:
        check_range("matchsticks", self.matchsticks, 0, 20)
        check_choice("combinations", self.combinations, "club", "sumice")
        check_choice("when_void", self.when_void, "trump", "overtrump", "free")
        check_choice("shuffle", self.shuffle, "game", "deal")

    @property
    def players(self) -> int:
        return SEATS


@dataclass(frozen=True, slots=True)
class Declaration:
    seat: int
    count: int
    rank: str
    points: int


def in_order(cards: Cards) -> Cards:
    """By suit, then low to high."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def combinations(rules: StovkahraRules, seat: int, hand: Cards) -> list[Declaration]:
    """All that this hand could declare. Four of a kind is never offered as three."""
    ranks = [rank(card) for card in hand]
    return [
        Declaration(seat, count, each, points[count])
        for each, points in COMBINATIONS[rules.combinations].items()
        if (count := ranks.count(each)) >= 3
    ]
