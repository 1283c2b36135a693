"""Chkobba on bitboards: one hand, from its deal to its count.

A set of cards is 40 bits in the order of `CARDS`, so each value has four. Seats count from the
first player: the seat to move is `plays % players`, and its team is `plays % 2`.
"""

from typing import NamedTuple

import numpy as np

from hayya.bots.kernel import Ints, count, inlined, lowest, plus, roll, times
from hayya.games.chkobba.rules import PACKET, PLAYS

ALL = (1 << 40) - 1
CLUBS = ALL // 15
DIAMONDS = CLUBS << 1
SIXES = 15 << 20
SEVENS = 15 << 24
HAYYA = SEVENS & DIAMONDS
# Three cards, each with fewer than 32 captures.
MOST_MOVES = 96

# `sums` counts the table's subsets by their sum, in five bits for each sum: it is the product of
# 1 + 32**value over the table's cards. A table has at most two repeated values, so no count up to
# ten passes 29, and larger sums overflow harmlessly. Each factor is odd, so it has an inverse
# modulo 2**64, and taking a card off the table is one multiplication.
NO_SUMS = 1
_INVERSE = np.array([pow(1 + 32**value, -1, 2**64) for value in range(1, 11)], np.uint64).view(
    np.int64
)


class Position(NamedTuple):
    """All that is public. `pile` and `chkobbas` are the first player's team's."""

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
def ways(sums: int, total: int) -> int:
    return (sums >> (5 * total)) & 31


@inlined
def sums_with(sums: int, card: int) -> int:
    return plus(sums, sums << (5 * value_of(card)))


@inlined
def sums_without(sums: int, card: int) -> int:
    return times(sums, _INVERSE[card >> 2])


@inlined
def opening(table: int) -> Position:
    sums, rest = NO_SUMS, table
    while rest:
        sums = sums_with(sums, lowest(rest))
        rest &= rest - 1
    return Position(table, sums, 0, 0, 0, 0, 0, 0)


@inlined
def unseen_by(at: Position, hand: int) -> int:
    return ALL & ~(at.table | at.pile | at.other_pile | hand)


@inlined
def must_redeal(table: int) -> bool:
    # Of three equal cards among four, one is the lowest card or the second lowest.
    second = table & (table - 1)
    return count(table & of_value(value_of(lowest(second)))) >= 3


@inlined
def options(at: Position, card: int) -> int:
    """How many moves this card has."""
    value = value_of(card)
    equal = count(at.table & of_value(value))
    return equal if equal else max(1, ways(at.sums, value))


@inlined
def capture(at: Position, card: int, option: int) -> int:
    """What this card takes with its move of this number, in the readable rules' order."""
    value, sums, rest = value_of(card), at.sums, at.table
    if not ways(sums, value):
        return 0
    equal = rest & of_value(value)
    if equal:
        for _ in range(option):
            equal &= equal - 1
        return equal & -equal
    takes = 0
    while value:
        first = lowest(rest)
        rest &= rest - 1
        sums = sums_without(sums, first)
        using_it = ways(sums, value - value_of(first))
        if option < using_it:
            takes |= 1 << first
            value -= value_of(first)
        else:
            option -= using_it
    return takes


@inlined
def play(at: Position, card: int, takes: int) -> Position:
    table, sums, pile, other_pile, chkobbas, other_chkobbas, last, plays = at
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
            sums = sums_without(sums, lowest(takes))
            takes &= takes - 1
    else:
        table |= 1 << card
        sums = sums_with(sums, card)
    return Position(table, sums, pile, other_pile, chkobbas, other_chkobbas, last, plays + 1)


@inlined
def points(at: Position) -> tuple[int, int]:
    """The count after the last play, the first player's team first."""
    pile = at.pile | (0 if at.last_capturer else at.table)
    cards, diamonds, sevens = count(pile) - 20, count(pile & DIAMONDS) - 5, count(pile & SEVENS) - 2
    barmila = sevens if sevens else count(pile & SIXES) - 2
    hayya = count(pile & HAYYA)
    return (
        at.chkobbas + hayya + int(cards > 0) + int(diamonds > 0) + int(barmila > 0),
        at.other_chkobbas + 1 - hayya + int(cards < 0) + int(diamonds < 0) + int(barmila < 0),
    )


@inlined
def plain_gain(at: Position, card: int, takes: int) -> int:
    """What `greedy` makes of a move."""
    cards = takes | 1 << card
    worth = count(cards) + 2 * count(cards & DIAMONDS) + 4 * count(cards & SEVENS)
    worth += count(cards & SIXES) + 10 * count(cards & HAYYA)
    return worth + 12 * (takes == at.table and at.plays < PLAYS - 1) if takes else -worth


# Where moves are listed, each is one number: what it takes, and its card above that.


@inlined
def card_of(move: int) -> int:
    return move >> 40


@inlined
def after(at: Position, move: int) -> Position:
    return play(at, card_of(move), move & ALL)


@inlined
def list_moves(at: Position, hand: int, moves: Ints) -> int:
    """Fill `moves`, and say how many there are."""
    found = 0
    while hand:
        card = lowest(hand)
        hand &= hand - 1
        for option in range(options(at, card)):
            moves[found] = card << 40 | capture(at, card, option)
            found += 1
    return found


@inlined
def spread(cards: int, pack: Ints) -> int:
    """Lay a set of cards out in `pack`, and say how many there are."""
    size = count(cards)
    for place in range(size):
        pack[place] = lowest(cards)
        cards &= cards - 1
    return size


@inlined
def draw(pack: Ints, left: int, wanted: int, dice: Ints) -> int:
    """Draw from the first `left` cards of the pack. Those drawn move behind the rest."""
    cards = 0
    for last in range(left - 1, left - 1 - wanted, -1):
        place = roll(dice, last + 1)
        card = pack[place]
        pack[place], pack[last] = pack[last], card
        cards |= 1 << card
    return cards


@inlined
def deal_packet(hands: Ints, pack: Ints, left: int, dice: Ints) -> int:
    for seat in range(len(hands)):
        hands[seat] = draw(pack, left - PACKET * seat, PACKET, dice)
    return left - PACKET * len(hands)


@inlined
def deal_table(pack: Ints, dice: Ints) -> Position:
    """Open a hand from a whole pack, which leaves its first 36 cards to be dealt."""
    table = draw(pack, 40, 4, dice)
    while must_redeal(table):
        table = draw(pack, 40, 4, dice)
    return opening(table)


@inlined
def random_move(at: Position, hand: int, dice: Ints) -> tuple[int, int]:
    """A card and what it takes, with every legal move equally likely."""
    # Written out for a hand of three, since a loop that ends at a random place is slow.
    second_on = hand & (hand - 1)
    third_on = second_on & (second_on - 1)
    first, second, third = lowest(hand), lowest(second_on) & 63, lowest(third_on) & 63
    one = options(at, first)
    two = one + (options(at, second) if second_on else 0)
    pick = roll(dice, two + (options(at, third) if third_on else 0))
    card = first if pick < one else second if pick < two else third
    option = pick - (0 if pick < one else one if pick < two else two)
    return card, capture(at, card, option)


@inlined
def play_out(at: Position, hands: Ints, pack: Ints, left: int, dice: Ints) -> Position:
    """Random moves to the end of the hand."""
    last_seat = len(hands) - 1
    while at.plays < PLAYS:
        seat = at.plays & last_seat
        if not hands[seat]:
            left = deal_packet(hands, pack, left, dice)
        card, takes = random_move(at, hands[seat], dice)
        hands[seat] ^= 1 << card
        at = play(at, card, takes)
    return at
