"""The policy network. It is trained by self-play, and sees only what its seat may see.

The search uses it as the rollout policy, and for the likelihood of the plays so far.
"""

import math
from functools import cache
from pathlib import Path

import numpy as np

from hayya.bots.bits import lowest_bit, popcount
from hayya.bots.kernel import Floats, Ints, aligned, compiled, inlined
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
    suit_led,
    suit_of,
    trick_size,
    with_card,
)
from hayya.bots.stovkahra.network.sparse_layer import forward
from hayya.bots.stovkahra.position import HAND, PLAYED, POSSIBLE, RULE, SHOWN, TRICK, TURN, playable

ROWS = 3584
WEIGHTS_FILE = Path(__file__).with_name("policy_network.npy")


@cache
def load_weights() -> Floats:
    return aligned(np.load(WEIGHTS_FILE))


@inlined
def _count3(cards: int) -> int:
    return min(popcount(cards), 3)


@inlined
def _threat(cards: int, led: int, higher: int) -> int:
    """What these cards can do to a trick, from 0 to 15."""
    follow = (cards & led != 0) + 2 * (cards & led & higher != 0)
    return follow + 4 * (cards & TRUMPS != 0) + 8 * (cards & TRUMPS & higher != 0)


@inlined
def observe(position: Ints) -> tuple[int, ...]:
    """The policy's whole input: the mover's hand and the public information."""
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
def features(observation: tuple[int, ...], card: int) -> tuple[int, ...]:
    """The network's rows for playing this card. Each feature has a range of rows to itself."""
    hand, unseen, left, partner, right, left_has, partner_has, right_has, before, when_void = (
        observation
    )
    place, trick = trick_size(before), with_card(before, card)
    led, higher = suit_led(trick), beating(best_card(trick))
    suit, shift, above = suit_of(card), card & 24, -2 << card
    trump, seven, leads = int(card >= 24), int(card & 7 == 0), int(place == 0)
    role = 2 * place + trump
    # This card wins so far, or an opponent's, or the partner's.
    behind = place - best_place(trick)
    standing = 1 if behind & 1 else behind
    stake = 3 if best_card(trick) & 7 == 0 else min((card_points(before) + 4) // 6, 2)
    kind = 2 * leads + trump
    side_suits = hand & ~TRUMPS
    tops = (side_suits & ACES) | (side_suits & KINGS & ~(unseen >> 1))
    voids = (hand & 0xFF == 0) + (hand & 0xFF00 == 0) + (hand & 0xFF0000 == 0)
    trump_seven = 1 << 24
    seven_with = (hand & trump_seven != 0) + 2 * (partner & trump_seven != 0)
    seven_with += 4 * ((left | right) & trump_seven != 0)
    return (
        8 * role + (card & 7),
        64 + 16 * role + 2 * (popcount(hand) - 1) + seven,
        192 + 16 * role + 4 * _count3(unseen & suit & above) + _count3(unseen & suit & ~above),
        320 + 16 * role + 4 * _count3(hand & suit & above) + _count3(hand & suit & ~(above >> 1)),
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
        2816 + 64 * kind + 8 * min(popcount(hand & TRUMPS), 7) + min(popcount(unseen & TRUMPS), 7),
        3072 + 16 * kind + 4 * _count3(tops) + voids,
        3136 + 16 * kind + 2 * seven_with + (side_suits & suit & SEVENS != 0),
        3200 + 24 * when_void + 3 * role + standing,
        3272 + 24 * trump + 3 * popcount(unseen & led) + standing,
        3328 + 64 * leads + 16 * _count3(left_has & suit) + 4 * _count3(partner_has & suit)
        + _count3(right_has & suit),
        3456 + 64 * trump + 16 * _count3(left_has & TRUMPS) + 4 * _count3(partner_has & TRUMPS)
        + _count3(right_has & TRUMPS),
    )  # fmt: skip


@compiled
def score_cards(position: Ints, cards: int, weights: Floats, logits: Floats) -> int:
    """Write each card's logit. Returns the card with the highest."""
    observation, best, most = observe(position), 0, -math.inf
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        logit = logits[card] = forward(weights, features(observation, card))
        if logit > most:
            best, most = card, logit
    return best


@inlined
def best_scored_card(position: Ints, weights: Floats, logits: Floats) -> int:
    cards = playable(position)
    return (
        score_cards(position, cards, weights, logits) if cards & (cards - 1) else lowest_bit(cards)
    )
