"""Chkobba, Tunisia's fishing game."""

from hayya.games.chkobba.commentary import COMMENTARY
from hayya.games.chkobba.rules import CARDS, RANK_NAMES, ChkobbaRules
from hayya.games.chkobba.state import ChkobbaState
from hayya.games.chkobba.view import ChkobbaView
from hayya.games.protocol import Game

GAME = Game("chkobba", CARDS, RANK_NAMES, ChkobbaRules, ChkobbaView, ChkobbaState, COMMENTARY)
