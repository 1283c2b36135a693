"""Builds the lines of a puzzle from the middle of a deal, by the coach's search."""

from dataclasses import dataclass, replace
from random import Random
from statistics import fmean, stdev
from typing import Any

from hayya.bots.protocol import Budget
from hayya.coach.learning.puzzle import PuzzleMove, PuzzleTurn, played
from hayya.coach.protocol import analyst_for, best_move
from hayya.games.cards import Move
from hayya.games.protocol import State, View
from hayya.games.stovkahra.notation import ENOUGH, PASS, is_declaration
from hayya.games.stovkahra.rules import HUNDRED
from training.puzzles.lines import tempting_first
from training.puzzles.solver import options


@dataclass(frozen=True, slots=True)
class Margins:
    """In expected points."""

    # A move that gives up less than this is right. The review does not fault it either.
    equal: float
    # What every other move must give up at the first turn, and at a later one.
    first: float
    later: float
    # The iterations of the search that finds a line, and of each of a long search's runs.
    short: int
    run: int


MARGINS = {"chkobba": Margins(0.15, 0.4, 0.3, 256, 512), "stovkahra": Margins(2, 5, 4, 256, 256)}
RUNS = 8
MAX_DECISIONS = 3
_MAX_RIGHT = 2
_SIGNIFICANT_ERRORS = 3
_REPLY_ITERATIONS = 32
# Nearer to 100 than this, points are no longer the whole aim.
_MAX_SCORE = 85


def losses(view: View, random: Random, iterations: int) -> dict[Move, float]:
    """What each card gives up against the best, by one run of the search."""
    values = analyst_for(view.game).evaluate(view, random, Budget(iterations=iterations))
    points = {move: each.points for move, each in values.items() if move != ENOUGH}
    return {move: max(points.values()) - each for move, each in points.items()}


def long_search(view: View, random: Random) -> dict[Move, tuple[float, float]]:
    """Each card's loss and its standard error, over independent runs."""
    runs = [losses(view, random, MARGINS[view.game].run) for _ in range(RUNS)]
    best = min(runs[0], key=lambda move: sum(run[move] for run in runs))
    gaps = {move: [run[move] - run[best] for run in runs] for move in runs[0]}
    return {move: (fmean(each), stdev(each) / RUNS**0.5) for move, each in gaps.items()}


def quick_move(state: State, random: Random) -> Move:
    """A sensible move from the mover's own view."""
    if len(moves := options(state)) == 1:
        return moves[0]
    view = state.view(state.to_move)
    budget = Budget(iterations=_REPLY_ITERATIONS)
    return best_move(analyst_for(view.game).evaluate(view, random, budget))


def split(found: dict[Move, float], equal: float, margin: float) -> list[Move]:
    """The right moves, best first, if they are few and every other is `margin` behind."""
    right = sorted((move for move in found if found[move] < equal), key=found.__getitem__)
    wrong = [loss for loss in found.values() if loss >= equal]
    return right if wrong and min(wrong) >= margin and len(right) <= _MAX_RIGHT else []


def is_mid_deal(state: Any) -> bool:
    """Whether cards are being played for points, and some are still hidden."""
    if state.phase != "play" or max(state.scores) >= _MAX_SCORE:
        return False
    return bool(state.stock) if hasattr(state, "stock") else len(state.hands[state.turn]) > 2


def find(state: State, random: Random, decisions: int = 0) -> PuzzleTurn | None:
    """The lines by a short search, for as long as each of the player's turns has a clear answer."""
    if decisions == MAX_DECISIONS or not is_mid_deal(state):
        return None
    view, moves = state.view(state.to_move), options(state)
    margins = MARGINS[view.game]

    def continued(move: Move, decisions: int) -> PuzzleMove:
        after, replies = state.play(move), []
        while not after.last_sheet and after.to_move != view.seat:
            replies.append(quick_move(after, random))
            after = after.play(replies[-1])
        following = find(after, random, decisions)
        return PuzzleMove(move, " ".join(replies), following) if following else PuzzleMove(move)

    if len(moves) == 1:
        forced = continued(moves[0], decisions)
        return PuzzleTurn((forced,)) if forced.next else None
    found = losses(view, random, margins.short)
    right = split(found, margins.equal, margins.later if decisions else margins.first)
    if not right:
        return None
    wrong = sorted((move for move in found if move not in right), key=found.__getitem__)
    answers = tuple(continued(move, decisions + 1) for move in right)
    return tempting_first(state, PuzzleTurn(answers, tuple(map(PuzzleMove, wrong))))


def confirm(state: State, turn: PuzzleTurn, random: Random, first: bool) -> PuzzleTurn | None:
    """Keeps the turns on which two long searches, on fresh samples, agree with the short one."""
    view = state.view(state.to_move)
    margins = MARGINS[view.game]
    margin = margins.first if first else margins.later
    searches = []
    for _ in range(2 if turn.wrong else 0):
        found = long_search(view, random)
        searches.append(found)
        if any(found[each.move][0] >= margins.equal for each in turn.right) or any(
            loss < margin or loss - _SIGNIFICANT_ERRORS * error < margins.equal
            for loss, error in (found[each.move] for each in turn.wrong)
        ):
            return None

    def loss(each: PuzzleMove) -> float:
        return fmean(found[each.move][0] for found in searches) if searches else 0

    def continued(each: PuzzleMove) -> PuzzleMove:
        after = played(state, f"{each.move} {each.replies}")
        following = each.next and confirm(after, each.next, random, first=False)
        return replace(each, next=following) if following else PuzzleMove(each.move)

    right = tuple(map(continued, sorted(turn.right, key=loss)))
    wrong = tuple(replace(each, loss=round(loss(each), 1)) for each in turn.wrong)
    return PuzzleTurn(right, wrong) if wrong or right[0].next else None


def declaring(state: Any) -> PuzzleTurn:
    """A turn before the first lead: declare everything, then call "enough" if it is true."""
    moves = state.legal_moves()
    declarations = list(filter(is_declaration, moves))
    has_hundred = state.scores[state.turn % 2] >= HUNDRED
    right = [ENOUGH, *declarations] if has_hundred else declarations or [PASS]
    withheld = sum(each.points for each in state.view(state.turn).combinations)
    return PuzzleTurn(
        tuple(
            PuzzleMove(move, next=declaring(state.play(move)) if is_declaration(move) else None)
            for move in right
        ),
        tuple(
            PuzzleMove(move, loss=withheld if move == PASS and not has_hundred else 0)
            for move in moves
            if move not in right
        ),
    )
