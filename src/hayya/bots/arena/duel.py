"""One pair of a duel: the same cards, played twice with the sides swapped."""

import time
from dataclasses import dataclass, replace
from random import Random

from hayya.bots.arena.entrants import Side
from hayya.games import GAMES
from hayya.games.errors import BadOption, quote
from hayya.games.match import seeded
from hayya.games.protocol import Rules, State
from hayya.games.stovkahra.notation import ENOUGH


class Foul(Exception):
    """A bot could not go on, so the duel has no result."""


@dataclass(frozen=True, slots=True)
class Duel:
    game: str
    rules: Rules
    sides: tuple[Side, Side]
    seed: int = 0
    matches: bool = False

    def __post_init__(self) -> None:
        if any(2 * len(side) > self.rules.players for side in self.sides):
            raise BadOption("a partner needs four players: add --rule players=4")


@dataclass(slots=True)
class Timing:
    """Of one bot's moves that had a choice, in seconds."""

    moves: int = 0
    total: float = 0.0
    longest: float = 0.0

    def add(self, other: "Timing") -> None:
        self.moves += other.moves
        self.total += other.total
        self.longest = max(self.longest, other.longest)


@dataclass(frozen=True, slots=True)
class PairResult:
    # The first side's lead per deal, or its share of the two matches.
    value: float
    # For each side, for each of its entrants.
    timings: list[list[Timing]]


def no_timings(duel: Duel) -> list[list[Timing]]:
    return [[Timing() for _ in side] for side in duel.sides]


def play_pair(duel: Duel, number: int) -> PairResult:
    """It follows from the duel and the number alone, whichever process plays it."""
    timings = no_timings(duel)
    halves = [_play_half(duel, number, first_team, timings) for first_team in (0, 1)]
    return PairResult(sum(halves) / 2, timings)


def place(duel: Duel, number: int, first_team: int, seat: int) -> tuple[int, int]:
    """Which side sits here, and which of its entrants. Partners change seats with every pair."""
    side = (seat + first_team) % 2
    return side, (seat // 2 + number) % len(duel.sides[side])


class Decks:
    """Deals so that a pair's halves come back to the same decks after their play has differed."""

    def __init__(self, seed: int) -> None:
        self._shuffler = seeded(seed)
        self._deal_number = self._shuffles = self._since = 0

    def dealt(self, state: State) -> State:
        while (pack := state.pack) is not None:
            # One half may need more redeals or gathered packs, so those are counted apart.
            if pack.tricks or state.deal_number == self._deal_number:
                self._since += 1
            else:
                self._shuffles, self._since = self._shuffles + 1, 0
            self._deal_number = state.deal_number
            state = state.deal(self._shuffler.deck(1000 * self._shuffles + self._since, pack))
        return state


def _play_half(duel: Duel, number: int, first_team: int, timings: list[list[Timing]]) -> float:
    seeds = Random(f"{duel.seed} {number}")
    decks = Decks(seeds.getrandbits(128))
    places = [place(duel, number, first_team, seat) for seat in range(duel.rules.players)]
    bots = [duel.sides[side][member].seated(seeds.getrandbits(64)) for side, member in places]
    state = GAMES[duel.game].start(duel.rules, duel.rules.players - 1)
    while state.winner is None if duel.matches else state.last_sheet is None:
        state = decks.dealt(state)
        assert state.to_move is not None
        view = state.view(state.to_move)
        others = tuple(move for move in view.moves if move != ENOUGH)
        if not duel.matches and others != view.moves:
            view = replace(view, moves=others)
        started = time.perf_counter()
        move = view.moves[0] if len(view.moves) == 1 else bots[state.to_move].choose(view)
        seconds = time.perf_counter() - started
        side, member = places[state.to_move]
        if move not in view.moves:
            name = duel.sides[side][member]
            raise Foul(f"{name} played {quote(move)}, which it may not, in pair {number + 1}")
        # "Enough" is always on offer, and would make every forced card count as a choice.
        if len(others) > 1:
            timings[side][member].add(Timing(1, seconds, seconds))
        state = state.play(move)
    if duel.matches:
        return state.winner == first_team
    return state.scores[first_team] - state.scores[1 - first_team]
