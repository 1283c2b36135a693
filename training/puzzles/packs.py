"""The client's puzzle files. A puzzle's place in them is its number, which may never change."""

import json
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cache
from math import log2
from pathlib import Path

from pydantic import TypeAdapter

from hayya.coach.learning.puzzle import (
    Puzzle,
    PuzzleMove,
    PuzzlePosition,
    PuzzleTurn,
    played,
    state_of,
)
from hayya.coach.protocol import analyst_for
from hayya.games import GAMES
from hayya.games.protocol import State
from training.puzzles import proven
from training.puzzles.lines import greedy_misses, guess_chance, themes
from training.puzzles.solver import INFINITE

DATA = Path(__file__).parents[2] / "web/src/learning/puzzles/data"
PACK_SIZE = 100
# The service worker caches this many packs of each game, and none whose name starts with "more".
STOCK_PACKS = 4
CODEC = TypeAdapter(Puzzle)
# A puzzle's rating, its grade, whether it is proven, and its themes.
Entry = tuple[int, str, bool, list[str]]


def released_positions(game: str) -> Iterator[tuple[PuzzlePosition, str]]:
    """Puzzles 1 to 120 as release 1.0.0 had them: a position and its best move."""
    dealer = GAMES[game].rules().players - 1
    for line in (Path(__file__).parent / f"released/{game}.txt").read_text().splitlines():
        _, _, best, deck, *moves = line.split()
        yield PuzzlePosition(dealer, deck, " ".join(moves)), best


def released(game: str) -> Iterator[Puzzle]:
    for position, best in released_positions(game):
        state = state_of(game, position)
        assert state.to_move is not None
        solver = proven.solver_for(game, state.to_move, "lead")
        target = solver.sure_value(state, best, -INFINITE, INFINITE)
        yield proven.build(game, position, state, "lead", target, any_refutation=True)


def explained(game: str, puzzle: Puzzle) -> Puzzle:
    """Gives each wrong move of a judged puzzle the coach's first reason against it."""
    if puzzle.goal != "best":
        return puzzle
    advantages = analyst_for(game).advantages

    def explained_turn(state: State, turn: PuzzleTurn) -> PuzzleTurn:
        view, best = state.view(state.to_move), turn.right[0].move

        def right(each: PuzzleMove) -> PuzzleMove:
            after = played(state, f"{each.move} {each.replies}")
            return replace(each, next=each.next and explained_turn(after, each.next))

        def wrong(each: PuzzleMove) -> PuzzleMove:
            # The client words a reason from its code.
            first = [replace(it, message="") for it in advantages(view, best, each.move)[:1]]
            return replace(each, reasons=tuple(first))

        return PuzzleTurn(tuple(map(right, turn.right)), tuple(map(wrong, turn.wrong)))

    return replace(puzzle, turn=explained_turn(state_of(game, puzzle.position), puzzle.turn))


def index_entry(game: str, puzzle: Puzzle) -> Entry:
    chance, misses = guess_chance(puzzle.turn), greedy_misses(game, puzzle)
    rating = 500 + 200 * log2(1 / chance) + 300 * min(misses, 1) + 150 * max(misses - 1, 0)
    grade = "easy"
    if misses and chance < Fraction(1, 4):
        grade = "hard" if chance < Fraction(1, 10) else "medium"
    return int(round(rating, -1)), grade, puzzle.goal != "best", themes(game, puzzle)


def _paths(game: str) -> list[Path]:
    return sorted(DATA.glob(f"*-{game}-*.json"), key=lambda path: path.stem[-2:])


@cache
def read(game: str) -> list[Puzzle]:
    pack = TypeAdapter(list[Puzzle])
    return [each for path in _paths(game) for each in pack.validate_json(path.read_bytes())]


def read_index(game: str) -> list[Entry]:
    return TypeAdapter(list[Entry]).validate_json((DATA / f"catalogue-{game}.json").read_bytes())


def write(game: str, puzzles: list[Puzzle]) -> None:
    def write_list(name: str, items: list[str]) -> None:
        (DATA / f"{name}.json").write_text("[\n" + ",\n".join(items) + "\n]\n", newline="\n")

    DATA.mkdir(parents=True, exist_ok=True)
    for path in _paths(game):
        path.unlink()
    for number, start in enumerate(range(0, len(puzzles), PACK_SIZE), 1):
        pack = puzzles[start : start + PACK_SIZE]
        name = f"{'stock' if number <= STOCK_PACKS else 'more'}-{game}-{number:02}"
        write_list(name, [CODEC.dump_json(each, exclude_defaults=True).decode() for each in pack])
    entries = (index_entry(game, each) for each in puzzles)
    write_list(f"catalogue-{game}", [json.dumps(each, separators=(",", ":")) for each in entries])
    read.cache_clear()
