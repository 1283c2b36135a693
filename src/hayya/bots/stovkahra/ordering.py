"""Which cards the exact solver tries first, and which it need not try at all.

Cards of one hand are neighbours when no live card of their suit lies between them. Neighbours win
the same tricks and differ only in points. A seven is nobody's neighbour, because of its bonus,
but for the same reason it is the better card to keep.

A habit, which is one card or none, goes before any ranking. The factors that rank cards were tuned
to visit the fewest positions. Neither changes a value.
"""

from hayya.bots.kernel import count, highest, inlined, lowest
from hayya.bots.stovkahra.branchless import either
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

_LEAST = -1 << 30


@inlined
def _points(card: int) -> int:
    return (0x65430000 >> 4 * (card & 7)) & 15


@inlined
def _with_highest(trick: int, cards: int) -> int:
    return with_card(trick, highest(cards))


@inlined
def next_lead(cards: int, habit: int, hands: tuple[int, ...], when_void: int) -> int:
    """Best is a lead that leaves the opponents little choice, and takes points from them."""
    cards = either(cards & habit, habit, cards)
    if cards & (cards - 1) == 0 or count(hands[0]) <= 2:
        return lowest(cards)
    most = _LEAST
    while cards:
        card, cards = lowest(cards), cards & (cards - 1)
        trick = with_card(NO_TRICK, card)
        second = legal(hands[1], trick, when_void)
        trick = _with_highest(trick, second)
        third = legal(hands[2], trick, when_void)
        trick = _with_highest(trick, third)
        fourth = legal(hands[3], trick, when_void)
        trick = _with_highest(trick, fourth)
        seven = best_card(trick) & 7 == 0
        spoils = _points(lowest(second)) + _points(lowest(fourth))
        won = 2 + 6 * _points(card) + 2 * _points(highest(third)) + 7 * spoils + 40 * seven
        lost = -_points(card) - 3 * _points(lowest(third)) - 20 * seven
        promise = either(best_place(trick) & 1, lost, won) - 18 * count(second | fourth)
        promise += 10 * (
            ((card < 24) & (highest(third) >= 24)) - (card >= 24) - (best_place(trick) == 0)
        )
        most = max(most, promise << 5 | card)
    return most & 31


@inlined
def next_reply(
    cards: int, habit: int, trick: int, place: int, hands: tuple[int, ...], when_void: int
) -> int:
    """Points go to a trick that the team looks like winning; otherwise low cards go first."""
    cards = either(cards & habit, habit, cards)
    # Near the end, ranking the cards costs more than it saves.
    if cards & (cards - 1) == 0 or count(hands[0]) <= 3:
        return lowest(cards)
    most = _LEAST
    while cards:
        card, cards = lowest(cards), cards & (cards - 1)
        after = with_card(trick, card)
        if place < 2:
            after = _with_highest(after, legal(hands[2], after, when_void))
        if place < 3:
            after = _with_highest(after, legal(hands[3], after, when_void))
        won = 10 + 6 * _points(card) + 40 * (best_card(after) & 7 == 0)
        promise = either((best_place(after) - place) & 1, -_points(card), won)
        promise -= 3 * (card & 7) + 10 * (card >= 24) + 10 * (card == 24)
        most = max(most, promise << 5 | card)
    return most & 31


@inlined
def _sparing(cards: int, losers: int, live: int) -> int:
    """A seven that would lose is kept if the next live card, worth nothing too, can go instead."""
    # The sum carries each seven up through a dead eight and nine.
    spares = (((cards & losers & SEVENS) << 1) + (~live & SEVENS * 6)) & cards
    return cards & ~((spares >> 1 | spares >> 2 | spares >> 3) & SEVENS)


@inlined
def leads_to_try(hands: tuple[int, ...], when_void: int) -> int:
    """A seven that is led loses if anybody else has its suit, or has to trump."""
    others = hands[1] | hands[2] | hands[3]
    # The sum carries any card of a suit up to its ace, and the shift takes that to its seven.
    followed = ((others & 0x7F7F7F7F) + 0x7F7F7F7F | others) >> 7
    trumped = (when_void != FREE) & (others & TRUMPS != 0)
    return _sparing(hands[0], either(trumped, PACK, followed), hands[0] | others)


@inlined
def replies_to_try(hand: int, trick: int, live: int, when_void: int) -> int:
    return _sparing(legal(hand, trick, when_void), ~beating(best_card(trick)), live)


@inlined
def strike(cards: int, card: int, value: int, goal: int, live: int) -> tuple[int, int]:
    """Strike out a tried card, and its neighbours that cannot reach the goal either.

    Swapping two neighbours moves the value by at most twice their difference in points.
    Returns the cards left, and a bound for those struck out.
    """
    cards, bound = cards ^ 1 << card, value
    near = live & suit_of(card) & ~SEVENS
    if cards & near and card & 7:
        over, under = near & -2 << card, near & (1 << card) - 1
        while over & -over & cards:
            reach = value + 2 * (_points(lowest(over)) - _points(card))
            if reach >= goal:
                break
            cards, over, bound = cards ^ (over & -over), over & (over - 1), max(bound, reach)
        while under and cards >> highest(under) & 1:
            other = highest(under)
            reach = value + 2 * (_points(card) - _points(other))
            if reach >= goal:
                break
            cards, under, bound = cards ^ 1 << other, under ^ 1 << other, max(bound, reach)
    return cards, bound


@inlined
def closing_cards(cards: int, trick: int, live: int) -> int:
    """Of neighbours, the last player needs the highest for a trick won, the lowest for one lost."""
    if cards & (cards - 1) == 0:
        return cards
    winning = either(best_place(trick) == 1, cards, cards & beating(best_card(trick)))
    plain = cards & ~SEVENS
    # The sum carries each card up through the dead ones above it.
    uppers = ((plain << 1 & ~SEVENS) + (PACK & ~live & ~SEVENS)) & plain
    cards &= ~(uppers & ~winning)
    uppers &= winning
    while uppers:
        cards ^= 1 << highest(live & (uppers & -uppers) - 1)
        uppers &= uppers - 1
    return cards
