"""A quick player, learned from self-play, that sees only what its seat may see.

The search uses it to play sampled deals out, and to judge how well they explain the play so far.
"""

import math

from hayya.bots.kernel import Floats, Ints, compiled, count, inlined, lowest
from hayya.bots.stovkahra.engine import (
    ACES,
    KINGS,
    PACK,
    SEVENS,
    TRUMPS,
    beating,
    best_card,
    best_place,
    card_points,
    size,
    suit_led,
    suit_of,
    with_card,
)
from hayya.bots.stovkahra.network import output
from hayya.bots.stovkahra.position import (
    HAND,
    PLAYED,
    POSSIBLE,
    RULE,
    SHOWN,
    TRICK,
    TURN,
    playable,
)

ROWS = 3584


@inlined
def _few(cards: int) -> int:
    return min(count(cards), 3)


@inlined
def _threat(cards: int, led: int, higher: int) -> int:
    """What these cards can do to a trick, from 0 to 15."""
    follow = (cards & led != 0) + 2 * (cards & led & higher != 0)
    return follow + 4 * (cards & TRUMPS != 0) + 8 * (cards & TRUMPS & higher != 0)


@inlined
def seen(position: Ints) -> tuple[int, ...]:
    """All that the policy is told: the mover's hand, and what the whole table knows."""
    seat = position[TURN]
    hand = position[HAND + seat]
    unseen = PACK & ~position[PLAYED] & ~hand
    one, two, three = (seat + 1) & 3, (seat + 2) & 3, (seat + 3) & 3
    left, partner = position[POSSIBLE + one] & unseen, position[POSSIBLE + two] & unseen
    right = position[POSSIBLE + three] & unseen
    return (
        hand,
        unseen,
        left,
        partner,
        right,
        left & (position[SHOWN + one] | ~(partner | right)),
        partner & (position[SHOWN + two] | ~(left | right)),
        right & (position[SHOWN + three] | ~(left | partner)),
        position[TRICK],
        position[RULE],
    )


@inlined
def features(known: tuple[int, ...], card: int) -> tuple[int, ...]:
    """The network's rows for playing this card. Each feature has a range of rows to itself."""
    hand, unseen, left, partner, right, left_has, partner_has, right_has, before, when_void = known
    place, trick = size(before), with_card(before, card)
    led, higher = suit_led(trick), beating(best_card(trick))
    suit, shift, above = suit_of(card), card & 24, -2 << card
    trump, seven, leads = int(card >= 24), int(card & 7 == 0), int(place == 0)
    role = 2 * place + trump
    # This card wins so far, or an opponent's, or the partner's.
    behind = place - best_place(trick)
    standing = 1 if behind & 1 else behind
    stake = 3 if best_card(trick) & 7 == 0 else min((card_points(before) + 4) // 6, 2)
    kind = 2 * leads + trump
    plain = hand & ~TRUMPS
    tops = (plain & ACES) | (plain & KINGS & ~(unseen >> 1))
    voids = (hand & 0xFF == 0) + (hand & 0xFF00 == 0) + (hand & 0xFF0000 == 0)
    trump_seven = 1 << 24
    seven_with = (hand & trump_seven != 0) + 2 * (partner & trump_seven != 0)
    seven_with += 4 * ((left | right) & trump_seven != 0)
    return (
        8 * role + (card & 7),
        64 + 16 * role + 2 * (count(hand) - 1) + seven,
        192 + 16 * role + 4 * _few(unseen & suit & above) + _few(unseen & suit & ~above),
        320 + 16 * role + 4 * _few(hand & suit & above) + _few(hand & suit & ~(above >> 1)),
        448 + 24 * role + 8 * standing + 2 * stake + (led == suit),
        640 + 16 * role + _threat(left, led, higher),
        768 + 16 * role + _threat(partner, led, higher),
        896 + 16 * kind + _threat(right, led, higher),
        960 + 16 * role + _threat(left_has, led, higher),
        1088 + 16 * role + _threat(partner_has, led, higher),
        1216 + 16 * kind + _threat(right_has, led, higher),
        1280 + 256 * trump + (hand >> shift & 0xFF),
        1792 + 256 * trump + (unseen >> shift & 0xFF),
        2304 + (hand >> 24),
        2560 + (unseen >> 24),
        2816 + 64 * kind + 8 * min(count(hand & TRUMPS), 7) + min(count(unseen & TRUMPS), 7),
        3072 + 16 * kind + 4 * _few(tops) + voids,
        3136 + 16 * kind + 2 * seven_with + (plain & suit & SEVENS != 0),
        3200 + 24 * when_void + 3 * role + standing,
        3272 + 24 * trump + 3 * count(unseen & led) + standing,
        3328 + 64 * leads + 16 * _few(left_has & suit) + 4 * _few(partner_has & suit)
        + _few(right_has & suit),
        3456 + 64 * trump + 16 * _few(left_has & TRUMPS) + 4 * _few(partner_has & TRUMPS)
        + _few(right_has & TRUMPS),
    )  # fmt: skip


@compiled
def rate(position: Ints, cards: int, weights: Floats, ratings: Floats) -> int:
    """Write each card's rating, a log-probability but for a constant. Returns the best card."""
    known, best, most = seen(position), 0, -math.inf
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        rating = ratings[card] = output(weights, features(known, card))
        if rating > most:
            best, most = card, rating
    return best


@inlined
def favourite(position: Ints, weights: Floats, ratings: Floats) -> int:
    cards = playable(position)
    return rate(position, cards, weights, ratings) if cards & (cards - 1) else lowest(cards)
