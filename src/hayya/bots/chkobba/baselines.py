"""Chkobba's yardsticks. Strength is measured against them, so their play may not change."""

from random import Random

from hayya.bots.protocol import Budget, Strategy, best_of
from hayya.games.cards import Card, Move, rank, suit
from hayya.games.chkobba.notation import KEEP, TABLE
from hayya.games.chkobba.rules import HAYYA
from hayya.games.chkobba.view import ChkobbaView, Choice


def routine(view: ChkobbaView) -> Move | None:
    """What every baseline does when there is no card to play."""
    if view.phase != "cut" or view.cut_card is None:
        return None
    return KEEP if rank(view.cut_card) == "7" or suit(view.cut_card) == "D" else TABLE


def worth(card: Card) -> int:
    by_rank = {"7": 4, "6": 1}.get(rank(card), 0)
    return 1 + 2 * (suit(card) == "D") + by_rank + 10 * (card == HAYYA)


def gain(choice: Choice) -> int:
    if not choice.takes:
        return -worth(choice.card)
    return worth(choice.card) + sum(map(worth, choice.takes)) + 12 * choice.chkobba


def at_random(view: ChkobbaView, random: Random, budget: Budget) -> Move:
    return routine(view) or random.choice(view.moves)


def greedy(view: ChkobbaView, random: Random, budget: Budget) -> Move:
    return routine(view) or best_of({each.move: gain(each) for each in view.choices}, random)


STRATEGIES: dict[str, Strategy] = {"random": at_random, "greedy": greedy}
