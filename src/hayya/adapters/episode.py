"""One deal or one match, as both adapters play it: the rules' state and its history."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hayya.adapters.encoding import (
    ADAPTERS,
    all_actions,
    empty_observation,
    move_of,
    observation_of,
)
from hayya.adapters.protocol import join_cards
from hayya.games import GAMES, find_game
from hayya.games.cards import Cards, Move, team
from hayya.games.commentary import score
from hayya.games.errors import illegal
from hayya.games.match import read_rules
from hayya.games.options import check_choice, check_range, to_builtin_int
from hayya.games.protocol import Rules, State, View
from hayya.games.shuffle import Pack
from hayya.sampling.history import DeckHistory

# Redeals, ties and subtracted matchsticks can go on for ever, and OpenSpiel wants a bound. After
# this many moves and decks, an episode stops as a draw.
_MAX_LENGTH = {"deal": 100, "match": 100_000}


@dataclass(frozen=True, slots=True)
class Setup:
    game: str
    rules: Rules
    episode: str

    @property
    def max_length(self) -> int:
        return _MAX_LENGTH[self.episode]

    def start(self, dealer: int) -> "Episode":
        check_range("dealer", dealer, 0, self.rules.players - 1)
        return Episode(self, dealer, GAMES[self.game].start(self.rules, dealer))


def read_setup(game: str, options: Mapping[str, Any]) -> Setup:
    kind, options = find_game(game), dict(options)
    episode = options.pop("episode", "deal")
    check_choice("episode", episode, *_MAX_LENGTH)
    return Setup(kind.name, read_rules(kind, options), episode)


@dataclass(frozen=True, slots=True, repr=False)
class Dealt:
    pack: Pack
    deck: Cards
    # The first and the latest position in which this deck lay on the table.
    states: tuple[State, State] | None
    moves: tuple[Move, ...] = ()


@dataclass(frozen=True, slots=True, repr=False)
class Episode:
    """Immutable. Unlike a match, it stops before each deck, as a chance node needs."""

    setup: Setup
    first_dealer: int
    state: State
    decks: tuple[Dealt, ...] = ()
    length: int = 0

    def __deepcopy__(self, memo: object) -> "Episode":
        return self

    @property
    def finished(self) -> bool:
        if self.setup.episode == "deal":
            return self.state.last_sheet is not None
        return self.state.to_move is None

    @property
    def over(self) -> bool:
        return self.finished or self.length >= self.setup.max_length

    @property
    def pack(self) -> Pack | None:
        return None if self.over else self.state.pack

    @property
    def to_move(self) -> int | None:
        return None if self.over or self.state.pack else self.state.to_move

    def legal_actions(self) -> list[int]:
        """Ascending."""
        actions = all_actions(self.setup.game)
        return sorted(actions[move] for move in self._legal_moves())

    def deal(self, deck: Cards) -> "Episode":
        pack, state = self.state.pack, self.state.deal(deck)
        assert pack is not None
        return self._after(
            state, *self.decks, Dealt(pack, deck, None if state.pack else (state, state))
        )

    def play(self, action: int) -> "Episode":
        move = move_of(self.setup.game, action)
        if move not in self._legal_moves():
            raise self._refusal(move)
        state, last = self.state.play(move), self.decks[-1]
        assert last.states is not None
        states = last.states if state.pack else (last.states[0], state)
        dealt = Dealt(last.pack, last.deck, states, (*last.moves, move))
        return self._after(state, *self.decks[:-1], dealt)

    def returns(self) -> list[float]:
        """For each seat."""
        lead = 0
        if self.finished and self.setup.episode == "deal":
            sheet: Any = self.state.last_sheet
            lead = sheet.points[0] - sheet.points[1]
        elif self.finished:
            lead = 1 if self.state.winner == 0 else -1
        return [float(-lead if team(seat) else lead) for seat in range(self.setup.rules.players)]

    def view(self, seat: int) -> View | None:
        """None while no deal is in play."""
        seat = to_builtin_int(seat)
        check_range("seat", seat, 0, self.setup.rules.players - 1)
        if self.to_move is None:
            return None
        view = self.state.view(seat)
        excluded = self._excluded_moves()
        if excluded.isdisjoint(view.moves):
            return view
        return replace(view, moves=tuple(move for move in view.moves if move not in excluded))

    def observation(self, seat: int) -> NDArray[np.float32]:
        view = self.view(seat)
        return observation_of(view) if view else empty_observation(self.setup.game, seat)

    def describe(self, seat: int) -> str:
        """What the seat sees now, or between deals the latest score sheet."""
        game = self.setup.game
        if view := self.view(seat):
            head = f"Seat {seat}, dealer {view.dealer}, seat {view.to_move} to move"
            return "\n".join([head, f"Score: {score(view.scores)}", *ADAPTERS[game].describe(view)])
        names = [f"seat {each}" for each in range(self.setup.rules.players)]
        sheet = self.state.last_sheet
        lines = GAMES[game].commentary.sheet(sheet, names) if sheet else ()
        return "\n".join([f"Seat {seat}, {'over' if self.over else 'dealing'}", *lines])

    def histories(self, seat: int) -> Iterator[DeckHistory[View]]:
        """What the seat knows of each deck so far: its views, and the moves, which all can see."""
        for number, dealt in enumerate(self.decks, 1):
            states = dealt.states
            views = (states[0].view(seat), states[1].view(seat)) if states else None
            closed = number < len(self.decks) or self.state.pack is not None
            yield DeckHistory(dealt.pack, views, dealt.moves, closed)

    def information_state(self, seat: int) -> str:
        """All that the seat has ever seen, a line for each deck."""
        describe_history = ADAPTERS[self.setup.game].describe_history
        lines = [
            f"{describe_history(each)}, moves {join_cards(each.moves)}"
            for each in self.histories(seat)
        ]
        return "\n".join([f"seat {seat}, first dealer {self.first_dealer}", *lines])

    def _after(self, state: State, *decks: Dealt) -> "Episode":
        return Episode(self.setup, self.first_dealer, state, decks, self.length + 1)

    def _excluded_moves(self) -> frozenset[Move]:
        whole = self.setup.episode == "match"
        return frozenset() if whole else ADAPTERS[self.setup.game].match_moves

    def _legal_moves(self) -> list[Move]:
        if self.to_move is None:
            return []
        excluded = self._excluded_moves()
        return [move for move in self.state.legal_moves() if move not in excluded]

    def _refusal(self, move: Move) -> ValueError:
        if self.to_move is None:
            return illegal("match_over", "The episode is over.")
        if move in self._excluded_moves():
            return illegal("not_a_move", f'{move} is a move only with episode="match".')
        # This raises the rule broken. But it reads a bare card as its one capture, and an action
        # means exactly one move.
        meant = self.state.parse(move)
        return illegal("choose_capture", f"{move} must take: {meant}.", card=move, moves=meant)
