"""A match's moves, each judged on what its player could know, and where the result came from."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from hayya.bots.protocol import Budget
from hayya.coach.accuracy import accuracy, counts, decisions_of
from hayya.coach.authorship import Authorship, authorship_of
from hayya.coach.judging import judge
from hayya.coach.model import ERROR_VERDICTS, JudgedMove, Review
from hayya.coach.protocol import analyst_for
from hayya.coach.win_probability import win_probabilities
from hayya.games import GAMES
from hayya.games.cards import Move, team
from hayya.games.match import Match, steps
from hayya.record.model import Record

# The budget for the win probability after one move.
WIN_PROBABILITY_BUDGET = Budget(iterations=256)
_MIN_ITERATIONS = 512
_COSTLIEST = 3
_ALL_THEIR_OWN = Authorship()


def review_record(record: Record, progress: Callable[[float], None]) -> Review:
    return review(record.match, progress, authorship_of(record))


def review(
    match: Match,
    progress: Callable[[float], None] = lambda share: None,
    authorship: Authorship = _ALL_THEIR_OWN,
) -> Review:
    """The same match always gets the same review. `progress` is given the share done, up to 1."""
    analyst, played, copied = analyst_for(match.game), list(steps(match)), authorship.copied
    share = min(1, analyst.full_budget_moves / max(1, len(played) - copied))
    budget = Budget(iterations=max(_MIN_ITERATIONS, int(analyst.iterations * share)))
    chances = win_probabilities(analyst, played, WIN_PROBABILITY_BUDGET)
    moves: list[JudgedMove] = []
    for number, ((before, move, _), chance) in enumerate(zip(played, chances, strict=True)):
        progress(number / len(played))
        if number < copied:
            moves.append(_copied(before, move, chance))
        else:
            judged = judge(analyst, before.view(before.to_move), move, budget, chance)
            moves.append(replace(judged, own=number not in authorship.played_for))
    progress(1.0)
    lead, by_play = _lead(match.game, played[copied:], moves[copied:])
    ours, theirs = (sum(each.loss for each in moves if team(each.seat) == side) for side in (0, 1))
    decisions = [decisions_of(moves, seat) for seat in range(match.rules.players)]
    return Review(
        moves=tuple(moves),
        first_chance=analyst.equity_from_scores((played[0][0] if played else match).view(None)),
        costliest=tuple(_costliest(moves, seat) for seat in range(match.rules.players)),
        losses=(round(float(ours), 3), round(float(theirs), 3)),
        lead=lead,
        by_play=by_play,
        by_cards=round(lead - by_play, 3),
        accuracy=tuple(accuracy(match.game, [each.loss for each in own]) for own in decisions),
        counts=tuple(map(counts, decisions)),
    )


def _copied(before: Match, move: Move, chance: float) -> JudgedMove:
    assert before.to_move is not None
    place = before.deal_number, before.to_move
    return JudgedMove(
        *place, move, move, 0.0, 0.0, "copied", (), round(chance, 4), 0.0, (), own=False
    )


def _lead(
    game: str, played: Sequence[tuple[Match, Move, Match]], moves: Sequence[JudgedMove]
) -> tuple[int, float]:
    """Team 0's lead over these moves, and the part of it that came from the play."""
    lead, by_play, uncounted = 0, 0.0, 0.0
    for (before, _, after), judged in zip(played, moves, strict=True):
        # Only real points: a lost chance of winning shows in no score.
        swing = judged.points_lost * (1 if team(judged.seat) else -1)
        # A declaration would have scored at once. Other points are lost only once some are counted.
        if GAMES[game].keeps_turn(judged.best):
            by_play += swing
        else:
            uncounted += swing
        # Scores fall only when a new game of a series starts.
        made = [max(0, now - was) for was, now in zip(before.scores, after.scores, strict=True)]
        if any(made):
            lead, by_play, uncounted = lead + made[0] - made[1], by_play + uncounted, 0.0
        elif after.deal_number != before.deal_number:
            uncounted = 0.0
    return lead, round(by_play, 3)


def _costliest(moves: list[JudgedMove], seat: int) -> tuple[int, ...]:
    faults = [
        at
        for at, each in enumerate(moves)
        if each.seat == seat and each.own and each.verdict in ERROR_VERDICTS
    ]
    return tuple(sorted(faults, key=lambda at: -moves[at].loss)[:_COSTLIEST])
