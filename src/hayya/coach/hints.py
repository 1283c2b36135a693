"""The best move from one seat's view, and why."""

from random import Random

from hayya.bots.protocol import Budget
from hayya.coach.model import Hint
from hayya.coach.protocol import Analyst, MoveValue, analyst_for, best_move
from hayya.coach.wording import reason
from hayya.games.cards import Move
from hayya.games.errors import Reason, illegal
from hayya.games.protocol import View

_MAX_REASONS = 3


def hint(view: View, budget: Budget) -> Hint:
    """Raises IllegalMove off turn. With `iterations`, the same view gets the same hint."""
    if not view.moves:
        raise illegal("not_your_turn", "It is not this seat's turn.")
    if len(view.moves) == 1:
        return Hint(view.moves[0], (reason("only_move"),))
    analyst = analyst_for(view.game)
    values = analyst.evaluate(view, Random(0), budget)
    best = best_move(values)
    others = [move for move in values if move != best and analyst.is_plausible(view, move)]
    others.sort(key=lambda move: -values[move].value)
    # Compare with the best of the clearly worse moves: an equally good one explains nothing.
    worse = [
        move
        for move in others
        if values[best].value - values[move].value > _negligible_gap(analyst)
    ]
    alternatives = worse or others or [best]
    alternative = next(
        (move for move in alternatives if analyst.explain(view, best, move)), alternatives[0]
    )
    return Hint(best, reasons_for(analyst, view, values, best, alternative))


def _negligible_gap(analyst: Analyst) -> float:
    return analyst.thresholds[0] / 3


def reasons_for(
    analyst: Analyst, view: View, values: dict[Move, MoveValue], best: Move, alternative: Move
) -> tuple[Reason, ...]:
    """The reasons for `best` that the position shows, or else the search's margin."""
    reasons = analyst.explain(view, best, alternative)
    gain = values[best].points - values[alternative].points
    gap, negligible = values[best].value - values[alternative].value, _negligible_gap(analyst)
    if gain < -negligible and gap > 2 * values[alternative].value_error:
        return (*reasons[: _MAX_REASONS - 1], reason("likelier_win"))
    if reasons:
        return tuple(reasons[:_MAX_REASONS])
    if gain > negligible and gain >= gap:
        return (reason("more_points", points=f"{gain:.1f}"),)
    return (reason("likelier_win" if gap > negligible else "close_call"),)
