"""The last packet for two players: the unseen cards are the other hand, so it is solved exactly."""

from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple

from hayya.bots.chkobba.baselines import gain
from hayya.games.cards import Move, Pair, without
from hayya.games.chkobba.count import piles
from hayya.games.chkobba.rules import CARDS
from hayya.games.chkobba.state import ChkobbaState
from hayya.games.chkobba.view import ChkobbaView


class Solved(NamedTuple):
    # Against the best replies, and against those of a player who takes the most that it can.
    at_least: float
    against_plain: float


def solve(view: ChkobbaView, worth: Callable[[Pair], float]) -> dict[Move, Solved]:
    """What each move is worth to the viewer. `worth` is given the first player's points first."""
    taken = piles(view.plays)
    unseen = without(CARDS, [*view.hand, *view.table, *taken[0], *taken[1]])
    start = ChkobbaState(
        view.rules,
        view.dealer,
        phase="play",
        hands=(view.hand, unseen) if view.seat == 0 else (unseen, view.hand),
        table=view.table,
        plays=view.plays,
    )

    def best(state: ChkobbaState) -> Solved:
        if sheet := state.last_sheet:
            result = worth((sheet.points[start.first], sheet.points[start.dealer]))
            return Solved(result, result)
        ends = [best(state.play(move)) for move in state.legal_moves()]
        if state.to_move == view.seat or len(ends) == 1:
            return Solved(*map(max, zip(*ends, strict=True)))
        gains = [gain(choice) for choice in state.view(state.to_move).choices]
        plain = [end for end, each in zip(ends, gains, strict=True) if each == max(gains)]
        return Solved(min(end.at_least for end in ends), fmean(end.against_plain for end in plain))

    return {move: best(start.play(move)) for move in view.moves}
