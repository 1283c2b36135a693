"""Checks a stored puzzle on the reference rules. Each function raises AssertionError."""

from dataclasses import replace
from random import Random

from hayya.coach.learning.puzzle import Puzzle, PuzzleTurn, played, state_of
from hayya.games.protocol import State
from hayya.games.stovkahra.notation import ENOUGH
from training.puzzles import judged
from training.puzzles.lines import turns
from training.puzzles.solver import Solver, options


def check_lines(game: str, puzzle: Puzzle) -> None:
    """Without search: every move has a verdict, and every line is legal and ends as it claims."""
    start = state_of(game, puzzle.position)
    assert start.to_move is not None
    seat, is_proven = start.to_move, puzzle.goal != "best"
    solver = Solver(seat, puzzle.goal)

    def check(state: State, turn: PuzzleTurn, moves: str) -> None:
        assert state.to_move == seat
        assert turn.right
        judged_moves = [each.move for each in (*turn.right, *turn.wrong)]
        assert sorted({*judged_moves, ENOUGH}) == sorted({*state.legal_moves(), ENOUGH})
        assert len(set(judged_moves)) == len(judged_moves)
        for each in turn.right:
            line = f"{each.move} {each.replies}"
            if each.next:
                check(played(state, line), each.next, f"{moves} {line}")
            elif is_proven:
                assert solver.result(played(state, line)) >= puzzle.target
        for each in turn.wrong:
            deal = state
            if each.deck:
                deal = state_of(game, replace(puzzle.position, deck=each.deck, moves=moves))
                assert deal.view(seat) == state.view(seat)
            if is_proven and each.move in options(state):
                assert solver.result(played(deal, f"{each.move} {each.replies}")) < puzzle.target

    assert puzzle.turn.wrong
    check(start, puzzle.turn, puzzle.position.moves)


def check_verdicts(game: str, puzzle: Puzzle, random: Random) -> None:
    """Proves each verdict again from the player's view, or judges it again on fresh samples."""
    for state, turn in turns(state_of(game, puzzle.position), puzzle.turn):
        assert state.to_move is not None
        right = {each.move for each in turn.right}
        if puzzle.goal != "best":
            solver, target = Solver(state.to_move, puzzle.goal), puzzle.target
            values = {it: solver.sure_value(state, it, target - 1, target) for it in options(state)}
            assert right == {move for move, value in values.items() if value == target}
        elif not judged.is_mid_deal(state):
            assert right == {each.move for each in judged.declaring(state).right}
        elif turn.wrong:
            # Fresh samples differ a little, so the line is drawn between the two margins.
            margins = judged.MARGINS[game]
            found = judged.long_search(state.view(state.to_move), random)
            limit = (margins.equal + margins.later) / 2
            assert right == {move for move, (loss, _) in found.items() if loss < limit}
