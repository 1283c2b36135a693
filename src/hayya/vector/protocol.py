"""What a game provides to the batched environment."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hayya.bots.kernel import Floats, Ints
from hayya.games.cards import Cards, Move


class Step(NamedTuple):
    """Each array has a row for each deal."""

    observation: Floats
    mask: NDArray[np.bool_]
    to_move: Ints
    reward: Floats
    done: NDArray[np.bool_]

    def __getitem__(self, key: Any) -> Any:
        """By name too, as PettingZoo's and Gymnasium's observations are read."""
        return self._asdict()[key] if isinstance(key, str) else tuple.__getitem__(self, key)


class History(NamedTuple):
    dealer: int
    decks: list[Cards]
    moves: list[Move]


@dataclass(frozen=True, slots=True)
class Engine:
    """A deal is one row of integers, whose last is the state of its random number generator."""

    row_length: int
    action_count: int
    # The rules as numbers for the kernels.
    options: Callable[[Any], Ints]
    # Kernels over all rows. `play` writes the rewards and `done`, and deals again where it is set.
    deal: Callable[[Ints, Ints], None]
    play: Callable[[Ints, Ints, Ints, Floats, NDArray[np.bool_]], None]
    # Given the options and the observation's last piece, fills the observation, mask and `to_move`.
    observe: Callable[[Ints, Ints, Floats, Floats, NDArray[np.bool_], Ints], None]
    # The first row whose action is illegal, or -1.
    first_illegal: Callable[[Ints, Ints, Ints], int]
    history: Callable[[Ints, Any], History]
    actions_of: Callable[[Any], dict[int, Move]]
