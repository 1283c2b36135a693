"""Beginner: it ignores earlier tricks, and maximizes the points of the current one."""

from random import Random

from hayya.bots.bits import popcount
from hayya.bots.kernel import Ints, compiled
from hayya.bots.protocol import Budget, best_of
from hayya.bots.rng import new_rng
from hayya.bots.stovkahra import baselines
from hayya.bots.stovkahra.engine import (
    PACK,
    best_place,
    legal,
    random_card,
    trick_points,
    trick_size,
    with_card,
)
from hayya.bots.stovkahra.information_state import card_index, from_view
from hayya.bots.stovkahra.position import HAND, RULE, TRICK
from hayya.games.cards import Move, suit
from hayya.games.stovkahra.rules import RANK_INDEX
from hayya.games.stovkahra.view import StovkahraView

_SAMPLES = 40


@compiled
def _trick_value(before: int, card: int, hand: int, when_void: int, rng: Ints) -> float:
    """This trick's mean points, if the others could hold any card that is not in sight."""
    total = 0
    for _ in range(_SAMPLES):
        trick = with_card(before, card)
        unseen = PACK & ~hand & ~trick
        while trick_size(trick) < 4:
            guess = 0
            for _ in range(popcount(hand)):
                guess |= 1 << random_card(unseen & ~guess, rng)
            unseen &= ~guess
            trick = with_card(trick, random_card(legal(guess, trick, when_void), rng))
        points = trick_points(trick, popcount(hand) - 1)
        total += -points if (best_place(trick) - trick_size(before)) & 1 else points
    return total / _SAMPLES


def beginner(view: StovkahraView, random: Random, budget: Budget) -> Move:
    if move := baselines.non_card_move(view):
        return move
    info, rng = from_view(view), new_rng(random)
    trick, hand, when_void = info.current[[TRICK, HAND + info.seat, RULE]]

    def value(card: Move) -> float:
        # A small penalty for spending a high card or a trump.
        penalty = 0.1 * RANK_INDEX[card] + (suit(card) == suit(view.trump_card))
        played = card_index(card, view.trump_card)
        return _trick_value(trick, played, hand, when_void, rng) - penalty

    return best_of({card: value(card) for card in baselines.playable(view)}, random)
