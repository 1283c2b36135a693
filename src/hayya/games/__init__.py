"""The rules of the games: immutable, and on the standard library alone."""

from hayya.games import chkobba, stovkahra
from hayya.games.cards import normalize
from hayya.games.errors import BadOption, quote
from hayya.games.protocol import Game

GAMES = {game.name: game for game in (chkobba.GAME, stovkahra.GAME)}


def find_game(name: object) -> Game:
    game = GAMES.get(normalize(name).lower()) if isinstance(name, str) else None
    if game is None:
        raise BadOption(f"game must be {' or '.join(GAMES)}, not {quote(name)}")
    return game
