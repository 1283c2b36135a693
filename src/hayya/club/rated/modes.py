"""The ways to play for a rating, as the games declare them."""

from dataclasses import dataclass

from hayya.club.core.errors import Invalid
from hayya.games import GAMES
from hayya.games.errors import quote
from hayya.games.match import read_rules
from hayya.games.protocol import Rules


@dataclass(frozen=True, slots=True)
class Mode:
    name: str
    game: str
    rules: Rules


MODES = {
    name: Mode(name, game.name, read_rules(game, options))
    for game in GAMES.values()
    for name, options in game.rated_modes.items()
}


def find_mode(name: str) -> Mode:
    if name not in MODES:
        raise Invalid("bad_mode", f"A mode is {', '.join(MODES)}; not {quote(name)}.")
    return MODES[name]
