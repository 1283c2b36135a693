"""Walking a puzzle's lines, and how often a blind or a greedy player gets through them."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

import hayya
from hayya.coach.learning.puzzle import Puzzle, PuzzleTurn, played, state_of
from hayya.coach.learning.themes import theme
from hayya.games.cards import Move
from hayya.games.protocol import State
from hayya.games.stovkahra.notation import ENOUGH


def guess_chance(turn: PuzzleTurn | None) -> Fraction:
    """The exact chance of solving it by a uniform choice at each turn.

    The guesser never makes a false call of "enough", which would flatter the puzzles.
    """
    if turn is None:
        return Fraction(1)
    chances = sum((guess_chance(each.next) for each in turn.right), Fraction(0))
    return chances / (len(turn.right) + sum(each.move != ENOUGH for each in turn.wrong))


def turns(state: State, turn: PuzzleTurn, main: bool = False) -> Iterator[tuple[State, PuzzleTurn]]:
    """Every turn with its position, or only those of the main line."""
    yield state, turn
    for each in turn.right[: 1 if main else None]:
        if each.next:
            yield from turns(played(state, f"{each.move} {each.replies}"), each.next, main)


def greedy_move(state: State) -> Move:
    return hayya.bot("greedy", seed=0).choose(state.view(state.to_move))


def tempting_first(state: State, turn: PuzzleTurn) -> PuzzleTurn:
    """Puts greedy's move first among the wrong ones, if it is one."""
    obvious = greedy_move(state)
    return replace(turn, wrong=tuple(sorted(turn.wrong, key=lambda each: each.move != obvious)))


def greedy_misses(game: str, puzzle: Puzzle) -> int:
    """At how many turns of the main line `greedy` goes wrong."""
    line = turns(state_of(game, puzzle.position), puzzle.turn, main=True)
    return sum(greedy_move(state) in [each.move for each in turn.wrong] for state, turn in line)


def themes(game: str, puzzle: Puzzle) -> list[str]:
    """The themes of the main line's decisions, each against its most tempting wrong move."""
    line = turns(state_of(game, puzzle.position), puzzle.turn, main=True)
    found = (
        theme(state.view(state.to_move), turn.right[0].move, turn.wrong[0].move)
        for state, turn in line
        if turn.wrong
    )
    return list(dict.fromkeys(found))


def turns_with_a_choice(turn: PuzzleTurn | None) -> int:
    """At how many turns of the main line a move is wrong."""
    return bool(turn.wrong) + turns_with_a_choice(turn.right[0].next) if turn else 0
