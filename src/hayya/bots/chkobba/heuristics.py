"""Beginner and Casual: hand-written heuristics that do not count cards."""

from random import Random

from hayya.bots.chkobba.baselines import card_weight, cut_decision, gain
from hayya.bots.protocol import Budget, best_of
from hayya.games.cards import Move, suit, without
from hayya.games.chkobba.rules import HAYYA, VALUE
from hayya.games.chkobba.view import ChkobbaView, Choice


def beginner(view: ChkobbaView, random: Random, budget: Budget) -> Move:
    """Prefers more cards and diamonds, may miss a sum, and ignores what it leaves."""

    def score(choice: Choice) -> float:
        if not choice.takes:
            return -VALUE[choice.card] / 10 - (choice.card == HAYYA)
        cards = (choice.card, *choice.takes)
        diamonds = sum(suit(card) == "D" for card in cards)
        return len(cards) + diamonds / 2 + 3 * (HAYYA in cards) + 4 * choice.chkobba

    # Sums are easy to overlook, and long ones more so.
    seen = [each for each in view.choices if random.random() > (len(each.takes) - 1) / 5]
    return cut_decision(view) or best_of(
        {each.move: score(each) for each in seen or view.choices}, random
    )


def casual(view: ChkobbaView, random: Random, budget: Budget) -> Move:
    """Weighs the cards that it takes and those that it leaves, but not those that have gone."""

    def score(choice: Choice) -> float:
        left = without(view.table, choice.takes) if choice.takes else (*view.table, choice.card)
        can_be_swept = 0 < sum(VALUE[card] for card in left) <= 10
        return gain(choice) - 5 * can_be_swept - sum(card_weight(card) - 1 for card in left) / 4

    return cut_decision(view) or best_of({each.move: score(each) for each in view.choices}, random)
