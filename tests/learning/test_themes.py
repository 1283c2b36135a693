"""A decision's theme follows from the position and two moves."""

from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

import hayya
from hayya.coach.learning.themes import THEMES, theme


def chkobba(hand, table, stock=24):
    view = hayya.new_match("chkobba", seed=1, dealer=1).view(0)
    return replace(view, hand=tuple(hand.split()), table=tuple(table.split()), stock=stock)


@pytest.mark.parametrize(
    ("hand", "table", "best", "played", "name"),
    [
        ("5C KH", "2H 3S", "5C:2H+3S", "KH", "sweep"),
        ("2C KH", "2H 3S", "KH", "2C:2H", "guard"),
        ("7C KH", "7H KS QS JS", "7C:7H", "KH:KS", "sevens"),
        ("QC KH", "QD KS JS JH", "QC:QD", "KH:KS", "diamonds"),
        ("JC KH", "4C 5S KS QH QS", "JC:4C+5S", "KH:KS", "cards"),
        ("AC QH JC", "KS KH QS QC", "AC", "QH:QS", "set-up"),
        ("QC JC", "KS KH", "QC", "JC", "leave"),
    ],
)
def test_chkobba(hand, table, best, played, name):
    assert theme(chkobba(hand, table), best, played) == name


def test_holding_a_capture_back_in_the_last_packet_is_play_for_the_last_capture():
    assert theme(chkobba("KC JC", "KS QH QS", stock=0), "JC", "KC:KS") == "last-capture"


@pytest.mark.parametrize(
    ("hand", "trick", "best", "played", "name"),
    [
        ("AH KH", "", "AH", "enough", "call"),
        ("7S 8S AS KC", "QH", "7S", "8S", "seven-trick"),
        ("7S 8S AS KC", "QH 9S", "8S", "7S", "save-seven"),
        ("AS 8S AH KC", "", "AS", "AH", "draw-trumps"),
        ("KC 8C 9D TD", "AH 7H", "KC", "8C", "partner"),
        ("KC 8C 9D TD", "AH", "8C", "KC", "discard"),
        ("AS 8C", "", "8C", "AS", "last-trick"),
        ("KC 8C 9D TD", "", "8C", "9D", "lead"),
        ("KH AH 9D TD", "QH", "AH", "KH", "follow"),
    ],
)
def test_stovkahra_with_spades_as_trumps(hand, trick, best, played, name):
    view = hayya.new_match("stovkahra", seed=1, dealer=3).view(0)
    cards = tuple(trick.split())
    view = replace(view, phase="play", trump_card="TS", hand=tuple(hand.split()), trick=cards)
    assert theme(replace(view, leader=-len(cards) % 4), best, played) == name


@pytest.mark.parametrize(
    ("game", "options"), [("chkobba", {"cut_keep": True}), ("stovkahra", {"matchsticks": 2})]
)
def test_every_pair_of_moves_has_a_theme_and_every_theme_occurs(game, options):
    seen, random = set(), Random(1)
    for seed in range(4):
        match = hayya.new_match(game, seed=seed, **options)
        for _ in range(120):
            if match.to_move is None:
                break
            view = match.view(match.to_move)
            seen |= {theme(view, *pair) for pair in permutations(view.moves[:4], 2)}
            match = match.play(random.choice([it for it in view.moves if it != "enough"]))
    assert seen == set(THEMES[game])
