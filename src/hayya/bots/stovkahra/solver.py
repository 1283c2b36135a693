"""The exact value of a deal with all cards face up.

A value is the points still to come to the leader's team, less the other team's. Hands are always
given from the leader, so one cache serves every deal under one `when_void`.
"""

from typing import TypeAlias

import numpy as np

from hayya.bots.kernel import Ints, compiled, count, highest, inlined, lowest, shift_down, times
from hayya.bots.stovkahra.branchless import either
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
from hayya.bots.stovkahra.ordering import (
    closing_cards,
    leads_to_try,
    next_lead,
    next_reply,
    replies_to_try,
    strike,
)

Hands: TypeAlias = tuple[int, int, int, int]

# A habit is the card that last reached its goal in a like choice, and is tried first. Choices
# that share a row by chance cost only time.
_HABIT_BITS = 12
_HABITS = 1 << _HABIT_BITS
_CACHE_BITS = 15
_BEYOND = 255
# How far the goal moves until the value is bounded on both sides.
_STEP = 6
_EIGHTS, _NINES = SEVENS << 1, SEVENS << 2


def new_cache() -> Ints:
    """Rows of habits, a lead and a reply; then of endings: the owners, and cards with bounds."""
    return np.zeros((_HABITS + (1 << _CACHE_BITS), 2), np.int64)


@inlined
def _row(key: int, bits: int) -> int:
    return shift_down(times(key, -0x61C8864680B583EB), 64 - bits)


@inlined
def _reply_row(cards: int, trick: int, place: int) -> int:
    """Replies are alike when the same cards face the same suit, with the same place winning."""
    choice = cards | (cards & beating(best_card(trick))) << 32
    # The trick's top bits are the suit led and the best card's place.
    return _row(times(choice, 1021) + (trick >> 43 << 2 | place), _HABIT_BITS)


@inlined
def _closed_up(cards: int, live: int) -> int:
    """Slide eights, nines and tens down over those that are gone, so that like endings meet."""
    gap = (~live & _NINES) << 1
    cards = cards & ~gap | (cards & gap) >> 1
    gap = (~live & _EIGHTS) * 6
    return cards & ~gap | (cards & gap) >> 1


@inlined
def _most(ours: int, theirs: int, tricks: int) -> int:
    """No line of play gives the team that holds `ours` more than this."""
    # Trumps above all of ours bring at least their own points.
    safe = theirs & TRUMPS & -(1 << highest(ours | 1))
    sevens = count(ours & SEVENS)
    bonus = 10 * sevens + (sevens > 0) * (52 if tricks == 8 else 10)
    return card_points(ours | theirs) - 2 * card_points(safe) + 6 + bonus


@inlined
def _after(hands: Hands, trick: int) -> Hands:
    """What is left of the hands, from the winner of this trick."""
    odd, far = best_place(trick) & 1, best_place(trick) & 2
    one, two = either(odd, hands[1], hands[0]) & ~trick, either(odd, hands[2], hands[1]) & ~trick
    three, four = either(odd, hands[3], hands[2]) & ~trick, either(odd, hands[0], hands[3]) & ~trick
    return (
        either(far, three, one),
        either(far, four, two),
        either(far, one, three),
        either(far, two, four),
    )


@inlined
def _last_trick(hands: Hands) -> int:
    trick = with_card(with_card(NO_TRICK, lowest(hands[0])), lowest(hands[1]))
    trick = with_card(with_card(trick, lowest(hands[2])), lowest(hands[3]))
    return trick_points(trick, 0) * (1 - 2 * (best_place(trick) & 1))


@compiled
def _search(hands: Hands, goal: int, when_void: int, cache: Ints) -> int:
    """A bound on the value: from below if it is `goal` or more, and otherwise from above.

    One call plays a whole trick, with a loop for each seat.
    """
    ours, theirs, tricks = hands[0] | hands[2], hands[1] | hands[3], count(hands[0])
    floor, ceiling = -_most(theirs, ours, tricks), _most(ours, theirs, tricks)
    if floor >= goal or ceiling < goal:
        return floor if floor >= goal else ceiling
    live = ours | theirs
    key = _closed_up(live, live)
    owners = _closed_up(ours, live) | _closed_up(hands[0] | hands[1], live) << 32
    slot = _HABITS + _row(owners ^ times(key, 0x2545F491), _CACHE_BITS)
    entry: int = cache[slot, 1]
    if cache[slot, 0] == owners and entry & PACK == key:
        floor, ceiling = (entry >> 32 & 511) - _BEYOND, (entry >> 41) - _BEYOND
        if floor >= goal or ceiling < goal:
            return floor if floor >= goal else ceiling

    # Each seat's best is for its own team, and the other team's goal is 1 - goal.
    leads, best = leads_to_try(hands, when_void), -_BEYOND
    lead_row = _row(hands[0], _HABIT_BITS)
    habit = cache[lead_row, 0]
    while leads and best < goal:
        lead = next_lead(leads, habit, hands, when_void)
        one = with_card(NO_TRICK, lead)
        seconds, second_best = replies_to_try(hands[1], one, live, when_void), -_BEYOND
        second_row = _reply_row(seconds, one, 1)
        while seconds and second_best < 1 - goal:
            second = next_reply(seconds, cache[second_row, 1], one, 1, hands, when_void)
            two = with_card(one, second)
            in_play = live & ~two | 1 << best_card(two)
            thirds, third_best = replies_to_try(hands[2], two, in_play, when_void), -_BEYOND
            third_row = _reply_row(thirds, two, 2)
            while thirds and third_best < goal:
                third = next_reply(thirds, cache[third_row, 1], two, 2, hands, when_void)
                three = with_card(two, third)
                left = live & ~three | 1 << best_card(three)
                lasts, last_best = replies_to_try(hands[3], three, left, when_void), -_BEYOND
                lasts = closing_cards(lasts, three, left)
                last_row = _reply_row(lasts, three, 3)
                while lasts and last_best < 1 - goal:
                    last = next_reply(lasts, cache[last_row, 1], three, 3, hands, when_void)
                    lasts ^= 1 << last
                    trick = with_card(three, last)
                    rest, lost = _after(hands, trick), best_place(trick) & 1
                    value = trick_points(trick, tricks - 1)
                    if tricks == 2:
                        value += _last_trick(rest)
                    else:
                        needed = either(lost, 1 - goal, goal) - value
                        value += _search(rest, needed, when_void, cache)
                    last_best = max(last_best, either(lost, value, -value))
                if last_best >= 1 - goal:
                    cache[last_row, 1] = 1 << last
                thirds, bound = strike(thirds, third, -last_best, goal, in_play)
                third_best = max(third_best, bound)
            if third_best >= goal:
                cache[third_row, 1] = 1 << third
            seconds, bound = strike(seconds, second, -third_best, 1 - goal, live)
            second_best = max(second_best, bound)
        if second_best >= 1 - goal:
            cache[second_row, 1] = 1 << second
        leads, bound = strike(leads, lead, -second_best, goal, live)
        best = max(best, bound)

    if best >= goal:
        floor, cache[lead_row, 0] = best, 1 << lead
    else:
        ceiling = best
    bounds = (floor + _BEYOND) << 32 | (ceiling + _BEYOND) << 41
    cache[slot, 0], cache[slot, 1] = owners, key | bounds
    return best


@compiled
def _value(hands: Hands, when_void: int, cache: Ints) -> int:
    if count(hands[0]) == 1:
        return _last_trick(hands)
    floor, ceiling = -_BEYOND, _BEYOND
    # A first guess, from who has more trumps.
    more = count((hands[0] | hands[2]) & TRUMPS) - count((hands[1] | hands[3]) & TRUMPS)
    goal = more * count(hands[0])
    while floor < ceiling:
        bound = _search(hands, goal, when_void, cache)
        if bound >= goal:
            floor, goal = bound, bound + _STEP
        else:
            ceiling, goal = bound, bound + 1 - _STEP
        if floor > -_BEYOND and ceiling < _BEYOND:
            goal = (floor + ceiling + 1) >> 1
    return floor


def solve(hands: Ints, when_void: int, cache: Ints) -> int:
    """The value for the seat about to lead, whose hand is first."""
    return _value(tuple(hands.tolist()), when_void, cache)
