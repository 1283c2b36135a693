"""The move that is played at a rated table for someone whose time has run out."""

from hayya.games.cards import Move
from hayya.games.chkobba.view import ChkobbaView


def weak_move(view: ChkobbaView) -> Move:
    """Whatever takes the fewest cards."""
    if not view.choices:
        return view.moves[0]
    return min(view.choices, key=lambda choice: len(choice.takes)).move
