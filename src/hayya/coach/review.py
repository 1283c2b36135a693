"""A match's moves, each judged on what its player could know, and where the result came from."""

from collections.abc import Callable
from math import hypot
from random import Random

from hayya.bots.protocol import Budget
from hayya.coach.hints import reasons_for
from hayya.coach.model import Judged, Review, Verdict
from hayya.coach.protocol import Analyst, analyst_for, best_move
from hayya.coach.win_probability import win_probabilities
from hayya.games.cards import Move, team
from hayya.games.match import Match, steps
from hayya.games.protocol import View

ERROR_VERDICTS: tuple[Verdict, ...] = ("inaccuracy", "mistake", "blunder")
# The budget for the win probability after one move.
WIN_PROBABILITY_BUDGET = Budget(iterations=256)
_MIN_ITERATIONS = 512
# A gap must be this many standard errors wide. A match has hundreds of gaps, so two is too few.
_SIGNIFICANT_ERRORS = 3.0
_EQUAL = 1e-7
_COSTLIEST = 3


def review(match: Match, progress: Callable[[float], None] = lambda share: None) -> Review:
    """The same match always gets the same review. `progress` is given the share done, up to 1."""
    analyst, played = analyst_for(match.game), list(steps(match))
    share = min(1, analyst.full_budget_moves / max(1, len(played)))
    budget = Budget(iterations=max(_MIN_ITERATIONS, int(analyst.iterations * share)))
    moves: list[Judged] = []
    lead = 0
    for (before, move, after), chance in zip(
        played, win_probabilities(analyst, played, WIN_PROBABILITY_BUDGET), strict=True
    ):
        progress(len(moves) / len(played))
        moves.append(judge(analyst, before.view(before.to_move), move, budget, chance))
        # Scores fall only when a new game of a series starts.
        made = [max(0, now - was) for was, now in zip(before.scores, after.scores, strict=True)]
        lead += made[0] - made[1]
    progress(1.0)
    ours, theirs = (sum(each.loss for each in moves if team(each.seat) == side) for side in (0, 1))
    by_play = round(float(theirs - ours), 3)
    return Review(
        moves=tuple(moves),
        first_chance=analyst.equity_from_scores((played[0][0] if played else match).view(None)),
        costliest=tuple(_costliest(moves, seat) for seat in range(match.rules.players)),
        losses=(round(float(ours), 3), round(float(theirs), 3)),
        lead=lead,
        by_play=by_play,
        by_cards=round(lead - by_play, 3),
    )


def judge(analyst: Analyst, view: View, move: Move, budget: Budget, chance: float) -> Judged:
    """It is given the mover's view and no match, so it has no hindsight."""
    assert view.seat is not None
    chance = round(chance, 4)
    if [each for each in view.moves if analyst.is_plausible(view, each)] == [move]:
        return Judged(view.deal_number, view.seat, move, move, 0.0, 0.0, "forced", (), chance)
    values = analyst.evaluate(view, Random(0), budget)
    best = best_move(values)
    better, made = values[best], values[move]
    gap, gap_error = better.value - made.value, hypot(better.value_error, made.value_error)
    if gap < _EQUAL:
        return Judged(view.deal_number, view.seat, move, move, 0.0, 0.0, "best", (), chance)
    # A move can throw the match away without costing a point, so the greater measure counts.
    gain = better.points - made.points, hypot(better.points_error, made.points_error)
    loss, error = max(gain, (gap, gap_error))
    grade = sum(loss >= least for least in analyst.thresholds)
    is_error = (
        grade > 0 and gap > _SIGNIFICANT_ERRORS * gap_error and loss > _SIGNIFICANT_ERRORS * error
    )
    return Judged(
        deal_number=view.deal_number,
        seat=view.seat,
        move=move,
        best=best,
        loss=round(loss, 3),
        error=round(error, 3),
        verdict=ERROR_VERDICTS[grade - 1] if is_error else "unclear",
        reasons=reasons_for(analyst, view, values, best, move) if is_error else (),
        chance=chance,
    )


def _costliest(moves: list[Judged], seat: int) -> tuple[int, ...]:
    faults = [
        at for at, each in enumerate(moves) if each.seat == seat and each.verdict in ERROR_VERDICTS
    ]
    return tuple(sorted(faults, key=lambda at: -moves[at].loss)[:_COSTLIEST])
