"""One deal, played by each of several candidates against the same opponent."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from statistics import fmean
from typing import Any

from benchmarks.ablations.luck import packet_luck
from hayya.bots.chkobba.search.match_equity import equity_after_hand
from hayya.bots.protocol import Budget, Strategy
from hayya.games import GAMES
from hayya.games.cards import Move, team
from hayya.games.chkobba.state import ChkobbaState
from hayya.games.match import seeded
from hayya.games.protocol import Rules
from hayya.games.stovkahra.notation import ENOUGH

# With `for_match`, each team starts with one of these scores.
_LATE_SCORES = range(15, 21)


@dataclass(frozen=True, slots=True)
class Setting:
    game: str
    rules: Rules
    opponent: Strategy
    # Play a late hand of a Chkobba match, and count the chance of the match in place of points.
    for_match: bool = False


def play_pair(setting: Setting, candidates: Sequence[Strategy], seed: str) -> list[float]:
    """Each candidate's mean result from the two sides of one deal."""
    games = [_play_deal(setting, candidates, seed, us) for us in (0, 1)]
    return [fmean(results) for results in zip(*games, strict=True)]


def _play_deal(setting: Setting, candidates: Sequence[Strategy], seed: str, us: int) -> list[float]:
    """Each candidate's result as team `us`, less the luck of the cards in Chkobba.

    Random choices depend only on the seed and the number of moves made, so two candidates play the
    same game until they first choose differently.
    """
    start: Any = GAMES[setting.game].start(setting.rules, setting.rules.players - 1)
    random = Random(seed)
    if setting.for_match:
        start = replace(start, scores=tuple(random.choices(_LATE_SCORES, k=2)))
    shuffler = seeded(random.getrandbits(128))

    @cache
    def state_after(moves: tuple[Move, ...]) -> Any:
        state = state_after(moves[:-1]).play(moves[-1]) if moves else start
        while state.pack and state.last_sheet is None:
            state = state.deal(shuffler.deck(getattr(state, "redeals", 0), state.pack))
        return state

    @cache
    def choice(strategy: Strategy, moves: tuple[Move, ...]) -> Move:
        view = state_after(moves).view(state_after(moves).to_move)
        # The deal is played out, as in the arena.
        view = replace(view, moves=tuple(move for move in view.moves if move != ENOUGH))
        return strategy(view, Random(f"{seed} {len(moves)}"), Budget())

    @cache
    def luck(moves: tuple[Move, ...]) -> float:
        if not isinstance(state := state_after(moves), ChkobbaState):
            return 0.0
        return packet_luck(state, setting.for_match, Random(f"{seed} luck {len(moves)}"))

    def result(candidate: Strategy) -> float:
        moves: tuple[Move, ...] = ()
        value = 0.0
        while (state := state_after(moves)).last_sheet is None:
            value -= luck(moves)
            moves += (choice(candidate if team(state.to_move) == us else setting.opponent, moves),)
        first, second = (state.scores[each] - start.scores[each] for each in (0, 1))
        if setting.for_match:
            value += float(equity_after_hand(start.rules, start.scores)[first, second]) - 0.5
        else:
            value += first - second
        return -value if us else value

    return [result(candidate) for candidate in candidates]
