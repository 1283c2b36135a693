"""What the end of a Stovkahra game means for the match, which may be a series."""

from hayya.bots.stovkahra.stakes import outlook, series_chances
from hayya.games.cards import Move, team
from hayya.games.stovkahra.notation import ADD, SUBTRACT
from hayya.games.stovkahra.rules import HUNDRED
from hayya.games.stovkahra.view import StovkahraView


def settlements(view: StovkahraView, winner: int, earned: int) -> dict[Move, float]:
    """The winners' chance of the match after each thing that they may do with the matchsticks."""
    if not view.rules.matchsticks:
        return {ADD: 1.0}
    chances = series_chances(view.rules.matchsticks)
    ours, theirs = view.matchsticks[winner], view.matchsticks[1 - winner]
    found = {ADD: float(chances[ours + earned, theirs])}
    if theirs >= earned:
        found[SUBTRACT] = float(chances[ours, theirs - earned])
    return found


def to_settle(view: StovkahraView) -> dict[Move, float]:
    """The same, for the game that has just ended."""
    assert view.last_sheet is not None
    outcome = view.last_sheet.outcome
    assert outcome is not None
    return settlements(view, outcome.winner, outcome.earned)


def ends(view: StovkahraView, us: int) -> list[float]:
    """A team's chance of the match if it wins two matchsticks, wins one, loses one, loses two."""
    won = [max(settlements(view, us, earned).values()) for earned in (2, 1)]
    return won + [1 - max(settlements(view, 1 - us, earned).values()) for earned in (1, 2)]


def by_scores(view: StovkahraView, us: int, more: int = 0) -> list[float]:
    """How likely those four ends are, before the first lead, if the team declares `more`."""
    ours, theirs = min(HUNDRED - 1, view.scores[us] + more), min(HUNDRED - 1, view.scores[1 - us])
    leads = team(view.dealer) != us
    shares: list[float] = (
        outlook()[ours, theirs] if leads else outlook()[theirs, ours, ::-1]
    ).tolist()
    return shares


def expected(shares: list[float], worths: list[float]) -> float:
    return sum(share * worth for share, worth in zip(shares, worths, strict=True))


def standing(view: StovkahraView) -> float:
    if view.phase != "settle":
        return expected(by_scores(view, 0), ends(view, 0))
    assert view.to_move is not None
    winners = max(to_settle(view).values())
    return 1 - winners if team(view.to_move) else winners
