"""The move that is played at a rated table for someone whose time has run out."""

from hayya.games.cards import Move
from hayya.games.stovkahra.notation import PASS
from hayya.games.stovkahra.rules import RANK_INDEX
from hayya.games.stovkahra.view import StovkahraView


def weak_move(view: StovkahraView) -> Move:
    """The lowest card. It never declares or calls, so that a timeout cannot help a player."""
    if PASS in view.moves:
        return PASS
    cards = [move for move in view.moves if move in RANK_INDEX]
    return min(cards, key=RANK_INDEX.__getitem__) if cards else view.moves[0]
