"""Stovkahra, the trick-taking game of Šumice in the Banat."""

from hayya.games.protocol import Game
from hayya.games.stovkahra.commentary import COMMENTARY
from hayya.games.stovkahra.notation import is_declaration
from hayya.games.stovkahra.results import deal_score, match_score
from hayya.games.stovkahra.rules import CARDS, RANK_NAMES, StovkahraRules
from hayya.games.stovkahra.state import StovkahraState
from hayya.games.stovkahra.timeout_move import weak_move
from hayya.games.stovkahra.view import StovkahraView

GAME = Game(
    "stovkahra",
    CARDS,
    RANK_NAMES,
    StovkahraRules,
    StovkahraView,
    StovkahraState,
    COMMENTARY,
    weak_move,
    is_declaration,
    fixed_deals_options={"matchsticks": 0},
    match_score=match_score,
    deal_score=deal_score,
    rated_modes={"stovkahra": {"shuffle": "deal"}},
)
