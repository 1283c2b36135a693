"""A double-dummy solver: the exact value of a deal with all cards face up.

It repeats null-window alpha-beta searches with a transposition table, as in Plaat, Schaeffer, Pijls
and de Bruin, "Best-First Fixed-Depth Minimax Algorithms" (1996).

A value is the points still to come to the leader's team, less the other team's. Hands are always
given from the leader, so one table serves every deal under one `when_void`.
"""

from typing import TypeAlias

import numpy as np

from hayya.bots.bits import highest_bit, logical_shift, lowest_bit, popcount, select, wrapping_mul
from hayya.bots.kernel import Ints, compiled, inlined
from hayya.bots.stovkahra.benchmark.move_ordering import (
    last_seat_cards,
    leads_to_try,
    next_lead,
    next_reply,
    prune_touching,
    replies_to_try,
)
from hayya.bots.stovkahra.engine import (
    NO_TRICK,
    PACK,
    SEVENS,
    TRUMPS,
    beating,
    best_card,
    best_place,
    card_points,
    trick_points,
    with_card,
)

Hands: TypeAlias = tuple[int, int, int, int]

# A killer move is the card that last caused a cutoff in a similar choice, and is tried first. A
# hash collision between choices costs only time.
_KILLER_BITS = 12
_KILLER_ROWS = 1 << _KILLER_BITS
_TABLE_BITS = 15
_INFINITY = 255
# How far the target moves until the value is bounded on both sides.
_STEP = 6
_EIGHTS, _NINES = SEVENS << 1, SEVENS << 2


def new_table() -> Ints:
    """Killer rows (a lead, a reply), then transposition rows (owners, cards with bounds)."""
    return np.zeros((_KILLER_ROWS + (1 << _TABLE_BITS), 2), np.int64)


@inlined
def _row(key: int, bits: int) -> int:
    return logical_shift(wrapping_mul(key, -0x61C8864680B583EB), 64 - bits)


@inlined
def _reply_row(cards: int, trick: int, place: int) -> int:
    """Replies share a row if the same cards face the same suit, with the same place winning."""
    choice = cards | (cards & beating(best_card(trick))) << 32
    # The trick's top bits are the suit led and the best card's place.
    return _row(wrapping_mul(choice, 1021) + (trick >> 43 << 2 | place), _KILLER_BITS)


@inlined
def _canonical(cards: int, live: int) -> int:
    """Shift eights, nines and tens down over played cards, so equivalent endings share a key."""
    gap = (~live & _NINES) << 1
    cards = cards & ~gap | (cards & gap) >> 1
    gap = (~live & _EIGHTS) * 6
    return cards & ~gap | (cards & gap) >> 1


@inlined
def _upper_bound(ours: int, theirs: int, tricks: int) -> int:
    """No line of play gives the team that holds `ours` more than this."""
    # Trumps above all of ours bring at least their own points.
    safe = theirs & TRUMPS & -(1 << highest_bit(ours | 1))
    sevens = popcount(ours & SEVENS)
    bonus = 10 * sevens + (sevens > 0) * (52 if tricks == 8 else 10)
    return card_points(ours | theirs) - 2 * card_points(safe) + 6 + bonus


@inlined
def _after(hands: Hands, trick: int) -> Hands:
    """What is left of the hands, from the winner of this trick."""
    odd, far = best_place(trick) & 1, best_place(trick) & 2
    one, two = select(odd, hands[1], hands[0]) & ~trick, select(odd, hands[2], hands[1]) & ~trick
    three, four = select(odd, hands[3], hands[2]) & ~trick, select(odd, hands[0], hands[3]) & ~trick
    return (
        select(far, three, one),
        select(far, four, two),
        select(far, one, three),
        select(far, two, four),
    )


@inlined
def _last_trick(hands: Hands) -> int:
    trick = with_card(with_card(NO_TRICK, lowest_bit(hands[0])), lowest_bit(hands[1]))
    trick = with_card(with_card(trick, lowest_bit(hands[2])), lowest_bit(hands[3]))
    return trick_points(trick, 0) * (1 - 2 * (best_place(trick) & 1))


@compiled
def _null_window_search(hands: Hands, target: int, when_void: int, table: Ints) -> int:
    """A lower bound on the value if it is `target` or more, and otherwise an upper bound.

    One call plays a whole trick, with a loop for each seat.
    """
    ours, theirs, tricks = hands[0] | hands[2], hands[1] | hands[3], popcount(hands[0])
    lower, upper = -_upper_bound(theirs, ours, tricks), _upper_bound(ours, theirs, tricks)
    if lower >= target or upper < target:
        return lower if lower >= target else upper
    live = ours | theirs
    key = _canonical(live, live)
    owners = _canonical(ours, live) | _canonical(hands[0] | hands[1], live) << 32
    slot = _KILLER_ROWS + _row(owners ^ wrapping_mul(key, 0x2545F491), _TABLE_BITS)
    entry: int = table[slot, 1]
    if table[slot, 0] == owners and entry & PACK == key:
        lower, upper = (entry >> 32 & 511) - _INFINITY, (entry >> 41) - _INFINITY
        if lower >= target or upper < target:
            return lower if lower >= target else upper

    # Each seat's best value is for its own team, and the other team's target is 1 - target.
    leads, best = leads_to_try(hands, when_void), -_INFINITY
    lead_row = _row(hands[0], _KILLER_BITS)
    killer = table[lead_row, 0]
    while leads and best < target:
        lead = next_lead(leads, killer, hands, when_void)
        one = with_card(NO_TRICK, lead)
        seconds, second_best = replies_to_try(hands[1], one, live, when_void), -_INFINITY
        second_row = _reply_row(seconds, one, 1)
        while seconds and second_best < 1 - target:
            second = next_reply(seconds, table[second_row, 1], one, 1, hands, when_void)
            two = with_card(one, second)
            in_play = live & ~two | 1 << best_card(two)
            thirds, third_best = replies_to_try(hands[2], two, in_play, when_void), -_INFINITY
            third_row = _reply_row(thirds, two, 2)
            while thirds and third_best < target:
                third = next_reply(thirds, table[third_row, 1], two, 2, hands, when_void)
                three = with_card(two, third)
                left = live & ~three | 1 << best_card(three)
                lasts, last_best = replies_to_try(hands[3], three, left, when_void), -_INFINITY
                lasts = last_seat_cards(lasts, three, left)
                last_row = _reply_row(lasts, three, 3)
                while lasts and last_best < 1 - target:
                    last = next_reply(lasts, table[last_row, 1], three, 3, hands, when_void)
                    lasts ^= 1 << last
                    trick = with_card(three, last)
                    rest, lost = _after(hands, trick), best_place(trick) & 1
                    value = trick_points(trick, tricks - 1)
                    if tricks == 2:
                        value += _last_trick(rest)
                    else:
                        needed = select(lost, 1 - target, target) - value
                        value += _null_window_search(rest, needed, when_void, table)
                    last_best = max(last_best, select(lost, value, -value))
                if last_best >= 1 - target:
                    table[last_row, 1] = 1 << last
                thirds, bound = prune_touching(thirds, third, -last_best, target, in_play)
                third_best = max(third_best, bound)
            if third_best >= target:
                table[third_row, 1] = 1 << third
            seconds, bound = prune_touching(seconds, second, -third_best, 1 - target, live)
            second_best = max(second_best, bound)
        if second_best >= 1 - target:
            table[second_row, 1] = 1 << second
        leads, bound = prune_touching(leads, lead, -second_best, target, live)
        best = max(best, bound)

    if best >= target:
        lower, table[lead_row, 0] = best, 1 << lead
    else:
        upper = best
    bounds = (lower + _INFINITY) << 32 | (upper + _INFINITY) << 41
    table[slot, 0], table[slot, 1] = owners, key | bounds
    return best


@compiled
def _value(hands: Hands, when_void: int, table: Ints) -> int:
    if popcount(hands[0]) == 1:
        return _last_trick(hands)
    lower, upper = -_INFINITY, _INFINITY
    # A first guess, from who has more trumps.
    more = popcount((hands[0] | hands[2]) & TRUMPS) - popcount((hands[1] | hands[3]) & TRUMPS)
    target = more * popcount(hands[0])
    while lower < upper:
        bound = _null_window_search(hands, target, when_void, table)
        if bound >= target:
            lower, target = bound, bound + _STEP
        else:
            upper, target = bound, bound + 1 - _STEP
        if lower > -_INFINITY and upper < _INFINITY:
            target = (lower + upper + 1) >> 1
    return lower


def solve(hands: Ints, when_void: int, table: Ints) -> int:
    """The value for the seat about to lead, whose hand is first."""
    return _value(tuple(hands.tolist()), when_void, table)
