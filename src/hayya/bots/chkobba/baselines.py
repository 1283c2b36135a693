"""Chkobba's baseline bots. Strength is measured against them, so their play may not change."""

from random import Random

from hayya.bots.protocol import Budget, Strategy, best_of
from hayya.games.cards import Card, Move, rank, suit
from hayya.games.chkobba.notation import KEEP, TABLE
from hayya.games.chkobba.rules import HAYYA
from hayya.games.chkobba.view import ChkobbaView, Choice


def cut_decision(view: ChkobbaView) -> Move | None:
    """Keep a cut seven or diamond, and table any other. None outside the cut phase."""
    if view.phase != "cut" or view.cut_card is None:
        return None
    return KEEP if rank(view.cut_card) == "7" or suit(view.cut_card) == "D" else TABLE


def card_weight(card: Card) -> int:
    by_rank = {"7": 4, "6": 1}.get(rank(card), 0)
    return 1 + 2 * (suit(card) == "D") + by_rank + 10 * (card == HAYYA)


def gain(choice: Choice) -> int:
    if not choice.takes:
        return -card_weight(choice.card)
    return card_weight(choice.card) + sum(map(card_weight, choice.takes)) + 12 * choice.chkobba


def at_random(view: ChkobbaView, random: Random, budget: Budget) -> Move:
    return cut_decision(view) or random.choice(view.moves)


def greedy(view: ChkobbaView, random: Random, budget: Budget) -> Move:
    return cut_decision(view) or best_of({each.move: gain(each) for each in view.choices}, random)


STRATEGIES: dict[str, Strategy] = {"random": at_random, "greedy": greedy}
