"""One pair of a duel: the same cards, played twice with the sides swapped."""

import time
from dataclasses import dataclass, replace
from random import Random
from typing import TypeAlias

from hayya.bots.arena.entrants import Side
from hayya.bots.arena.failures import FailureMonitor, MoveContext, new_failure
from hayya.games import GAMES
from hayya.games.cards import Cards, Move
from hayya.games.errors import BadOption, IllegalMove, illegal, quote
from hayya.games.match import Match, seeded, start
from hayya.games.protocol import Rules, State, View
from hayya.games.shuffle import PresetDecks
from hayya.games.stovkahra.notation import ENOUGH

_MAX_TIME_LIMIT = 86_400


@dataclass(frozen=True, slots=True)
class Duel:
    game: str
    rules: Rules
    sides: tuple[Side, Side]
    seed: int = 0
    matches: bool = False
    # The seconds after which a plugin's move stops the duel.
    time_limit: float | None = None

    def __post_init__(self) -> None:
        if any(2 * len(side) > self.rules.players for side in self.sides):
            raise BadOption("a partner needs four players: add --rule players=4")
        if self.time_limit is not None and not 0 < self.time_limit <= _MAX_TIME_LIMIT:
            raise BadOption(f"the time limit must be above 0 and at most {_MAX_TIME_LIMIT} seconds")

    @property
    def names(self) -> list[str]:
        return ["+".join(map(str, side)) for side in self.sides]

    @property
    def first_dealer(self) -> int:
        return self.rules.players - 1


@dataclass(slots=True)
class Timing:
    """One bot's thinking time in seconds, over the moves that had a choice."""

    moves: int = 0
    total: float = 0.0
    longest: float = 0.0

    def add(self, other: "Timing") -> None:
        self.moves += other.moves
        self.total += other.total
        self.longest = max(self.longest, other.longest)


@dataclass(frozen=True, slots=True)
class GameResult:
    """One deal or one match."""

    # The first side's lead, or 1 if it won the match.
    value: float
    # For each side, for each of its entrants.
    timings: list[list[Timing]]
    decks: tuple[Cards, ...]
    moves: tuple[Move, ...]


# The first side is team 0 in the first game, and team 1 in the second.
PairResult: TypeAlias = tuple[GameResult, GameResult]


def no_timings(duel: Duel) -> list[list[Timing]]:
    return [[Timing() for _ in side] for side in duel.sides]


def play_pair(duel: Duel, number: int, monitor: FailureMonitor | None = None) -> PairResult:
    """The result depends only on the duel and the number, not on the process that plays it."""
    monitor = monitor or FailureMonitor()
    return _play_game(duel, number, 0, monitor), _play_game(duel, number, 1, monitor)


def seat_assignment(duel: Duel, number: int, first_team: int, seat: int) -> tuple[int, int]:
    """The index of the side in this seat, and of its entrant. Partners swap with every pair."""
    side = (seat + first_team) % 2
    return side, (seat // 2 + number) % len(duel.sides[side])


class PairedDecks:
    """Gives both games of a pair the same deck for each deal, even if their play differs."""

    def __init__(self, seed: int) -> None:
        self._shuffler = seeded(seed)
        self._deal_number = self._shuffles = self._since = 0
        self.used: tuple[Cards, ...] = ()

    def dealt(self, state: State) -> State:
        while (pack := state.pack) is not None:
            # One game may need more redeals or gathered packs, so those are numbered separately.
            if pack.tricks or state.deal_number == self._deal_number:
                self._since += 1
            else:
                self._shuffles, self._since = self._shuffles + 1, 0
            self._deal_number = state.deal_number
            deck = self._shuffler.deck(1000 * self._shuffles + self._since, pack)
            state, self.used = state.deal(deck), (*self.used, deck)
        return state


def match_at(duel: Duel, context: MoveContext) -> Match:
    """The match at the moment when the bot was asked to move."""
    decks = PresetDecks(context.decks, seeded(None))
    match = start(GAMES[duel.game], duel.rules, duel.first_dealer, decks)
    for move in context.moves:
        match = match.play(move)
    return match


def offered_view(duel: Duel, view: View) -> View:
    """A single deal is played out, so "enough" is not on offer."""
    if duel.matches or ENOUGH not in view.moves:
        return view
    return replace(view, moves=tuple(move for move in view.moves if move != ENOUGH))


def _play_game(duel: Duel, number: int, first_team: int, monitor: FailureMonitor) -> GameResult:
    seeds, timings = Random(f"{duel.seed} {number}"), no_timings(duel)
    decks = PairedDecks(seeds.getrandbits(128))
    places = [seat_assignment(duel, number, first_team, seat) for seat in range(duel.rules.players)]
    entrants = [duel.sides[side][member] for side, member in places]
    bot_seeds = [seeds.getrandbits(64) for _ in places]
    constructor_calls = [
        entrant.constructor_call(seed) for entrant, seed in zip(entrants, bot_seeds, strict=True)
    ]
    state = decks.dealt(GAMES[duel.game].start(duel.rules, duel.first_dealer))
    moves: tuple[Move, ...] = ()

    def context(seat: int) -> MoveContext:
        return MoveContext(number, seat, constructor_calls[seat], decks.used, moves)

    bots = []
    for seat, entrant in enumerate(entrants):
        with monitor.watch(entrant, context(seat)):
            bots.append(entrant.create(bot_seeds[seat]))
    while state.winner is None if duel.matches else state.last_sheet is None:
        assert state.to_move is not None
        seat = state.to_move
        view = offered_view(duel, state.view(seat))
        move = view.moves[0]
        if len(view.moves) > 1:
            asked = context(seat)
            with monitor.watch(entrants[seat], asked, duel.time_limit):
                started = time.perf_counter()
                answer = bots[seat].choose(view)
                seconds = time.perf_counter() - started
            try:
                move = checked_move(answer, state, view)
            except IllegalMove as error:
                played = new_failure(entrants[seat], f"played {quote(answer)}", asked)
                raise replace(played, message=f"{played}: {error}") from None
            # "Enough" is always on offer, and would make every forced card count as a choice.
            if len(view.moves) - (ENOUGH in view.moves) > 1:
                side, member = places[seat]
                timings[side][member].add(Timing(1, seconds, seconds))
        state, moves = decks.dealt(state.play(move)), (*moves, move)
    lead = state.scores[first_team] - state.scores[1 - first_team]
    value = int(state.winner == first_team) if duel.matches else lead
    return GameResult(value, timings, decks.used, moves)


def checked_move(answer: object, state: State, view: View) -> Move:
    if not isinstance(answer, str):
        raise illegal("not_a_move", "choose must return one of view.legal_moves(), which are text.")
    # A subclass of str, such as NumPy's, goes no further.
    move = view.moves[view.moves.index(answer)] if answer in view.moves else state.parse(answer)
    if move not in view.moves:
        raise illegal("not_a_move", "Without --matches, a deal is played out with no call.")
    return move
