"""The best move from one seat's view, and why."""

from random import Random

from hayya.bots.protocol import Budget
from hayya.coach.model import Hint
from hayya.coach.protocol import Analyst, Worth, analyst_for, best_move
from hayya.coach.wording import reason
from hayya.games.cards import Move
from hayya.games.errors import Reason, illegal
from hayya.games.protocol import View

_MOST_REASONS = 3


def hint(view: View, budget: Budget) -> Hint:
    """Raises IllegalMove off turn. With `iterations`, the same view gets the same hint."""
    if not view.moves:
        raise illegal("not_your_turn", "It is not this seat's turn.")
    if len(view.moves) == 1:
        return Hint(view.moves[0], (reason("only_move"),))
    analyst = analyst_for(view.game)
    worths = analyst.weigh(view, Random(0), budget)
    best = best_move(worths)
    others = [move for move in worths if move != best and analyst.tempts(view, move)]
    others.sort(key=lambda move: -worths[move].value)
    # Nothing can be learnt from a move that is as good, so the rival is the best of the worse ones.
    worse = [move for move in others if worths[best].value - worths[move].value > _slight(analyst)]
    rivals = worse or others or [best]
    rival = next((move for move in rivals if analyst.explain(view, best, move)), rivals[0])
    return Hint(best, reasons_for(analyst, view, worths, best, rival))


def _slight(analyst: Analyst) -> float:
    return analyst.thresholds[0] / 3


def reasons_for(
    analyst: Analyst, view: View, worths: dict[Move, Worth], best: Move, rival: Move
) -> tuple[Reason, ...]:
    """What can be seen to speak for `best`, and what the search says where that is not all."""
    reasons = analyst.explain(view, best, rival)
    gain = worths[best].points - worths[rival].points
    edge, slight = worths[best].value - worths[rival].value, _slight(analyst)
    if gain < -slight and edge > 2 * worths[rival].value_error:
        return (*reasons[: _MOST_REASONS - 1], reason("likelier_win"))
    if reasons:
        return tuple(reasons[:_MOST_REASONS])
    if gain > slight and gain >= edge:
        return (reason("more_points", points=f"{gain:.1f}"),)
    return (reason("likelier_win" if edge > slight else "close_call"),)
