"""Moves as actions and views as observations. Trained models rely on every number here."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from hayya.adapters import chkobba, stovkahra
from hayya.adapters.protocol import Adapter, relative_seat
from hayya.bots import Bot
from hayya.games import find_game
from hayya.games.cards import Move
from hayya.games.errors import BadOption, illegal, quote
from hayya.games.options import to_builtin_int
from hayya.games.protocol import View

ENCODING_VERSION = 1

ADAPTERS: dict[str, Adapter] = {"chkobba": chkobba.ADAPTER, "stovkahra": stovkahra.ADAPTER}
_COMMON_PIECES = {"seat": 4, "dealer": 4, "to_move": 4}


@cache
def all_moves(game: str) -> tuple[Move, ...]:
    return tuple(ADAPTERS[game].moves())


@cache
def all_actions(game: str) -> dict[Move, int]:
    return {move: action for action, move in enumerate(all_moves(game))}


def action_of(game: str, move: Move) -> int:
    """The action of a move, written as `legal_moves` writes it. Raises IllegalMove."""
    game = find_game(game).name
    if not isinstance(move, str) or move not in all_actions(game):
        raise illegal("not_a_move", f"{quote(move)} is not a {game} move as legal_moves writes it.")
    return all_actions(game)[move]


def move_of(game: str, action: int) -> Move:
    """The notation of an action. Raises IllegalMove."""
    moves = all_moves(find_game(game).name)
    # Gymnasium's spaces also hold arrays of no dimensions.
    number = to_builtin_int(action[()] if isinstance(action, np.ndarray) else action)
    if type(number) is not int or not 0 <= number < len(moves):
        message = f"An action is a whole number from 0 to {len(moves) - 1}, not {quote(action)}."
        raise illegal("not_a_move", message)
    return moves[number]


def bot_action(bot: Bot, view: View) -> int:
    """The action that a computer player chooses from this view."""
    _check_view(view)
    return action_of(view.game, bot.choose(view))


def layout_of(game: str) -> dict[str, slice]:
    """Where each named piece lies in an observation."""
    return dict(_layout(find_game(game).name))


@cache
def _layout(game: str) -> dict[str, slice]:
    layout, start = {}, 0
    for name, length in {**_COMMON_PIECES, **ADAPTERS[game].pieces}.items():
        layout[name] = slice(start, start + length)
        start += length
    return layout


def empty_observation(game: str, seat: int) -> NDArray[np.float32]:
    """The observation while no deal is in play."""
    layout = _layout(game)
    numbers = np.zeros(max(piece.stop for piece in layout.values()), np.float32)
    numbers[layout["seat"].start + seat] = 1
    return numbers


def observation_of(view: View) -> NDArray[np.float32]:
    """A seat's view as numbers from 0 to 1."""
    _check_view(view)
    assert view.seat is not None
    layout, numbers = _layout(view.game), empty_observation(view.game, view.seat)
    numbers[layout["dealer"].start + relative_seat(view, view.dealer)] = 1
    if view.to_move is not None:
        numbers[layout["to_move"].start + relative_seat(view, view.to_move)] = 1
    for piece, at, number in ADAPTERS[view.game].entries(view):
        numbers[layout[piece].start + at] = number
    return np.minimum(numbers, 1, out=numbers)


def _check_view(view: object) -> None:
    if not isinstance(view, View) or view.seat is None:
        raise BadOption(f"this needs the view of a seat, not {quote(view)}")
