"""The best move from one seat's view, and why."""

from random import Random

from hayya.bots.protocol import Budget
from hayya.coach.accuracy import THRESHOLDS
from hayya.coach.model import Hint
from hayya.coach.protocol import Analyst, MoveValue, analyst_for, best_move
from hayya.coach.wording import rather_than, reason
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
    cautions = [found for move in others if (found := analyst.caution(view, move))]
    # A move that is never right is no rival while there is another.
    rivals = [move for move in others if not analyst.caution(view, move)] or others
    if not rivals:
        return Hint(best, tuple(analyst.explain(view, best, best)[:_MAX_REASONS]))
    rivals.sort(key=lambda move: -values[move].value)
    # Compare with the best of the clearly worse moves: an equally good one explains nothing.
    least = values[best].value - _negligible_gap(view)
    rivals = [move for move in rivals if values[move].value < least] or rivals
    rival = next((move for move in rivals if analyst.advantages(view, best, move)), rivals[0])
    reasons = reasons_for(analyst, view, values, best, rival)
    cautions = [each for each in cautions if each.code != reasons[0].code]
    return Hint(best, (*reasons[: _MAX_REASONS - len(cautions)], *cautions))


def _negligible_gap(view: View) -> float:
    return THRESHOLDS[view.game][0] / 3


def reasons_for(
    analyst: Analyst, view: View, values: dict[Move, MoveValue], best: Move, rival: Move
) -> tuple[Reason, ...]:
    """The first says why `best` beats `rival`, and names it: from the position, or by how much."""
    advantages = analyst.advantages(view, best, rival)
    reasons = advantages + [it for it in analyst.explain(view, best, rival) if it not in advantages]
    gain = values[best].points - values[rival].points
    gap, negligible = values[best].value - values[rival].value, _negligible_gap(view)
    if gain < -negligible and gap > 2 * values[rival].value_error:
        first = reason("likelier_win")
    elif advantages:
        first = reasons.pop(0)
    elif gain > negligible and gain >= gap:
        first = reason("more_points", points=f"{gain:.1f}")
    elif gap > negligible:
        first = reason("likelier_win")
    else:
        return (reason("close_call", move=rival), *reasons[: _MAX_REASONS - 1])
    return (rather_than(rival, first), *reasons[: _MAX_REASONS - 1])
