"""Move ordering and pruning of equivalent cards for the double-dummy solver.

Two cards of one hand are touching when no unplayed card of their suit lies between them. Touching
cards win the same tricks and differ only in points. A seven never counts as touching, because of
its bonus, which also makes it the better card to keep.

A killer move, which is one card or none, is tried first. The ordering's coefficients were tuned to
visit the fewest positions. Neither changes a value.
"""

from hayya.bots.bits import highest_bit, lowest_bit, popcount, select
from hayya.bots.kernel import inlined
from hayya.bots.stovkahra.engine import (
    FREE,
    NO_TRICK,
    PACK,
    SEVENS,
    TRUMPS,
    beating,
    best_card,
    best_place,
    legal,
    suit_of,
    with_card,
)

_MIN_PRIORITY = -1 << 30


@inlined
def _points(card: int) -> int:
    return (0x65430000 >> 4 * (card & 7)) & 15


@inlined
def _with_highest(trick: int, cards: int) -> int:
    return with_card(trick, highest_bit(cards))


@inlined
def next_lead(cards: int, killer: int, hands: tuple[int, ...], when_void: int) -> int:
    """Prefer a lead that leaves the opponents little choice, and takes points from them."""
    cards = select(cards & killer, killer, cards)
    if cards & (cards - 1) == 0 or popcount(hands[0]) <= 2:
        return lowest_bit(cards)
    most = _MIN_PRIORITY
    while cards:
        card, cards = lowest_bit(cards), cards & (cards - 1)
        trick = with_card(NO_TRICK, card)
        second = legal(hands[1], trick, when_void)
        trick = _with_highest(trick, second)
        third = legal(hands[2], trick, when_void)
        trick = _with_highest(trick, third)
        fourth = legal(hands[3], trick, when_void)
        trick = _with_highest(trick, fourth)
        seven = best_card(trick) & 7 == 0
        captured = _points(lowest_bit(second)) + _points(lowest_bit(fourth))
        won = 2 + 6 * _points(card) + 2 * _points(highest_bit(third)) + 7 * captured + 40 * seven
        lost = -_points(card) - 3 * _points(lowest_bit(third)) - 20 * seven
        priority = select(best_place(trick) & 1, lost, won) - 18 * popcount(second | fourth)
        priority += 10 * (
            ((card < 24) & (highest_bit(third) >= 24)) - (card >= 24) - (best_place(trick) == 0)
        )
        most = max(most, priority << 5 | card)
    return most & 31


@inlined
def next_reply(
    cards: int, killer: int, trick: int, place: int, hands: tuple[int, ...], when_void: int
) -> int:
    """Prefer high points on a trick that the team is likely to win, and otherwise low cards."""
    cards = select(cards & killer, killer, cards)
    # Near the end, ranking the cards costs more than it saves.
    if cards & (cards - 1) == 0 or popcount(hands[0]) <= 3:
        return lowest_bit(cards)
    most = _MIN_PRIORITY
    while cards:
        card, cards = lowest_bit(cards), cards & (cards - 1)
        after = with_card(trick, card)
        if place < 2:
            after = _with_highest(after, legal(hands[2], after, when_void))
        if place < 3:
            after = _with_highest(after, legal(hands[3], after, when_void))
        won = 10 + 6 * _points(card) + 40 * (best_card(after) & 7 == 0)
        priority = select((best_place(after) - place) & 1, -_points(card), won)
        priority -= 3 * (card & 7) + 10 * (card >= 24) + 10 * (card == 24)
        most = max(most, priority << 5 | card)
    return most & 31


@inlined
def _without_losing_sevens(cards: int, losers: int, live: int) -> int:
    """Drop a losing seven from the moves if the next unplayed card, also worth 0, is held."""
    # The addition's carry moves each seven's bit up past a played eight and nine.
    spares = (((cards & losers & SEVENS) << 1) + (~live & SEVENS * 6)) & cards
    return cards & ~((spares >> 1 | spares >> 2 | spares >> 3) & SEVENS)


@inlined
def leads_to_try(hands: tuple[int, ...], when_void: int) -> int:
    """A seven that is led loses if anybody else has its suit, or has to trump."""
    others = hands[1] | hands[2] | hands[3]
    # The addition's carry sets a suit's top bit if any card is held. The shift moves it to the
    # seven.
    followed = ((others & 0x7F7F7F7F) + 0x7F7F7F7F | others) >> 7
    trumped = (when_void != FREE) & (others & TRUMPS != 0)
    return _without_losing_sevens(hands[0], select(trumped, PACK, followed), hands[0] | others)


@inlined
def replies_to_try(hand: int, trick: int, live: int, when_void: int) -> int:
    return _without_losing_sevens(legal(hand, trick, when_void), ~beating(best_card(trick)), live)


@inlined
def prune_touching(cards: int, card: int, value: int, target: int, live: int) -> tuple[int, int]:
    """Remove a searched card, and the touching cards that cannot reach the target either.

    Swapping two touching cards changes the value by at most twice their difference in points.
    Returns the cards left, and a bound for those removed.
    """
    cards, bound = cards ^ 1 << card, value
    near = live & suit_of(card) & ~SEVENS
    if cards & near and card & 7:
        over, under = near & -2 << card, near & (1 << card) - 1
        while over & -over & cards:
            reach = value + 2 * (_points(lowest_bit(over)) - _points(card))
            if reach >= target:
                break
            cards, over, bound = cards ^ (over & -over), over & (over - 1), max(bound, reach)
        while under and cards >> highest_bit(under) & 1:
            other = highest_bit(under)
            reach = value + 2 * (_points(card) - _points(other))
            if reach >= target:
                break
            cards, under, bound = cards ^ 1 << other, under ^ 1 << other, max(bound, reach)
    return cards, bound


@inlined
def last_seat_cards(cards: int, trick: int, live: int) -> int:
    """Of touching cards, the last seat needs only the highest if it wins, else the lowest."""
    if cards & (cards - 1) == 0:
        return cards
    winning = select(best_place(trick) == 1, cards, cards & beating(best_card(trick)))
    non_sevens = cards & ~SEVENS
    # The addition's carry moves each card's bit up past the played cards above it.
    uppers = ((non_sevens << 1 & ~SEVENS) + (PACK & ~live & ~SEVENS)) & non_sevens
    cards &= ~(uppers & ~winning)
    uppers &= winning
    while uppers:
        cards ^= 1 << highest_bit(live & (uppers & -uppers) - 1)
        uppers &= uppers - 1
    return cards
