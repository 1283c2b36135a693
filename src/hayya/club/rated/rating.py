"""Ratings: the Plackett-Luce model of Weng and Lin, from openskill."""

import math
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from openskill.models import PlackettLuce

from hayya.club.table.model import RatedMatch, Skill
from hayya.games.cards import team

# A rating is provisional until this many matches have counted towards it.
ESTABLISHED = 10
# How far back earlier results between the same players discount a win.
REPEAT_SECONDS = 7 * 24 * 3600.0

# Cards are mostly luck, so one match's spread (beta) is wide.
_MODEL = PlackettLuce(mu=1500, sigma=200, beta=150, tau=5)

NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma, experience=0.0)


def rating_of(skill: Skill) -> int:
    return round(skill.mu)


def matches_to_go(skill: Skill) -> int:
    """How many more matches the rating stays provisional for."""
    return max(0, math.ceil(ESTABLISHED - skill.experience))


def win_weight(leads: Sequence[int]) -> float:
    """What a win counts for, given each winner's recent wins minus losses against each loser."""
    return math.pow(0.5, fmean(max(0, lead) for lead in leads))


def rate(match: RatedMatch, winner: int) -> RatedMatch:
    before, weight = match.before, match.weights[winner]
    teams = [[_MODEL.rating(each.mu, each.sigma) for each in before[at::2]] for at in (0, 1)]
    rated = _MODEL.rate(teams, ranks=[winner, 1 - winner])
    after = []
    for seat, old in enumerate(before):
        new = rated[team(seat)][seat // 2]
        mu = old.mu + weight * (new.mu - old.mu)
        sigma = old.sigma + weight * (new.sigma - old.sigma)
        after.append(Skill(mu, sigma, old.experience + weight))
    return replace(match, after=tuple(after))
