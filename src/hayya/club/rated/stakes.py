"""What a rated match is played for. These are dicts because they are stored with their table."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import TypedDict

from openskill.models import PlackettLuce

from hayya.games.cards import team

TURN_SECONDS = 30.0
# This many timeouts in a row lose the match.
FORFEIT = 3
# A rating is provisional until this many matches have counted towards it.
ESTABLISHED = 10
# How far back earlier results between the same players discount a win.
REPEAT_SECONDS = 7 * 24 * 3600.0

# Cards are mostly luck, so one match's spread (beta) is wide.
_MODEL = PlackettLuce(mu=1500, sigma=200, beta=150, tau=5)


class Skill(TypedDict):
    mu: float
    sigma: float
    # Matches played, a discounted one counting for less.
    experience: float


class Stakes(TypedDict):
    """A player has one rated match at a time, so nothing else can change these skills."""

    mode: str
    # By seat.
    before: list[Skill]
    after: list[Skill] | None
    timeouts: list[int]
    # What a win by each team counts for.
    weights: list[float]


NEWCOMER = Skill(mu=_MODEL.mu, sigma=_MODEL.sigma, experience=0.0)


def rating(skill: Skill) -> int:
    return round(skill["mu"])


def to_go(skill: Skill) -> int:
    """How many more matches end the provisional time."""
    return max(0, math.ceil(ESTABLISHED - skill["experience"]))


def weight(leads: Sequence[int]) -> float:
    """From each winner's recent wins minus losses against each loser: every one halves the next."""
    return math.pow(0.5, fmean(max(0, lead) for lead in leads))


def with_timeouts(stakes: Stakes, seat: int, count: int) -> Stakes:
    timeouts = stakes["timeouts"]
    return {**stakes, "timeouts": [*timeouts[:seat], count, *timeouts[seat + 1 :]]}


def won_by(stakes: Stakes, winner: int) -> Stakes:
    before, share = stakes["before"], stakes["weights"][winner]
    teams = [[_MODEL.rating(each["mu"], each["sigma"]) for each in before[at::2]] for at in (0, 1)]
    rated = _MODEL.rate(teams, ranks=[winner, 1 - winner])
    after = []
    for seat, old in enumerate(before):
        new = rated[team(seat)][seat // 2]
        mu = old["mu"] + share * (new.mu - old["mu"])
        sigma = old["sigma"] + share * (new.sigma - old["sigma"])
        after.append(Skill(mu=mu, sigma=sigma, experience=old["experience"] + share))
    return {**stakes, "after": after}
