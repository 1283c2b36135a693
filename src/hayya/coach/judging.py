"""One decision, judged from its player's view. There is no match here, and so no hindsight."""

from dataclasses import dataclass
from math import hypot
from random import Random

from hayya.bots.protocol import Budget
from hayya.coach.accuracy import THRESHOLDS
from hayya.coach.hints import reasons_for
from hayya.coach.learning.themes import theme
from hayya.coach.model import ERROR_VERDICTS, JudgedMove, Option, Verdict
from hayya.coach.protocol import Analyst, MoveValue, analyst_for, best_move
from hayya.games.cards import Move
from hayya.games.protocol import View

# A gap must be this many standard errors wide. A match has hundreds of gaps, so two is too few.
_SIGNIFICANT_ERRORS = 3.0
_EQUAL = 1e-7
# Enough to put a figure on a move that nobody would consider.
_FORCED_BUDGET = Budget(iterations=256)


@dataclass(frozen=True, slots=True)
class _Cost:
    loss: float = 0.0
    error: float = 0.0
    points: float = 0.0
    verdict: Verdict = "best"


def judge(analyst: Analyst, view: View, move: Move, budget: Budget, chance: float) -> JudgedMove:
    assert view.seat is not None
    forced = [each for each in view.moves if analyst.is_plausible(view, each)] == [move]
    values = _evaluate(analyst, view, _FORCED_BUDGET if forced else budget)
    best = best_move(values)
    cost = _cost(view, values[best], values[move])
    if cost.verdict == "best":
        best = move
    is_error = cost.verdict in ERROR_VERDICTS
    return JudgedMove(
        deal_number=view.deal_number,
        seat=view.seat,
        move=move,
        best=best,
        loss=cost.loss,
        error=cost.error,
        verdict="forced" if forced else cost.verdict,
        reasons=reasons_for(analyst, view, values, best, move) if is_error else (),
        chance=round(chance, 4),
        points_lost=cost.points,
        options=_options(analyst, view, values, best),
        theme=theme(view, best, move) if is_error else None,
    )


def rank_moves(view: View, budget: Budget) -> tuple[Option, ...]:
    """Every legal move of a position that nobody need have reached, the best first."""
    analyst = analyst_for(view.game)
    values = _evaluate(analyst, view, budget)
    return _options(analyst, view, values, best_move(values))


def _evaluate(analyst: Analyst, view: View, budget: Budget) -> dict[Move, MoveValue]:
    if len(view.moves) == 1:
        return {view.moves[0]: MoveValue(0, 0, 0, 0)}
    return analyst.evaluate(view, Random(0), budget)


def _cost(view: View, better: MoveValue, made: MoveValue) -> _Cost:
    gap, gap_error = better.value - made.value, hypot(better.value_error, made.value_error)
    if gap < _EQUAL:
        return _Cost()
    # A move can throw the match away without costing a point, so the greater measure counts.
    gain = better.points - made.points
    loss, error = max((gain, hypot(better.points_error, made.points_error)), (gap, gap_error))
    grade = sum(loss >= least for least in THRESHOLDS[view.game])
    is_clear = gap > _SIGNIFICANT_ERRORS * gap_error and loss > _SIGNIFICANT_ERRORS * error
    verdict = ERROR_VERDICTS[grade - 1] if grade and is_clear else "unclear"
    return _Cost(round(float(loss), 3), round(error, 3), round(max(0.0, gain), 3), verdict)


def _options(
    analyst: Analyst, view: View, values: dict[Move, MoveValue], best: Move
) -> tuple[Option, ...]:
    def option(move: Move) -> Option:
        cost = _cost(view, values[best], values[move])
        # In a lost game, even giving it up costs nothing.
        sensible = analyst.is_plausible(view, move) and not analyst.caution(view, move)
        return Option(
            move, cost.loss, cost.verdict, sensible and cost.verdict not in ERROR_VERDICTS
        )

    return tuple(
        sorted(map(option, values), key=lambda it: (it.move != best, not it.sound, it.loss))
    )
