"""Builds the lines of a proven puzzle: every move either makes sure of the goal, or is refuted."""

from dataclasses import dataclass, replace
from typing import Any

from hayya.coach.learning.puzzle import (
    Goal,
    Puzzle,
    PuzzleMove,
    PuzzlePosition,
    PuzzleTurn,
    cards_of,
)
from hayya.games.cards import Move, team, without
from hayya.games.protocol import State
from hayya.games.stovkahra.notation import ENOUGH
from training.puzzles.information_sets import consistent_states
from training.puzzles.lines import tempting_first
from training.puzzles.solver import Solver, options
from training.puzzles.stovkahra_solver import StovkahraSolver


class UnrefutedError(Exception):
    """A move is not sure, yet fails only by a wrong guess or by the partner's bad play."""


def solver_for(game: str, seat: int, goal: Goal) -> Solver:
    return (StovkahraSolver if game == "stovkahra" else Solver)(seat, goal)


@dataclass(frozen=True, slots=True)
class _Builder:
    solver: Solver
    target: int
    deck: str
    # Whether a move may be refuted by a wrong guess or by the partner's bad play.
    any_refutation: bool

    def turn(self, state: State) -> PuzzleTurn:
        moves = options(state)
        values = {move: self.solver.open_value(state.play(move)) for move in moves}
        right, wrong = [], []
        for move in sorted(moves, key=lambda move: -values[move]):
            if values[move] >= self.target and self._is_sure(state, move):
                replies, after = self._play_on(state.play(move), until=self.solver.seat)
                right.append(
                    PuzzleMove(move, replies, self.turn(after) if options(after) else None)
                )
            else:
                wrong.append(self._refuted(state, move))
        if self.solver.goal == "hundred":
            # A false call, and a card in place of a true one, need no refutation.
            wrong += [PuzzleMove(move) for move in state.legal_moves() if move not in moves]
        return tempting_first(state, PuzzleTurn(tuple(right), tuple(wrong)))

    def _is_sure(self, state: State, move: Move) -> bool:
        return self.solver.sure_value(state, move, self.target - 1, self.target) == self.target

    def _play_on(self, state: State, until: int | None) -> tuple[str, State]:
        """Perfect play with open cards, up to a turn of this seat or the end of the deal."""
        line = []
        while (moves := options(state)) and state.to_move != until:
            assert state.to_move is not None
            sign = 1 if team(state.to_move) == self.solver.team else -1
            values = [sign * self.solver.open_value(state.play(move)) for move in moves]
            line.append(moves[values.index(max(values))])
            state = state.play(line[-1])
        return " ".join(line), state

    def _refuted(self, state: Any, move: Move) -> PuzzleMove:
        for deal in (state, *consistent_states(state.view(self.solver.seat))):
            if self.solver.open_value(deal.play(move)) < self.target:
                replies, _ = self._play_on(deal.play(move), until=None)
                return PuzzleMove(
                    move, replies, deck="" if deal is state else self._deck(state, deal)
                )
        if not self.any_refutation:
            raise UnrefutedError
        deal, line = self.solver.worst_case(state, move)
        return PuzzleMove(move, " ".join(line), deck=self._deck(state, deal))

    def _deck(self, real: Any, other: Any) -> str:
        """The deck that deals the other's hands in place of the real ones."""
        swaps: dict[str, str] = {}
        for hand, instead in zip(real.hands, other.hands, strict=True):
            swaps |= zip(without(hand, instead), without(instead, hand), strict=True)
        return "".join(swaps.get(card, card) for card in cards_of(self.deck))


def build(
    game: str,
    position: PuzzlePosition,
    state: State,
    goal: Goal,
    target: int,
    any_refutation: bool = False,
) -> Puzzle:
    """Raises UnrefutedError."""
    assert state.to_move is not None
    solver = solver_for(game, state.to_move, goal)
    turn = _Builder(solver, target, position.deck, any_refutation).turn(state)
    return Puzzle(position, goal, turn, target)


def lead_puzzle(game: str, position: PuzzlePosition, state: State, margin: int) -> Puzzle | None:
    """A puzzle if one move makes sure of `margin` more than any other gets with open cards."""
    assert state.to_move is not None
    solver = solver_for(game, state.to_move, "lead")
    *_, (second, _), (first, best) = sorted(
        (solver.open_value(state.play(move)), move) for move in options(state)
    )
    if first < second + margin:
        return None
    target = solver.sure_value(state, best, second + margin - 1, first)
    return build(game, position, state, "lead", target) if target >= second + margin else None


def hundred_puzzle(position: PuzzlePosition, state: Any, scores: tuple[int, int]) -> Puzzle | None:
    """The same cards with these scores, if one card makes sure of 100, which the player calls."""
    earlier = (scores[0] - state.scores[0], scores[1] - state.scores[1])
    state = replace(state, scores=scores, earlier_scores=earlier)
    solver = StovkahraSolver(state.turn, "hundred")
    winning = [move for move in options(state) if solver.open_value(state.play(move))]
    if min(earlier) < 0 or len(winning) != 1 or not solver.sure_value(state, winning[0], 0, 1):
        return None
    puzzle = build("stovkahra", replace(position, scores=earlier), state, "hundred", 1)
    last = puzzle.turn
    while last.right[0].next:
        last = last.right[0].next
    return puzzle if last.right[0].move == ENOUGH else None
