"""Both games for OpenSpiel. Importing this registers `hayya_chkobba` and `hayya_stovkahra`."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from random import Random
from typing import Any

from hayya.adapters import chance_nodes
from hayya.adapters.encoding import (
    ADAPTERS,
    all_actions,
    all_moves,
    bot_action,
    empty_observation,
    layout_of,
    move_of,
)
from hayya.adapters.episode import Episode, Setup, read_setup
from hayya.adapters.protocol import join_cards
from hayya.bots import Bot
from hayya.games import GAMES
from hayya.games.errors import BadOption, illegal, quote
from hayya.games.options import check_range, to_builtin_int
from hayya.games.protocol import View

try:
    import pyspiel
except ImportError as error:
    raise ImportError("This needs the openspiel extra: pip install open_spiel") from error

__all__ = ["as_bot"]


def as_bot(bot: Bot) -> pyspiel.Bot:
    """A computer player as an OpenSpiel bot, for any seat. It is given that seat's view alone."""
    return _Bot(bot)


class _Bot(pyspiel.Bot):  # type: ignore[misc]
    def __init__(self, bot: Bot) -> None:
        super().__init__()
        self._bot = bot

    def restart_at(self, state: "_State") -> None:
        """A view holds all that the bot needs."""

    def step(self, state: "_State") -> int:
        view = state.view(state.current_player()) if state.is_player_node() else None
        if view is None:
            raise illegal("not_your_turn", "It is no seat's turn.")
        return bot_action(self._bot, view)


class _State(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones a state by copying its attributes, and serialises it by pickling them."""

    def __init__(self, game: "_Game") -> None:
        super().__init__(game)
        # A placeholder, until the first chance node has chosen the dealer.
        self.episode: Episode = game.setup.start(dealer=0)
        self.has_dealer = False
        # The outcomes so far of the deck that is being drawn.
        self.drawn: tuple[int, ...] = ()

    def current_player(self) -> int:
        if (seat := self.episode.to_move) is not None:
            return seat
        return int(pyspiel.PlayerId.TERMINAL if self.episode.over else pyspiel.PlayerId.CHANCE)

    def is_terminal(self) -> bool:
        return self.episode.over

    def returns(self) -> list[float]:
        return self.episode.returns()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        outcomes = self._outcomes()
        return [(each, 1 / len(outcomes)) for each in outcomes]

    def view(self, player: int) -> View | None:
        """What the player may see, or None while no deal is in play."""
        return self.episode.view(player)

    def resample_from_infostate(self, player_id: int, sampler: Callable[[], float]) -> "_State":
        """A state in the same information set, sampled from this player's history alone."""
        episode, seat = self.episode, to_builtin_int(player_id)
        game, rules = episode.setup.game, episode.setup.rules
        check_range("player", seat, 0, rules.players - 1)
        random, actions = Random(sampler()), all_actions(game)
        state: _State = self.get_game().new_initial_state()
        if self.has_dealer:
            state.apply_action(len(GAMES[game].cards) + episode.first_dealer)
        for history in episode.histories(seat):
            deck = ADAPTERS[game].sample(rules, history, random)
            for outcome in chance_nodes.draws_of(history.pack, deck, random):
                state.apply_action(outcome)
            for move in history.moves:
                state.apply_action(actions[move])
        for _ in self.drawn:
            state.apply_action(random.choice(state._outcomes()))
        return state

    def _outcomes(self) -> list[int]:
        if (pack := self.episode.pack) is None:
            return []
        if self.has_dealer:
            return chance_nodes.outcomes(pack, self.drawn)
        return [len(pack.cards) + seat for seat in range(self.episode.setup.rules.players)]

    def _legal_actions(self, player: int) -> list[int]:
        return self.episode.legal_actions()

    def _apply_action(self, action: int) -> None:
        if (pack := self.episode.pack) is None:
            self.episode = self.episode.play(action)
        elif action not in self._outcomes():
            raise illegal("not_a_move", f"{quote(action)} is no outcome of this chance node.")
        elif not self.has_dealer:
            self.episode, self.has_dealer = self.episode.setup.start(action - len(pack.cards)), True
        elif deck := chance_nodes.deck_of(pack, (*self.drawn, action)):
            self.episode, self.drawn = self.episode.deal(deck), ()
        else:
            self.drawn = (*self.drawn, action)

    def _action_to_string(self, player: int, action: int) -> str:
        game = self.episode.setup.game
        if player != pyspiel.PlayerId.CHANCE:
            return move_of(game, action)
        cards = GAMES[game].cards
        if action < len(cards):
            return f"deal:{cards[action]}"
        return f"{'cut' if self.has_dealer else 'dealer'}:{action - len(cards)}"

    def __str__(self) -> str:
        """The full state, hidden cards included, as OpenSpiel expects."""
        lines = [f"first dealer {self.episode.first_dealer if self.has_dealer else '-'}"]
        for dealt in self.episode.decks:
            lines.append(f"deck {join_cards(dealt.deck)}, moves {join_cards(dealt.moves)}")
        if self.drawn:
            lines.append(
                join_cards(
                    self._action_to_string(pyspiel.PlayerId.CHANCE, each) for each in self.drawn
                )
            )
        return "\n".join(lines)


class _Observer:
    def __init__(self, setup: Setup, perfect_recall: bool) -> None:
        self._perfect_recall = perfect_recall
        numbers = empty_observation(setup.game, 0)
        self.tensor = numbers if not perfect_recall or _tensor_has_perfect_recall(setup) else None
        pieces = {} if self.tensor is None else layout_of(setup.game)
        self.dict = {name: numbers[piece] for name, piece in pieces.items()}

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = state.episode.observation(player)

    def string_from(self, state: _State, player: int) -> str:
        check_range("player", to_builtin_int(player), 0, state.num_players() - 1)
        if not self._perfect_recall:
            return state.episode.describe(player)
        return state.episode.information_state(player) if state.has_dealer else f"seat {player}"


class _Game(pyspiel.Game):  # type: ignore[misc]
    name: str

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        params = dict(params or {})
        self.setup = setup = read_setup(self.name, params)
        best = ADAPTERS[self.name].max_utility if setup.episode == "deal" else 1
        info = pyspiel.GameInfo(
            num_distinct_actions=len(all_moves(self.name)),
            max_chance_outcomes=2 * len(GAMES[self.name].cards),
            num_players=setup.rules.players,
            min_utility=-best,
            max_utility=best,
            utility_sum=0,
            max_game_length=setup.max_length,
        )
        super().__init__(_game_type(type(self), setup), info, params)

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickling would restore a game without its `setup`.
        return type(self), (self.get_parameters(),)

    def new_initial_state(self) -> _State:
        return _State(self)

    def max_chance_nodes_in_history(self) -> int:
        return 1 + self.setup.max_length * (len(GAMES[self.name].cards) + 1)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> _Observer:
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        own = kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if params or not own:
            raise BadOption("an observer shows all that one seat sees, and takes no parameters")
        return _Observer(self.setup, kind.perfect_recall)


class _Chkobba(_Game):
    name, seats = "chkobba", (2, 4)


class _Stovkahra(_Game):
    name, seats = "stovkahra", (4, 4)


def _tensor_has_perfect_recall(setup: Setup) -> bool:
    return setup.episode == "deal" and ADAPTERS[setup.game].has_perfect_recall(setup.rules)


def _game_type(game: type[_Game], setup: Setup) -> pyspiel.GameType:
    kind = pyspiel.GameType
    return kind(
        short_name=f"hayya_{game.name}",
        long_name=f"Hayya {game.name.title()}",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        min_num_players=game.seats[0],
        max_num_players=game.seats[1],
        provides_information_state_string=True,
        provides_information_state_tensor=_tensor_has_perfect_recall(setup),
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={**asdict(GAMES[game.name].rules()), "episode": "deal"},
    )


for _game in (_Chkobba, _Stovkahra):
    pyspiel.register_game(_game_type(_game, read_setup(_game.name, {})), _game)
