"""Playing the OpenSpiel games."""

from random import Random

import pyspiel

import hayya.adapters.openspiel  # noqa: F401
from hayya.adapters import action_of
from hayya.games import GAMES
from hayya.games.match import deals_of


def load(game, **options):
    return pyspiel.load_game(f"hayya_{game}", options)


def states(spiel, seed):
    """Every state of a random episode. "Enough" comes only now and then."""
    state, random = spiel.new_initial_state(), Random(seed)
    yield state
    while not state.is_terminal():
        actions = state.legal_actions()
        if state.action_to_string(actions[-1]) == "enough" and random.random() > 0.01:
            actions.pop()
        state = state.child(random.choice(actions))
        yield state


def state_of(spiel, match):
    """The position of a match none of whose decks was gathered."""
    state, cards = spiel.new_initial_state(), GAMES[match.game].cards
    state.apply_action(len(cards) + match.first_dealer)
    for deal in deals_of(match):
        for card in deal.deck:
            state.apply_action(cards.index(card))
        for move in deal.moves:
            state.apply_action(action_of(match.game, move))
    return state
