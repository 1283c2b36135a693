"""Playing matches through the public interface."""

from itertools import product
from random import Random

import pytest

import hayya
from tests.support.decks import chkobba_deck, stovkahra_deck


def _all_of(game, **choices):
    return [(game, dict(zip(choices, each, strict=True))) for each in product(*choices.values())]


# Every combination of options, with goals low enough to keep the matches short.
EVERY_RULE_SET = _all_of(
    "chkobba", players=[2, 4], target=[5], margin=[1, 2], cut_keep=[False, True]
) + _all_of(
    "stovkahra",
    matchsticks=[0, 2],
    combinations=["club", "sumice"],
    when_void=["trump", "overtrump", "free"],
    shuffle=["game", "deal"],
)


def chkobba(*top, players=2, **options):
    """Seat 0 plays first, from a deck with these cards on top."""
    decks = [chkobba_deck(*top)]
    return hayya.new_match(
        "chkobba", seed=0, dealer=players - 1, decks=decks, players=players, **options
    )


def stovkahra(*hands, **options):
    """Seat 0 declares and leads first, and seat 3's last card makes trumps."""
    return hayya.new_match("stovkahra", seed=0, dealer=3, decks=[stovkahra_deck(*hands)], **options)


def play(match, moves):
    for move in moves.split():
        match = match.play(move)
    return match


def random_move(match, random):
    """Any legal move, but "enough" only now and then, so that deals get played out."""
    moves = match.legal_moves()
    if "enough" in moves and random.random() > 0.01:
        moves.remove("enough")
    return random.choice(moves)


def positions(match, seed=0):
    """This position and each later one of a randomly played match."""
    random = Random(seed)
    yield match
    while match.winner is None:
        match = match.play(random_move(match, random))
        yield match


def finished(match, seed=0):
    return list(positions(match, seed))[-1]


def refusal(match, move):
    with pytest.raises(hayya.IllegalMove) as caught:
        match.play(move)
    return caught.value
