"""What is played at a rated table for someone whose time has run out."""

from hayya.games.cards import Move
from hayya.games.stovkahra.notation import PASS
from hayya.games.stovkahra.rules import HEIGHT
from hayya.games.stovkahra.view import StovkahraView


def weak_move(view: StovkahraView) -> Move:
    """The lowest card. It never declares or calls, or a timeout would do a player's counting."""
    if PASS in view.moves:
        return PASS
    cards = [move for move in view.moves if move in HEIGHT]
    return min(cards, key=HEIGHT.__getitem__) if cards else view.moves[0]
