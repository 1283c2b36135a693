"""Chkobba, Tunisia's fishing game."""

from hayya.games.chkobba.commentary import COMMENTARY
from hayya.games.chkobba.rules import CARDS, RANK_NAMES, ChkobbaRules
from hayya.games.chkobba.state import ChkobbaState
from hayya.games.chkobba.timeout_move import weak_move
from hayya.games.chkobba.view import ChkobbaView
from hayya.games.protocol import Game

GAME = Game(
    "chkobba",
    CARDS,
    RANK_NAMES,
    ChkobbaRules,
    ChkobbaView,
    ChkobbaState,
    COMMENTARY,
    weak_move,
    fixed_deals_options={"target": 101},
    rated_modes={"chkobba-2": {"players": 2}, "chkobba-4": {"players": 4}},
)
