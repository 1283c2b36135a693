"""The engine against a second implementation, and against figures that may not drift."""

import json
from random import Random

import pytest

import hayya
from tests.support import reference
from tests.support.decks import chkobba_deck, stovkahra_deck
from tests.support.play import play

LOW_TABLE = chkobba_deck("KS QS 6S", "7S JS 5S", "AC 2C 3C 4C", "2D AD KD", "3D 7D 6D")
MIXED = stovkahra_deck(
    "AH KH 7H AC 9C 8D 7D TS",
    "QH 8H KC QC JC TC JS 7S",
    "JH TH 9H 8C 7C QS AS 8S",
    "AD KD QD JD TD 9D KS 9S",
)


def cards(match):
    return [move for move in match.legal_moves() if move != "enough"]


def perft(match, depth):
    if depth == 1:
        return len(cards(match))
    return sum(perft(match.play(move), depth - 1) for move in cards(match))


@pytest.mark.parametrize(("players", "depth", "count"), [(2, 8, 450), (4, 6, 378)])
def test_chkobba_move_counts(players, depth, count):
    match = hayya.new_match("chkobba", players=players, dealer=players - 1, decks=[LOW_TABLE])
    start = reference.chkobba_start(LOW_TABLE, players)
    assert perft(match, depth) == reference.perft(reference.chkobba_moves, start, depth) == count


@pytest.mark.parametrize(
    ("when_void", "count"), [("trump", 1913), ("overtrump", 1721), ("free", 20405)]
)
def test_stovkahra_move_counts(when_void, count):
    match = hayya.new_match("stovkahra", dealer=3, decks=[MIXED], when_void=when_void)
    start = reference.stovkahra_start(MIXED, when_void)
    assert perft(play(match, "pass " * 4), 6) == count
    assert reference.perft(reference.stovkahra_moves, start, 6) == count


def played_alike(match, moves, position, plays, seed):
    random = Random(seed)
    for _ in range(plays):
        expected = moves(position)
        assert sorted(cards(match)) == sorted(expected)
        move = random.choice(sorted(expected))
        match, position = match.play(move), expected[move]
    return match


def deck_of(match):
    return json.loads(hayya.dumps(match))["decks"][-1]


@pytest.mark.parametrize("players", [2, 4])
def test_chkobba_hands_have_the_moves_and_points_of_the_reference(players):
    for seed in range(25):
        match = hayya.new_match("chkobba", seed=seed, players=players, dealer=players - 1)
        deck = deck_of(match)
        start = reference.chkobba_start(deck, players)
        match = played_alike(match, reference.chkobba_moves, start, 36, seed)
        assert match.scores == reference.chkobba_points(deck, players, match.moves)


@pytest.mark.parametrize("when_void", ["trump", "overtrump", "free"])
def test_stovkahra_deals_have_the_moves_and_points_of_the_reference(when_void):
    for seed in range(25):
        match = hayya.new_match("stovkahra", seed=seed, dealer=3, when_void=when_void)
        deck = deck_of(match)
        start = reference.stovkahra_start(deck, when_void)
        match = played_alike(play(match, "pass " * 4), reference.stovkahra_moves, start, 32, seed)
        assert match.scores == reference.stovkahra_points(deck, when_void, match.moves[4:])
