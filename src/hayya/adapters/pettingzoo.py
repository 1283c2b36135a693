"""Both games as PettingZoo AEC environments."""

import hashlib
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hayya.adapters.encoding import ENCODING_VERSION, all_moves, empty_observation
from hayya.adapters.episode import Episode, Setup, read_setup
from hayya.games import GAMES
from hayya.games.errors import BadOption, quote
from hayya.games.match import read_decks, seeded
from hayya.games.options import check_choice, to_builtin_int
from hayya.games.protocol import View
from hayya.games.shuffle import PresetDecks, Shuffler

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError("This needs the pettingzoo extra: pip install pettingzoo") from error

__all__ = ["env"]

_RENDER_MODES = ["ansi", "human"]


def env(game: str, *, render_mode: str | None = None, **options: object) -> AECEnv:
    """An environment with the game's options, and `episode` "deal" or "match". Raises BadOption."""
    check_choice("render_mode", render_mode, None, *_RENDER_MODES)
    return OrderEnforcingWrapper(_Environment(read_setup(game, options), render_mode))


class _Environment(AECEnv):  # type: ignore[misc]
    def __init__(self, setup: Setup, render_mode: str | None) -> None:
        super().__init__()
        self.metadata = {
            "name": f"hayya_{setup.game}_v{ENCODING_VERSION}",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(setup.rules.players)]
        self._setup = setup
        self._actions = len(all_moves(setup.game))
        self._episode = setup.start(dealer=0)
        # What shuffles after the next reset, once a seed has been given.
        self._next: Shuffler | None = None
        shape = empty_observation(setup.game, 0).shape
        self.state_space = spaces.Box(0, 1, (setup.rules.players * shape[0],), np.float32)
        self.action_spaces: dict[str, spaces.Space[Any]] = {}
        self.observation_spaces: dict[str, spaces.Space[Any]] = {}
        for agent in self.possible_agents:
            self.action_spaces[agent] = spaces.Discrete(self._actions)
            self.observation_spaces[agent] = spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
            )

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """`options` may give `dealer` and `decks`. PettingZoo wants other keys ignored."""
        options = options or {}
        shuffler = self._next if seed is None and self._next else seeded(seed)
        decks = read_decks(GAMES[self._setup.game], options.get("decks", ()))
        dealer = options.get("dealer")
        if dealer is None:
            dealer = shuffler.dealer(len(self.possible_agents))
        episode = self._setup.start(to_builtin_int(dealer))
        # Nothing has changed until here, so a refused reset loses nothing.
        if seed is not None or self._next:
            self._next = Shuffler(hashlib.sha256(shuffler.key).digest())
        self._source = PresetDecks(decks, shuffler)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self._skip_agent_selection = None
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._advance(episode)

    def step(self, action: int) -> None:
        if self._episode.over:
            self._was_dead_step(action)
        else:
            self._advance(self._episode.play(action))

    def observe(self, agent: str) -> dict[str, Any]:
        seat, mask = self._seat(agent), np.zeros(self._actions, np.int8)
        if seat == self._episode.to_move:
            mask[self._episode.legal_actions()] = 1
        return {"observation": self._episode.observation(seat), "action_mask": mask}

    def state(self) -> NDArray[np.float32]:
        """Every seat's observation, one after another. It shows all hands: for critics only."""
        seats = range(len(self.possible_agents))
        return np.concatenate([self._episode.observation(seat) for seat in seats])

    def view(self, agent: str) -> View | None:
        """What the agent may see, or None while no deal is in play."""
        return self._episode.view(self._seat(agent))

    def render(self) -> str | None:
        """What the selected agent sees: returned, or printed in the mode "human"."""
        text = self._episode.describe(self._seat(self.agent_selection))
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise BadOption(
                f"agent must be {' or '.join(self.possible_agents)}, not {quote(agent)}"
            )
        return self.possible_agents.index(agent)

    def _advance(self, episode: Episode) -> None:
        while pack := episode.pack:
            episode = episode.deal(self._source.deck(len(episode.decks), pack))
        self._episode = episode
        self.rewards = dict(zip(self.agents, episode.returns(), strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, episode.finished)
        self.truncations = dict.fromkeys(self.agents, episode.over and not episode.finished)
        if episode.to_move is not None:
            self.agent_selection = self.possible_agents[episode.to_move]
        if self.render_mode == "human":
            self.render()
