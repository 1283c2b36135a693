"""Hidden cards drawn at random, consistently with what one seat knows."""

from importlib import import_module
from random import Random

from hayya.games.errors import quote
from hayya.games.match import Match, resume
from hayya.games.protocol import View
from hayya.games.shuffle import PresetDecks, Shuffler


def sample(view: View, rng: Random) -> Match:
    """A match that the view's seat cannot tell from the real one. It begins at the view's deal."""
    if not isinstance(view, View):
        raise TypeError("A sample is drawn from a view: pass match.view(seat).")
    if not isinstance(rng, Random):
        raise TypeError(f"rng must be a random.Random, not {quote(rng)}.")
    start, deals = import_module(f"hayya.sampling.{view.game}").sample_deal(view, rng)
    decks = PresetDecks(tuple(deal.deck for deal in deals), Shuffler(rng.randbytes(32)))
    # The deal passes to the next seat after every deal, in both games.
    first_dealer = (view.dealer - view.deal_number + 1) % view.rules.players
    match = resume(view.game, view.rules, first_dealer, start, decks)
    for deal in deals:
        for move in deal.moves:
            match = match.play(move)
    return match
