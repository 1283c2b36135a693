"""Cards are their own notation: a rank, then a suit, such as "7D"."""

import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeAlias

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]
Move: TypeAlias = str
# One number for each team.
Pair: TypeAlias = tuple[int, int]

SUITS = "CDHS"
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
CARD_PATTERN = r"(?:10|[1-9ATJQK])[CDHS]"

# Phones follow a suit symbol with a variation selector.
_SYMBOLS = str.maketrans("♣♧♦♢♥♡♠♤", "CCDDHHSS", "\ufe0e\ufe0f")


def rank(card: Card) -> str:
    return card[0]


def suit(card: Card) -> str:
    return card[1]


def normalize(text: str) -> str:
    """Bring typed text to capitals and suit letters, without spaces."""
    text = unicodedata.normalize("NFKC", text)  # Some keyboards type full-width letters.
    return "".join(text.split()).translate(_SYMBOLS).upper()


def canonical_card(text: str, ranks: Mapping[str, str]) -> Card:
    """Replace another name for a normalized card's rank, such as 10, by the rank's letter."""
    return ranks.get(text[:-1], text[:-1]) + text[-1:]


def without(cards: Cards, gone: Iterable[Card]) -> Cards:
    gone = set(gone)
    return tuple(card for card in cards if card not in gone)


def after_playing(hands: tuple[Cards, ...], seat: int, card: Card) -> tuple[Cards, ...]:
    return (*hands[:seat], without(hands[seat], (card,)), *hands[seat + 1 :])


def team(seat: int) -> int:
    return seat % 2


def add_points(pair: Pair, to: int, amount: int) -> Pair:
    return (pair[0] + amount, pair[1]) if to == 0 else (pair[0], pair[1] + amount)


def ahead(pair: Pair) -> int | None:
    """The team with more, or None on a tie."""
    return None if pair[0] == pair[1] else int(pair[1] > pair[0])
