"""Stovkahra's rules on bitboards.

A card is 8 * suit + rank index, and a set of cards has one bit for each. The suits are rotated so
that trumps are always the last, so no kernel takes trumps as an argument.
"""

import numpy as np

from hayya.bots.bits import lowest_bit, popcount, select
from hayya.bots.kernel import Ints, inlined
from hayya.bots.rng import random_below
from hayya.games.stovkahra.rules import COMBINATIONS, RANKS

PACK = 0xFFFFFFFF
TRUMPS = 0xFF000000
SEVENS = 0x01010101
JACKS, QUEENS, KINGS, ACES = (SEVENS << rank_index for rank_index in range(4, 8))

WHEN_VOID = ("trump", "overtrump", "free")
TRUMP, OVERTRUMP, FREE = range(3)

# A trick is one number: its cards, then a byte each for its best card, the card led, and the
# best card's place in the playing order.
NO_TRICK = 0


def combination_points(table: str) -> Ints:
    """The points of a declaration, indexed by rank and by number of cards."""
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
    extra = popcount(cards & (QUEENS | ACES)) + 2 * popcount(cards & (KINGS | ACES))
    return 3 * popcount(cards & (JACKS | QUEENS | KINGS | ACES)) + extra


@inlined
def trick_size(trick: int) -> int:
    return popcount(trick & PACK)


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
    taken = (trick & (PACK | 31 << 40)) | card << 32 | trick_size(trick) << 48
    return select(beating(best_card(trick)) >> card & 1, taken, trick) | 1 << card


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
    due = select(following, following, trumps)
    beaters = higher & (due if when_void == OVERTRUMP else following)
    return select(beaters, beaters, select(due, due, hand))


@inlined
def ruled_out(trick: int, card: int, when_void: int) -> int:
    """The cards that a seat cannot hold, since this one was legal."""
    if trick == NO_TRICK:
        return 0
    led, higher = suit_led(trick), beating(best_card(trick))
    unbeaten = select(higher >> card & 1, 0, higher)
    overtrumps = TRUMPS & unbeaten if when_void == OVERTRUMP else 0
    trumps = 0 if when_void == FREE else select(TRUMPS >> card & 1, overtrumps, TRUMPS)
    return select(led >> card & 1, led & unbeaten, led | trumps)


@inlined
def declared_points(hand: int, combinations: Ints) -> int:
    points = 0
    for rank_index in range(8):
        points += combinations[rank_index, popcount(hand & SEVENS << rank_index)]
    return points


# The place of each byte's first, second, ... set bit.
_NTH = np.array(
    [([bit for bit in range(8) if byte >> bit & 1] + [0] * 8)[:8] for byte in range(256)], np.uint8
)


@inlined
def random_card(cards: int, rng: Ints) -> int:
    """One of these cards, uniformly at random and without branches."""
    skip = random_below(rng, popcount(cards))
    suits = (popcount(cards & 0xFF) <= skip) + (popcount(cards & 0xFFFF) <= skip)
    start = 8 * (suits + (popcount(cards & 0xFFFFFF) <= skip))
    skip -= popcount(cards & ((1 << start) - 1))
    return start + int(_NTH[cards >> start & 0xFF, skip & 7])


@inlined
def rotate_suits(cards: int, trump_card: int) -> int:
    """These cards, with the suits rotated to make this card a trump."""
    return ((cards | cards << 32) >> ((trump_card + 8) & 24)) & PACK


@inlined
def shuffle(deck: Ints, rng: Ints) -> None:
    """Shuffle a deck of one-card sets."""
    for place in range(31, 0, -1):
        other = random_below(rng, place + 1)
        deck[place], deck[other] = deck[other], deck[place]


@inlined
def dealt_to(deck: Ints, place: int) -> int:
    """The hand of the player this many places after the first: packets of 3, 2 and 3."""
    one, two, three = 3 * place, 12 + 2 * place, 20 + 3 * place
    hand = deck[one] | deck[one + 1] | deck[one + 2] | deck[two] | deck[two + 1]
    return rotate_suits(
        hand | deck[three] | deck[three + 1] | deck[three + 2], lowest_bit(deck[31])
    )


def new_deck() -> Ints:
    return 1 << np.arange(32, dtype=np.int64)
