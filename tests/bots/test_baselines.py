"""The baselines' play is fixed: strength is measured against it."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

import hayya
from hayya.bots.chkobba.baselines import card_weight
from tests.support.play import chkobba, play, positions, stovkahra
from tests.support.twins import twin

both = pytest.mark.parametrize("name", ["random", "greedy"])


def choices(name, view):
    """Every move that the bot makes here, over many seeds."""
    return {hayya.bot(name, seed=seed).choose(view) for seed in range(30)}


@both
def test_a_baseline_declares_everything_and_then_passes(name):
    match, bot = stovkahra("AC AD AH 7C 7D 7H 7S 8C"), hayya.bot(name, seed=0)
    while match.to_move == 0:
        match = match.play(bot.choose(match.view(0)))
    assert sorted(match.moves) == ["declare:3A", "declare:47", "pass"]


@both
@pytest.mark.parametrize("moves", ["pass", "pass pass pass pass AS"])
def test_a_baseline_calls_enough_exactly_when_it_is_true(name, moves):
    view = play(stovkahra("AS"), moves).view(1)
    assert choices(name, replace(view, scores=(120, 100))) == {"enough"}
    assert "enough" not in choices(name, replace(view, scores=(120, 99)))


@both
def test_a_baseline_adds_its_matchsticks(name):
    match = play(stovkahra(matchsticks=10), "enough add enough")
    assert match.legal_moves() == ["add", "subtract"]
    assert choices(name, match.view(match.to_move)) == {"add"}


@both
@pytest.mark.parametrize(
    ("card", "move"), [("7C", "keep"), ("2D", "keep"), ("6H", "table"), ("KS", "table")]
)
def test_a_baseline_keeps_a_cut_seven_or_diamond(name, card, move):
    assert choices(name, chkobba(card, cut_keep=True).view(0)) == {move}


@pytest.mark.parametrize(
    "match", [chkobba("QS 2S KS", "AC AD AS", "AH 3H 5H 7H"), play(stovkahra(), "pass " * 4)]
)
def test_random_is_uniform_over_the_legal_card_moves(match):
    moves = set(match.legal_moves()) - {"enough"}
    bot, view = hayya.bot("random", seed=0), match.view(0)
    counts = Counter(bot.choose(view) for _ in range(500 * len(moves)))
    assert set(counts) == moves
    assert all(425 < count < 575 for count in counts.values())


def test_greedy_values_diamonds_sevens_sixes_and_the_hayya():
    values = {"KS": 1, "2D": 3, "7C": 5, "6H": 2, "6D": 4, "7D": 17}
    assert {card: card_weight(card) for card in values} == values


@pytest.mark.parametrize(
    ("hand", "table", "moves"),
    [
        ("7S KS 2S", "7D 7C KH QH", "7S:7D"),
        ("KD QS 2S", "KH QH JH JC", "KD:KH"),
        ("KS 5S 2S", "KH 5H JH JC", "KS:KH 5S:5H"),
        ("7D 6S 2D", "KH KC QH JH", "6S"),
        ("7D 2S 3S", "KH KC QH JH", "2S 3S"),
        # Five plain cards and a chkobba are worth 17; the hayya and three plain cards, 20.
        ("KS 7D JS", "AH 2H 3H 4H", "7D:AH+2H+4H"),
        ("KS 7C JS", "AH 2H 3H 4H", "KS:AH+2H+3H+4H"),
    ],
)
def test_greedy_plays_chkobbas_best_move_with_ties_at_random(hand, table, moves):
    assert choices("greedy", chkobba(hand, "AC AD AS", table).view(0)) == set(moves.split())


@pytest.mark.parametrize(
    ("trick", "legal", "move"),
    [
        ("", "AS KH 9C", "KH"),
        ("", "7S QS TS", "QS"),
        ("9H", "AH TH QH", "TH"),
        ("AH", "KS 8S", "8S"),
        ("AH TS", "KS JS 7S", "JS"),
        ("9H 8H", "AH TH", "TH"),
        ("AH 8H", "KH 9H", "KH"),
        ("8H AH 9H", "KC 7D", "KC"),
        ("8H AH", "KH 9H", "9H"),
        ("AH", "KC 7D", "7D"),
        ("8H AH 7S", "KH 9H", "9H"),
    ],
)
def test_greedy_leads_high_wins_cheaply_and_feeds_only_its_partner(trick, legal, move):
    view = play(stovkahra("", "", "", "9S"), "pass " * 4).view(0)
    view = replace(view, trick=tuple(trick.split()), moves=(*legal.split(), "enough"))
    assert choices("greedy", view) == {move}


@pytest.mark.parametrize(
    ("game", "options", "phases"),
    [
        ("chkobba", {"players": 4, "target": 1, "cut_keep": True}, {"cut", "play"}),
        ("stovkahra", {"matchsticks": 1}, {"declare", "play", "settle"}),
    ],
)
def test_the_same_view_and_seed_give_the_same_move_whatever_the_hidden_cards(game, options, phases):
    running = list(positions(hayya.new_match(game, seed=4, **options)))[:-1]
    tried = [*running[::6], running[-1]]
    assert {match.view(None).phase for match in tried} == phases
    for match in tried:
        views = [
            each.view(match.to_move) for each in (match, twin(match, match.to_move, Random(0)))
        ]
        for name in ("random", "greedy"):
            one, other = (hayya.bot(name, seed=5).choose(view) for view in views)
            assert one == other
            assert one in match.legal_moves()


@both
def test_a_baseline_takes_only_a_view_on_its_turn(name):
    with pytest.raises(hayya.IllegalMove, match="not this seat's turn"):
        hayya.bot(name).choose(chkobba().view(1))
    with pytest.raises(TypeError, match="chooses from a view"):
        hayya.bot(name).choose(chkobba())
