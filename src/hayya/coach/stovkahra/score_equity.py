"""Match equity from the scores alone, for positions in which no card can be searched."""

from hayya.bots.stovkahra.match_equity import (
    outcome_equities,
    outcome_probabilities,
    pending_settlements,
)
from hayya.games.cards import team
from hayya.games.stovkahra.rules import HUNDRED
from hayya.games.stovkahra.view import StovkahraView


def outcomes_from_scores(view: StovkahraView, us: int, more: int = 0) -> list[float]:
    """The probability of each outcome, before the first lead, if the team declares `more`."""
    ours, theirs = min(HUNDRED - 1, view.scores[us] + more), min(HUNDRED - 1, view.scores[1 - us])
    leads = team(view.dealer) != us
    shares: list[float] = (
        outcome_probabilities()[ours, theirs]
        if leads
        else outcome_probabilities()[theirs, ours, ::-1]
    ).tolist()
    return shares


def expected(shares: list[float], values: list[float]) -> float:
    return sum(share * value for share, value in zip(shares, values, strict=True))


def equity_from_scores(view: StovkahraView) -> float:
    if view.phase != "settle":
        return expected(outcomes_from_scores(view, 0), outcome_equities(view, 0))
    assert view.to_move is not None
    winners = max(pending_settlements(view).values())
    return 1 - winners if team(view.to_move) else winners
