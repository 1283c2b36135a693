"""Puzzles from a reviewed match: the position before a blunder, and the review's verdicts."""

from collections.abc import Mapping
from itertools import islice

from hayya.coach.learning.puzzle import Puzzle, PuzzleMove, PuzzlePosition, PuzzleTurn
from hayya.coach.model import JudgedMove
from hayya.games.match import Match, deals_of, steps
from hayya.games.protocol import to_json_data


def blunder_puzzles(match: Match, blunders: Mapping[int, JudgedMove]) -> dict[int, Puzzle]:
    """Both are keyed by the move's index in the match."""
    puzzles, start = {}, match
    for index, (before, _, _) in enumerate(islice(steps(match), max(blunders) + 1)):
        deal = deals_of(before)[-1]
        if not deal.moves:
            start = before
        if index in blunders:
            position = PuzzlePosition(
                dealer=start.view(None).dealer,
                deck="".join(deal.deck),
                moves=" ".join(deal.moves),
                options=to_json_data(match.rules),
                scores=start.scores,
                matchsticks=start.matchsticks,
            )
            puzzles[index] = Puzzle(position, "best", _turn(blunders[index]))
    return puzzles


def _turn(judged: JudgedMove) -> PuzzleTurn:
    """Any move that the review would not fault is right."""
    right = [PuzzleMove(judged.best)]
    wrong: list[PuzzleMove] = []
    # A puzzle gives a loss in real points only, and not in winning chances.
    loss = judged.points_lost if judged.points_lost == judged.loss else 0
    for each in judged.options:
        if each.move == judged.move:
            wrong.insert(0, PuzzleMove(each.move, loss=loss, reasons=judged.reasons[:1]))
        elif not each.sound:
            wrong.append(PuzzleMove(each.move))
        elif each.move != judged.best:
            right.append(PuzzleMove(each.move))
    return PuzzleTurn(tuple(right), tuple(wrong))
