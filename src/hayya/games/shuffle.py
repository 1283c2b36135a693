"""Where decks come from. docs/fair-deals.md specifies the draws, so they may not change."""

import hmac
import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Protocol, TypeVar

from hayya.games.cards import Cards

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Pack:
    """The cards that wait to be dealt: to be shuffled, or, given `tricks`, gathered and cut."""

    cards: Cards
    tricks: tuple[Cards, ...] = ()


class Source(Protocol):
    def deck(self, number: int, pack: Pack) -> Cards:
        """The match's deck of this number (from 0), top card first. The same at every call."""


class RandomStream:
    """Unbiased numbers that follow from a key and a label."""

    def __init__(self, key: bytes, label: str) -> None:
        self._words: Iterator[int] = (
            word
            for block in count()
            for word in struct.unpack(
                ">8I", hmac.digest(key, f"{label}:{block}".encode(), "sha256")
            )
        )

    def below(self, bound: int) -> int:
        # Words past the last whole multiple of the bound would favour small numbers.
        limit = 2**32 - 2**32 % bound
        return next(word for word in self._words if word < limit) % bound

    def shuffled(self, items: Sequence[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result


@dataclass(frozen=True, slots=True, repr=False)
class Shuffler:
    """Derives the first dealer and every deck from one secret key."""

    key: bytes

    def dealer(self, players: int) -> int:
        return RandomStream(self.key, "dealer").below(players)

    def deck(self, number: int, pack: Pack) -> Cards:
        draws = RandomStream(self.key, f"deck:{number}")
        if not pack.tricks:
            return tuple(draws.shuffled(pack.cards))
        tricks = draws.shuffled([draws.shuffled(trick) for trick in pack.tricks])
        gathered = tuple(card for trick in tricks for card in trick)
        cut = 1 + draws.below(len(gathered) - 1)
        return gathered[cut:] + gathered[:cut]


@dataclass(frozen=True, slots=True, repr=False)
class PresetDecks:
    """Given decks first, then another source."""

    decks: tuple[Cards, ...]
    then: Source

    def deck(self, number: int, pack: Pack) -> Cards:
        return self.decks[number] if number < len(self.decks) else self.then.deck(number, pack)
