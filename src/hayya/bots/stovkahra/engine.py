"""Stovkahra's rules on bitboards.

A card is 8 * suit + height, and a set of cards has one bit for each. The suits are turned so that
trumps are always the last: no kernel needs to be told them.
"""

import numpy as np

from hayya.bots.kernel import Ints, count, inlined, lowest, roll
from hayya.bots.stovkahra.branchless import either
from hayya.games.stovkahra.rules import COMBINATIONS, RANKS

PACK = 0xFFFFFFFF
TRUMPS = 0xFF000000
SEVENS = 0x01010101
JACKS, QUEENS, KINGS, ACES = (SEVENS << height for height in range(4, 8))

WHEN_VOID = ("trump", "overtrump", "free")
TRUMP, OVERTRUMP, FREE = range(3)

# A trick is one number: its cards, then a byte each for its best card, the card led, and the
# best card's place in the playing order.
NO_TRICK = 0


def combination_points(table: str) -> Ints:
    """What each count of each height scores when it is declared."""
    points = COMBINATIONS[table]
    return np.array([[points.get(rank, {}).get(held, 0) for held in range(5)] for rank in RANKS])


@inlined
def suit_of(card: int) -> int:
    return 0xFF << (card & 24)


@inlined
def beating(card: int) -> int:
    """The cards that beat this one when it is the best of a trick."""
    return (suit_of(card) | TRUMPS) & (-2 << card)


@inlined
def card_points(cards: int) -> int:
    # 3, 4, 5 and 6, in three counts.
    extra = count(cards & (QUEENS | ACES)) + 2 * count(cards & (KINGS | ACES))
    return 3 * count(cards & (JACKS | QUEENS | KINGS | ACES)) + extra


@inlined
def size(trick: int) -> int:
    return count(trick & PACK)


@inlined
def best_card(trick: int) -> int:
    return (trick >> 32) & 31


@inlined
def suit_led(trick: int) -> int:
    return suit_of(trick >> 40)


@inlined
def best_place(trick: int) -> int:
    return trick >> 48


@inlined
def with_card(trick: int, card: int) -> int:
    if trick == NO_TRICK:
        return 1 << card | card << 32 | card << 40
    taken = (trick & (PACK | 31 << 40)) | card << 32 | size(trick) << 48
    return either(beating(best_card(trick)) >> card & 1, taken, trick) | 1 << card


@inlined
def trick_points(trick: int, tricks_left: int) -> int:
    """A full trick's cards and bonus, with this many tricks to come after it."""
    by_seven = best_card(trick) & 7 == 0
    if tricks_left == 0:
        return card_points(trick) + 6 + 20 * by_seven
    return card_points(trick) + by_seven * (52 if tricks_left == 7 else 10)


@inlined
def legal(hand: int, trick: int, when_void: int) -> int:
    if trick == NO_TRICK:
        return hand
    higher = beating(best_card(trick))
    following = hand & suit_led(trick)
    trumps = 0 if when_void == FREE else hand & TRUMPS
    due = either(following, following, trumps)
    beaters = higher & (due if when_void == OVERTRUMP else following)
    return either(beaters, beaters, either(due, due, hand))


@inlined
def denied(trick: int, card: int, when_void: int) -> int:
    """The cards that a seat cannot hold, since this one was legal."""
    if trick == NO_TRICK:
        return 0
    led, higher = suit_led(trick), beating(best_card(trick))
    unbeaten = either(higher >> card & 1, 0, higher)
    overtrumps = TRUMPS & unbeaten if when_void == OVERTRUMP else 0
    trumps = 0 if when_void == FREE else either(TRUMPS >> card & 1, overtrumps, TRUMPS)
    return either(led >> card & 1, led & unbeaten, led | trumps)


@inlined
def declared_points(hand: int, combinations: Ints) -> int:
    points = 0
    for height in range(8):
        points += combinations[height, count(hand & SEVENS << height)]
    return points


# The place of each byte's first, second, ... set bit.
_NTH = np.array(
    [([bit for bit in range(8) if byte >> bit & 1] + [0] * 8)[:8] for byte in range(256)], np.uint8
)


@inlined
def any_card(cards: int, dice: Ints) -> int:
    """One of these cards at random, without a branch that the processor could guess wrong."""
    skip = roll(dice, count(cards))
    suits = (count(cards & 0xFF) <= skip) + (count(cards & 0xFFFF) <= skip)
    start = 8 * (suits + (count(cards & 0xFFFFFF) <= skip))
    skip -= count(cards & ((1 << start) - 1))
    return start + int(_NTH[cards >> start & 0xFF, skip & 7])


@inlined
def turned(cards: int, trump_card: int) -> int:
    """These cards, with the suits turned to make this card a trump."""
    return ((cards | cards << 32) >> ((trump_card + 8) & 24)) & PACK


@inlined
def shuffle(deck: Ints, dice: Ints) -> None:
    """Shuffle a deck of one-card sets."""
    for place in range(31, 0, -1):
        other = roll(dice, place + 1)
        deck[place], deck[other] = deck[other], deck[place]


@inlined
def dealt_to(deck: Ints, place: int) -> int:
    """The hand of the player this many places after the first: packets of 3, 2 and 3."""
    one, two, three = 3 * place, 12 + 2 * place, 20 + 3 * place
    hand = deck[one] | deck[one + 1] | deck[one + 2] | deck[two] | deck[two + 1]
    return turned(hand | deck[three] | deck[three + 1] | deck[three + 2], lowest(deck[31]))


def new_deck() -> Ints:
    return 1 << np.arange(32, dtype=np.int64)
