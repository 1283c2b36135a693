"""Stovkahra's baseline bots. Strength is measured against them, so their play may not change."""

from random import Random

from hayya.bots.protocol import Budget, Strategy, best_of
from hayya.games.cards import Card, Move, suit, team
from hayya.games.stovkahra.notation import ADD, ENOUGH
from hayya.games.stovkahra.rules import HUNDRED, RANK_INDEX
from hayya.games.stovkahra.tricks import beats, best_card
from hayya.games.stovkahra.view import StovkahraView


def non_card_move(view: StovkahraView) -> Move | None:
    """Add matchsticks, call a true "enough", and declare everything. None if a card is due."""
    assert view.seat is not None
    if view.phase == "settle":
        return ADD
    if ENOUGH in view.moves and view.scores[team(view.seat)] >= HUNDRED:
        return ENOUGH
    # The declarations are listed before the pass.
    return view.moves[0] if view.phase == "declare" else None


def playable(view: StovkahraView) -> list[Card]:
    return [move for move in view.moves if move != ENOUGH]


def at_random(view: StovkahraView, random: Random, budget: Budget) -> Move:
    return non_card_move(view) or random.choice(playable(view))


def greedy(view: StovkahraView, random: Random, budget: Budget) -> Move:
    if move := non_card_move(view):
        return move
    cards, trumps = playable(view), suit(view.trump_card)

    def highest(among: list[Card]) -> Card:
        return best_of({card: RANK_INDEX[card] for card in among}, random)

    def lowest(among: list[Card]) -> Card:
        return best_of({card: -RANK_INDEX[card] for card in among}, random)

    if not view.trick:
        return highest([card for card in cards if suit(card) != trumps] or cards)
    best = best_card(view.trick, trumps)
    if winning := [card for card in cards if beats(card, best, trumps)]:
        return lowest(winning)
    partner_wins = view.trick.index(best) == len(view.trick) - 2
    return highest(cards) if partner_wins else lowest(cards)


STRATEGIES: dict[str, Strategy] = {"random": at_random, "greedy": greedy}
