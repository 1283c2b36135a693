"""A deck as a sequence of uniform outcomes, for OpenSpiel's chance nodes.

An outcome is a card's place in `pack.cards`, or the pack's size plus a number: a cut, or a dealer.
A shuffled deck is drawn card by card. A gathered one is the cut, then the stack before the cut.
"""

from collections.abc import Sequence
from random import Random

from hayya.games.cards import Cards
from hayya.games.shuffle import Pack


def outcomes(pack: Pack, drawn: Sequence[int]) -> list[int]:
    """What may be drawn next, ascending."""
    size = len(pack.cards)
    if pack.tricks and not drawn:
        return list(range(size + 1, 2 * size))
    left = set(range(size)).difference(drawn)
    if pack.tricks and len(drawn) > 1:
        trick = next(each for each in pack.tricks if pack.cards[drawn[-1]] in each)
        left = left.intersection(map(pack.cards.index, trick)) or left
    return sorted(left)


def deck_of(pack: Pack, drawn: Sequence[int]) -> Cards | None:
    """The deck, once all of it is drawn."""
    size = len(pack.cards)
    if len(drawn) < size + bool(pack.tricks):
        return None
    stack = tuple(pack.cards[each] for each in drawn[-size:])
    cut = drawn[0] - size if pack.tricks else 0
    return stack[cut:] + stack[:cut]


def draws_of(pack: Pack, deck: Cards, random: Random) -> list[int]:
    """Outcomes that make this deck. Several cuts make a gathered one, so one of them is picked."""
    drawn = [pack.cards.index(card) for card in deck]
    if not pack.tricks:
        return drawn
    size, tricks = len(deck), set(map(frozenset, pack.tricks))
    width = len(pack.tricks[0])
    cuts = [
        cut for cut in range(1, size) if frozenset((deck + deck)[-cut - size :][:width]) in tricks
    ]
    cut = random.choice(cuts)
    return [size + cut, *drawn[-cut:], *drawn[:-cut]]
