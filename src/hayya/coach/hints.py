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
    rival = best_move({move: each for move, each in worths.items() if move != best})
    return Hint(best, reasons_for(analyst, view, worths, best, rival))


def reasons_for(
    analyst: Analyst, view: View, worths: dict[Move, Worth], best: Move, rival: Move
) -> tuple[Reason, ...]:
    """What can be seen to speak for `best`, and what the search says where that is not all."""
    reasons = analyst.explain(view, best, rival)
    gain = worths[best].points - worths[rival].points
    edge, slight = worths[best].value - worths[rival].value, analyst.thresholds[0] / 2
    if gain < -slight and edge > 2 * worths[rival].value_error:
        return (*reasons[: _MOST_REASONS - 1], reason("likelier_win"))
    if reasons:
        return tuple(reasons[:_MOST_REASONS])
    if gain > slight:
        return (reason("more_points", points=f"{gain:.1f}"),)
    return (reason("likelier_win" if edge > slight else "close_call"),)
