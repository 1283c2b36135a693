"""Exact searches to the end of a deal, on the reference rules."""

from typing import Any

from hayya.coach.learning.puzzle import Goal
from hayya.games.cards import Move, team
from hayya.games.protocol import State
from hayya.games.stovkahra.notation import ENOUGH
from hayya.games.stovkahra.rules import HUNDRED
from training.puzzles.information_sets import consistent_states

INFINITE = 1000


def options(state: State) -> list[Move]:
    """The moves of someone who calls "enough" exactly when it is true."""
    if state.last_sheet:
        return []
    assert state.to_move is not None
    moves = state.legal_moves()
    if ENOUGH in moves and state.scores[team(state.to_move)] >= HUNDRED:
        return [ENOUGH]
    return [move for move in moves if move != ENOUGH]


class Solver:
    """Values are for the team of `seat`: its lead in the deal, or 1 if it wins the game."""

    def __init__(self, seat: int, goal: Goal) -> None:
        self.seat, self.goal, self.team = seat, goal, team(seat)

    def result(self, state: State) -> int:
        sheet: Any = state.last_sheet
        if self.goal == "hundred":
            return int(state.winner == self.team)
        return int(sheet.points[self.team] - sheet.points[1 - self.team])

    def open_value(self, state: State) -> int:
        """The value if all play perfectly with the cards face up."""
        return self._alpha_beta([state], -INFINITE, INFINITE, partner_helps=True)

    def sure_value(self, state: State, move: Move, low: int, high: int) -> int:
        """What the player's move makes sure of, clamped to `low` and `high`.

        It holds in every deal that fits the player's view, whatever the others play, partner
        included. The player's later moves go only by the cards seen by then.
        """
        deals = [deal.play(move) for deal in consistent_states(state.view(self.seat))]
        return self._alpha_beta(deals, low, high, partner_helps=False)

    def worst_case(self, state: State, move: Move) -> tuple[State, list[Move]]:
        """A deal that fits, and the moves after `move`, that hold the player to its sure value."""
        deals = {deal: deal.play(move) for deal in consistent_states(state.view(self.seat))}
        line = []
        while not (first := next(iter(deals.values()))).last_sheet:
            after: dict[Move, dict[State, State]] = {}
            for deal, now in deals.items():
                for each in options(now):
                    after.setdefault(each, {})[deal] = now.play(each)
            values = {
                each: self._alpha_beta([*some.values()], -INFINITE, INFINITE, partner_helps=False)
                for each, some in after.items()
            }
            line.append(
                (max if first.to_move == self.seat else min)(values, key=values.__getitem__)
            )
            deals = after[line[-1]]
        return next(iter(deals)), line

    def _alpha_beta(self, deals: list[State], alpha: int, beta: int, partner_helps: bool) -> int:
        if deals[0].last_sheet:
            return max(alpha, min(beta, self.result(deals[0])))
        mover = deals[0].to_move
        assert mover is not None
        maximizes = team(mover) == self.team if partner_helps else mover == self.seat
        allowing: dict[Move, list[State]] = {}
        for deal in deals:
            for move in options(deal):
                allowing.setdefault(move, []).append(deal)
        for move, some in allowing.items():
            value = self._alpha_beta([deal.play(move) for deal in some], alpha, beta, partner_helps)
            alpha, beta = (value, beta) if maximizes else (alpha, value)
            if alpha >= beta:
                break
        return alpha if maximizes else beta
