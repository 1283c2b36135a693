"""Exact searches to the end of a first deal, on the reference rules.

A result is a lead: the points of the player's team in the deal, less the other team's. `deals` is
the player's information set, so no search lets the player choose by a hidden card.
"""

from dataclasses import dataclass
from typing import Any

from hayya.coach.learning.model import Course
from hayya.games.cards import Move, Pair, team
from hayya.games.protocol import State, View


@dataclass(frozen=True, slots=True)
class Proof:
    best: Move
    # The best move's guaranteed lead, and each other move's best-case lead.
    leads: dict[Move, int]


def points(state: State) -> Pair:
    sheet: Any = state.last_sheet
    result: Pair = sheet.points
    return result


class Search:
    def __init__(self, course: Course, seat: int) -> None:
        self.course, self.seat = course, seat

    def moves(self, state: State) -> list[Move]:
        if state.last_sheet:
            return []
        return [move for move in state.legal_moves() if move not in self.course.excluded_moves]

    def lead(self, state: State) -> int:
        return points(state)[team(self.seat)] - points(state)[1 - team(self.seat)]

    def branches(self, deals: list[State]) -> dict[Move, list[State]]:
        """Each move that might be seen next, with the deals that still fit once it has been."""
        found: dict[Move, list[State]] = {}
        for deal in deals:
            for move in self.moves(deal):
                found.setdefault(move, []).append(deal.play(move))
        return found

    def guaranteed_lead(self, deals: list[State]) -> int:
        """The lead that the player can make sure of, whatever anyone else plays, partner too."""
        if deals[0].last_sheet:
            return self.lead(deals[0])
        choose = max if deals[0].to_move == self.seat else min
        return choose(map(self.guaranteed_lead, self.branches(deals).values()))

    def best_case_lead(self, deals: list[State]) -> int:
        """The highest reachable lead. Opponents defend only if they can deduce every card."""
        if deals[0].last_sheet:
            return self.lead(deals[0])
        defends = self.course.perfect_information and not self._ours(deals[0])
        return (min if defends else max)(map(self.best_case_lead, self.branches(deals).values()))

    def lines(self, state: State) -> int:
        """In how many ways the deal can be played out."""
        return sum(self.lines(state.play(move)) for move in self.moves(state)) or 1

    def played_out(self, state: State, deals: list[State], move: Move) -> list[State]:
        """The positions from `move` on. The player goes by `deals`; the others play perfectly."""
        line = []
        while True:
            state, deals = state.play(move), self.branches(deals)[move]
            line.append(state)
            if state.last_sheet:
                return line
            if state.to_move == self.seat:
                value = {
                    each: self.guaranteed_lead(after)
                    for each, after in self.branches(deals).items()
                }
            else:
                sign = 1 if self._ours(state) else -1
                value = {each: sign * self._minimax(state.play(each)) for each in self.moves(state)}
            move = max(value, key=value.__getitem__)

    def _minimax(self, state: State) -> int:
        if state.last_sheet:
            return self.lead(state)
        choose = max if self._ours(state) else min
        return choose(self._minimax(state.play(move)) for move in self.moves(state))

    def _ours(self, state: State) -> bool:
        return state.to_move is not None and team(state.to_move) == team(self.seat)


def prove(course: Course, view: View) -> Proof | None:
    """The move whose guaranteed lead beats every other's best case, if there is one."""
    assert view.seat is not None
    search = Search(course, view.seat)
    branches = search.branches(course.consistent_states(view))
    if len(branches) < 2:
        return None
    leads = {move: search.best_case_lead(deals) for move, deals in branches.items()}
    best = max(leads, key=leads.__getitem__)
    leads[best] = search.guaranteed_lead(branches[best])
    alone = all(lead < leads[best] for move, lead in leads.items() if move != best)
    return Proof(best, leads) if alone else None
