"""What a decision is about. Puzzles are filed under these names, and so are a player's mistakes."""

from collections.abc import Callable
from typing import Any

from hayya.coach.learning.chkobba import themes as chkobba
from hayya.coach.learning.stovkahra import themes as stovkahra
from hayya.games.cards import Move
from hayya.games.protocol import View

# The names are stored and are parts of links, so they may not change.
THEMES: dict[str, tuple[str, ...]] = {"chkobba": chkobba.THEMES, "stovkahra": stovkahra.THEMES}
_FINDERS: dict[str, Callable[[Any, Move, Move], str]] = {
    "chkobba": chkobba.theme,
    "stovkahra": stovkahra.theme,
}


def theme(view: View, best: Move, played: Move) -> str:
    """The chief difference between two of the mover's legal moves. It needs no search."""
    return _FINDERS[view.game](view, best, played)
