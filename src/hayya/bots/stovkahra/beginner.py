"""Beginner: it has forgotten the earlier tricks, and plays for this one alone."""

from random import Random

from hayya.bots.kernel import Ints, compiled, count, new_dice
from hayya.bots.protocol import Budget, best_of
from hayya.bots.stovkahra import baselines
from hayya.bots.stovkahra.engine import (
    PACK,
    any_card,
    best_place,
    legal,
    size,
    trick_points,
    with_card,
)
from hayya.bots.stovkahra.knowledge import number, read
from hayya.bots.stovkahra.position import HAND, RULE, TRICK
from hayya.games.cards import Move, suit
from hayya.games.stovkahra.rules import HEIGHT
from hayya.games.stovkahra.view import StovkahraView

_GUESSES = 40


@compiled
def _trick_worth(before: int, card: int, hand: int, when_void: int, dice: Ints) -> float:
    """What this trick should bring, if the others could hold any card that is not in sight."""
    total = 0
    for _ in range(_GUESSES):
        trick = with_card(before, card)
        unseen = PACK & ~hand & ~trick
        while size(trick) < 4:
            guess = 0
            for _ in range(count(hand)):
                guess |= 1 << any_card(unseen & ~guess, dice)
            unseen &= ~guess
            trick = with_card(trick, any_card(legal(guess, trick, when_void), dice))
        points = trick_points(trick, count(hand) - 1)
        total += -points if (best_place(trick) - size(before)) & 1 else points
    return total / _GUESSES


def beginner(view: StovkahraView, random: Random, budget: Budget) -> Move:
    if move := baselines.routine(view):
        return move
    knowledge, dice = read(view), new_dice(random)
    trick, hand, when_void = knowledge.now[[TRICK, HAND + knowledge.seat, RULE]]

    def worth(card: Move) -> float:
        # It has heard that high cards and trumps are worth keeping.
        reluctance = 0.1 * HEIGHT[card] + (suit(card) == suit(view.trump_card))
        played = number(card, view.trump_card)
        return _trick_worth(trick, played, hand, when_void, dice) - reluctance

    return best_of({card: worth(card) for card in baselines.playable(view)}, random)
