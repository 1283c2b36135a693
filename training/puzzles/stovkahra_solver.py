"""The searches of solver.py for Stovkahra, fast enough for mining.

A set of deals is an integer with a bit for each, so a move is tried once for all of them.
"""

from functools import cache
from typing import Any

from hayya.games.cards import Card, Cards, Move, add_points, suit, team
from hayya.games.stovkahra.notation import ENOUGH
from hayya.games.stovkahra.rules import CARDS, HUNDRED, SEATS, TRICKS
from hayya.games.stovkahra.state import StovkahraState
from hayya.games.stovkahra.tricks import finish, refusals
from training.puzzles.information_sets import consistent_states
from training.puzzles.solver import INFINITE, Solver

_BIT = {card: 1 << place for place, card in enumerate(CARDS)}


@cache
def _forbidding(card: Card, led: Card, best: Card, trumps: str) -> int:
    """The cards whose holder may not play `card`."""
    trick = (led, best)
    return sum(_BIT[it] for it in CARDS if card in refusals((card, it), trick, trumps, "trump"))


@cache
def _best(best: Card, card: Card, trumps: str) -> Card:
    return (best, card)[finish(2, 0, (best, card), trumps).winner]


@cache
def _outcome(number: int, cards: Cards, trumps: str) -> tuple[int, int]:
    """The winner's place in the trick, and its points."""
    trick = finish(number, 0, cards, trumps)
    return trick.winner, trick.card_points + trick.bonus


class StovkahraSolver(Solver):
    def open_value(self, state: Any) -> int:
        return self._value([state], -INFINITE, INFINITE, partner_helps=True)

    def sure_value(self, state: Any, move: Move, low: int, high: int) -> int:
        deals = [deal.play(move) for deal in consistent_states(state.view(self.seat))]
        return self._value(deals, low, high, partner_helps=False)

    def _value(self, deals: list[StovkahraState], low: int, high: int, partner_helps: bool) -> int:
        start, us, to_hundred = deals[0], self.team, self.goal == "hundred"
        if start.last_sheet or (to_hundred and max(start.scores) >= HUNDRED):
            end = start if start.last_sheet else start.play(ENOUGH)
            return max(low, min(high, self.result(end)))
        trumps = suit(start.trump_card)
        holding: list[dict[Card, int]] = [{} for _ in range(SEATS)]
        for number, deal in enumerate(deals):
            for seat, hand in enumerate(deal.hands):
                for card in hand:
                    holding[seat][card] = holding[seat].get(card, 0) | 1 << number
        held = [[(card, _BIT[card], some) for card, some in each.items()] for each in holding]
        ours = [team(at) == us if partner_helps else at == self.seat for at in range(SEATS)]
        earlier = start.earlier_scores[us] - start.earlier_scores[1 - us]

        def search(
            seat: int,
            trick: Cards,
            best: Card,
            number: int,
            scores: tuple[int, int],
            gone: int,
            possible: int,
            alpha: int,
            beta: int,
        ) -> int:
            if len(trick) == SEATS:
                place, points = _outcome(number, trick, trumps)
                seat, trick = (seat + place) % SEATS, ()
                scores = add_points(scores, team(seat), points)
                if to_hundred and (max(scores) >= HUNDRED or number == TRICKS):
                    return max(alpha, min(beta, int(scores[us] >= HUNDRED)))
                if number == TRICKS:
                    return max(alpha, min(beta, scores[us] - scores[1 - us] - earlier))
                number += 1
            cards = [each for each in held[seat] if each[2] & possible and not each[1] & gone]
            for card, bit, some in cards:
                allowing, top = some & possible, card
                if trick:
                    forbidding = _forbidding(card, trick[0], best, trumps)
                    for _, other, holders in cards:
                        if other & forbidding:
                            allowing &= ~holders
                    if not allowing:
                        continue
                    top = _best(best, card, trumps)
                after = ((seat + 1) % SEATS, (*trick, card), top, number, scores, gone | bit)
                value = search(*after, allowing, alpha, beta)
                alpha, beta = (value, beta) if ours[seat] else (alpha, value)
                if alpha >= beta:
                    break
            return alpha if ours[seat] else beta

        best = start.trick[0] if start.trick else ""
        for card in start.trick[1:]:
            best = _best(best, card, trumps)
        now = (start.turn, start.trick, best, len(start.done) + 1, start.scores)
        return search(*now, 0, (1 << len(deals)) - 1, low, high)
