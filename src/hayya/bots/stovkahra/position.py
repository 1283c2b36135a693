"""A deal in progress, as one small array. Seat 0 is the deal's first player."""

import numpy as np

from hayya.bots.bits import lowest_bit, popcount
from hayya.bots.kernel import Ints, compiled, inlined
from hayya.bots.stovkahra.engine import (
    NO_TRICK,
    PACK,
    SEVENS,
    best_place,
    dealt_to,
    legal,
    random_card,
    rotate_suits,
    ruled_out,
    trick_points,
    trick_size,
    with_card,
)

# For each seat: its cards; those that public information cannot rule out; and those that it has
# shown, face up or as a rank that it declared.
HAND, POSSIBLE, SHOWN = 0, 4, 8
# For each team: its points.
SCORE = 12
TURN, TRICK, PLAYED, RULE = 14, 15, 16, 17
LENGTH = 18


def new_position() -> Ints:
    return np.zeros(LENGTH, np.int64)


@inlined
def copy(source: Ints, position: Ints) -> None:
    for field in range(LENGTH):
        position[field] = source[field]


@inlined
def playable(position: Ints) -> int:
    return legal(position[HAND + position[TURN]], position[TRICK], position[RULE])


@inlined
def play(position: Ints, card: int) -> None:
    seat, trick = position[TURN], position[TRICK]
    position[HAND + seat] &= ~(1 << card)
    position[POSSIBLE + seat] &= ~ruled_out(trick, card, position[RULE])
    position[PLAYED] |= 1 << card
    trick, seat = with_card(trick, card), (seat + 1) & 3
    if trick_size(trick) == 4:
        seat = (seat + best_place(trick)) & 3
        position[SCORE + (seat & 1)] += trick_points(trick, 8 - (popcount(position[PLAYED]) >> 2))
        trick = NO_TRICK
    position[TURN], position[TRICK] = seat, trick


@inlined
def lead_of(position: Ints, seat: int) -> int:
    """How far this seat's team is ahead."""
    lead: int = position[SCORE + (seat & 1)] - position[SCORE + (~seat & 1)]
    return lead


@inlined
def random_rollout(position: Ints, rng: Ints) -> None:
    """Play the deal out."""
    while position[PLAYED] != PACK:
        play(position, random_card(playable(position), rng))


@compiled
def replay(position: Ints, cards: Ints) -> None:
    for card in cards:
        play(position, card)


@compiled
def deal(position: Ints, deck: Ints, when_void: int, combinations: Ints) -> None:
    """Deal this deck, and declare all that there is."""
    for field in range(LENGTH):
        position[field] = 0
    position[RULE] = when_void
    position[SHOWN] = rotate_suits(deck[0] | deck[1] | deck[2], lowest_bit(deck[31]))
    position[SHOWN + 3] = rotate_suits(deck[31], lowest_bit(deck[31]))
    face_up = position[SHOWN] | position[SHOWN + 3]
    for seat in range(4):
        hand = dealt_to(deck, seat)
        position[HAND + seat] = hand
        position[POSSIBLE + seat] = PACK & ~face_up | position[SHOWN + seat]
        for rank_index in range(8):
            points = combinations[rank_index, popcount(hand & SEVENS << rank_index)]
            position[SCORE + (seat & 1)] += points
            if points > 0:
                position[SHOWN + seat] |= SEVENS << rank_index & ~face_up
