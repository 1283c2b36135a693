"""Chkobba on bitboards: one hand, from its deal to its count.

A set of cards is 40 bits in the order of `CARDS`, so each value has four. Seats count from the
first player: the seat to move is `plays % players`, and its team is `plays % 2`.
"""

from typing import NamedTuple

import numpy as np

from hayya.bots.bits import lowest_bit, popcount, wrapping_add, wrapping_mul
from hayya.bots.kernel import Ints, inlined
from hayya.bots.rng import random_below
from hayya.games.chkobba.rules import PACKET, PLAYS

ALL = (1 << 40) - 1
CLUBS = ALL // 15
DIAMONDS = CLUBS << 1
SIXES = 15 << 20
SEVENS = 15 << 24
HAYYA = SEVENS & DIAMONDS
# Three cards, each with fewer than 32 captures.
MAX_MOVES = 96

# `sums` counts the table's subsets by their sum, in five bits for each sum: it is the product of
# 1 + 32**value over the table's cards. A table has at most two repeated values, so no count up to
# ten passes 29, and larger sums overflow harmlessly. Each factor is odd, so it has an inverse
# modulo 2**64, and taking a card off the table is one multiplication.
NO_SUMS = 1
_INVERSE = np.array([pow(1 + 32**value, -1, 2**64) for value in range(1, 11)], np.uint64).view(
    np.int64
)


class Position(NamedTuple):
    """The public state. `pile` and `chkobbas` belong to the first player's team."""

    table: int
    sums: int
    pile: int
    other_pile: int
    chkobbas: int
    other_chkobbas: int
    last_capturer: int
    plays: int


@inlined
def value_of(card: int) -> int:
    return (card >> 2) + 1


@inlined
def of_value(value: int) -> int:
    return 15 << (4 * value - 4)


@inlined
def subset_count(sums: int, total: int) -> int:
    return (sums >> (5 * total)) & 31


@inlined
def sums_with(sums: int, card: int) -> int:
    return wrapping_add(sums, sums << (5 * value_of(card)))


@inlined
def sums_without(sums: int, card: int) -> int:
    return wrapping_mul(sums, _INVERSE[card >> 2])


@inlined
def opening(table: int) -> Position:
    sums, rest = NO_SUMS, table
    while rest:
        sums = sums_with(sums, lowest_bit(rest))
        rest &= rest - 1
    return Position(table, sums, 0, 0, 0, 0, 0, 0)


@inlined
def unseen_by(position: Position, hand: int) -> int:
    return ALL & ~(position.table | position.pile | position.other_pile | hand)


@inlined
def must_redeal(table: int) -> bool:
    # Of three equal cards among four, one is the lowest card or the second lowest.
    second = table & (table - 1)
    return popcount(table & of_value(value_of(lowest_bit(second)))) >= 3


@inlined
def move_count(position: Position, card: int) -> int:
    """How many moves this card has."""
    value = value_of(card)
    equal = popcount(position.table & of_value(value))
    return equal if equal else max(1, subset_count(position.sums, value))


@inlined
def capture(position: Position, card: int, option: int) -> int:
    """What this card takes with its move of this index, in the reference rules' order."""
    value, sums, rest = value_of(card), position.sums, position.table
    if not subset_count(sums, value):
        return 0
    equal = rest & of_value(value)
    if equal:
        for _ in range(option):
            equal &= equal - 1
        return equal & -equal
    takes = 0
    while value:
        first = lowest_bit(rest)
        rest &= rest - 1
        sums = sums_without(sums, first)
        using_it = subset_count(sums, value - value_of(first))
        if option < using_it:
            takes |= 1 << first
            value -= value_of(first)
        else:
            option -= using_it
    return takes


@inlined
def play(position: Position, card: int, takes: int) -> Position:
    table, sums, pile, other_pile, chkobbas, other_chkobbas, last, plays = position
    if takes:
        table ^= takes
        last = plays & 1
        won, swept = takes | 1 << card, int((table == 0) & (plays < PLAYS - 1))
        # Arithmetic in place of a branch on the team.
        pile |= won & (last - 1)
        other_pile |= won & -last
        chkobbas += swept & (1 - last)
        other_chkobbas += swept & last
        while takes:
            sums = sums_without(sums, lowest_bit(takes))
            takes &= takes - 1
    else:
        table |= 1 << card
        sums = sums_with(sums, card)
    return Position(table, sums, pile, other_pile, chkobbas, other_chkobbas, last, plays + 1)


@inlined
def points(position: Position) -> tuple[int, int]:
    """The count after the last play, the first player's team first."""
    pile = position.pile | (0 if position.last_capturer else position.table)
    cards = popcount(pile) - 20
    diamonds = popcount(pile & DIAMONDS) - 5
    sevens = popcount(pile & SEVENS) - 2
    barmila = sevens if sevens else popcount(pile & SIXES) - 2
    hayya = popcount(pile & HAYYA)
    return (
        position.chkobbas + hayya + int(cards > 0) + int(diamonds > 0) + int(barmila > 0),
        position.other_chkobbas + 1 - hayya + int(cards < 0) + int(diamonds < 0) + int(barmila < 0),
    )


@inlined
def greedy_gain(position: Position, card: int, takes: int) -> int:
    """The score that the `greedy` bot gives a move."""
    cards = takes | 1 << card
    value = popcount(cards) + 2 * popcount(cards & DIAMONDS) + 4 * popcount(cards & SEVENS)
    value += popcount(cards & SIXES) + 10 * popcount(cards & HAYYA)
    return (
        value + 12 * (takes == position.table and position.plays < PLAYS - 1) if takes else -value
    )


# A move is encoded as one integer: the captured cards in the low 40 bits, and the card above.


@inlined
def card_of(move: int) -> int:
    return move >> 40


@inlined
def apply_move(position: Position, move: int) -> Position:
    return play(position, card_of(move), move & ALL)


@inlined
def list_moves(position: Position, hand: int, moves: Ints) -> int:
    """Fill `moves`, and return how many there are."""
    found = 0
    while hand:
        card = lowest_bit(hand)
        hand &= hand - 1
        for option in range(move_count(position, card)):
            moves[found] = card << 40 | capture(position, card, option)
            found += 1
    return found


@inlined
def unpack_cards(cards: int, pack: Ints) -> int:
    """Write the cards of a bitboard into `pack`, and return how many there are."""
    size = popcount(cards)
    for place in range(size):
        pack[place] = lowest_bit(cards)
        cards &= cards - 1
    return size


@inlined
def draw(pack: Ints, left: int, wanted: int, rng: Ints) -> int:
    """Draw from the first `left` cards of the pack. Those drawn move behind the rest."""
    cards = 0
    for last in range(left - 1, left - 1 - wanted, -1):
        place = random_below(rng, last + 1)
        card = pack[place]
        pack[place], pack[last] = pack[last], card
        cards |= 1 << card
    return cards


@inlined
def deal_packet(hands: Ints, pack: Ints, left: int, rng: Ints) -> int:
    for seat in range(len(hands)):
        hands[seat] = draw(pack, left - PACKET * seat, PACKET, rng)
    return left - PACKET * len(hands)


@inlined
def deal_table(pack: Ints, rng: Ints) -> Position:
    """Open a hand from a whole pack, which leaves its first 36 cards to be dealt."""
    table = draw(pack, 40, 4, rng)
    while must_redeal(table):
        table = draw(pack, 40, 4, rng)
    return opening(table)


@inlined
def random_move(position: Position, hand: int, rng: Ints) -> tuple[int, int]:
    """A card and what it takes, with every legal move equally likely."""
    # Unrolled for a hand of three, since a loop with an unpredictable exit is slow.
    second_on = hand & (hand - 1)
    third_on = second_on & (second_on - 1)
    first, second, third = lowest_bit(hand), lowest_bit(second_on) & 63, lowest_bit(third_on) & 63
    one = move_count(position, first)
    two = one + (move_count(position, second) if second_on else 0)
    pick = random_below(rng, two + (move_count(position, third) if third_on else 0))
    card = first if pick < one else second if pick < two else third
    option = pick - (0 if pick < one else one if pick < two else two)
    return card, capture(position, card, option)


@inlined
def random_rollout(position: Position, hands: Ints, pack: Ints, left: int, rng: Ints) -> Position:
    """Random moves to the end of the hand."""
    last_seat = len(hands) - 1
    while position.plays < PLAYS:
        seat = position.plays & last_seat
        if not hands[seat]:
            left = deal_packet(hands, pack, left, rng)
        card, takes = random_move(position, hands[seat], rng)
        hands[seat] ^= 1 << card
        position = play(position, card, takes)
    return position
