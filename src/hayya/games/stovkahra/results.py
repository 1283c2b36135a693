"""The scores by which a tournament compares matches."""

from hayya.games.cards import Pair, team
from hayya.games.stovkahra.view import StovkahraView

# All the cards, and the last trick.
_PLAIN_DEAL = 78


def match_score(view: StovkahraView) -> Pair:
    return view.matchsticks if view.rules.matchsticks else view.scores


def deal_score(view: StovkahraView) -> Pair:
    """A false "enough" concedes the whole deal, or it would be a way to stop a bad one."""
    outcome = view.last_sheet.outcome if view.last_sheet else None
    if outcome is None or outcome.caller is None or team(outcome.caller) == outcome.winner:
        return view.scores
    points = max(_PLAIN_DEAL, view.scores[outcome.winner])
    return (0, points) if outcome.winner else (points, 0)
