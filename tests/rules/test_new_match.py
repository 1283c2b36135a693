from collections import Counter
from enum import IntEnum

import pytest

import hayya
from tests.support.decks import chkobba_deck
from tests.support.play import finished

DECK = chkobba_deck()


@pytest.mark.parametrize(
    ("game", "arguments", "words"),
    [
        ("scopa", {}, "game must be chkobba or stovkahra"),
        (None, {}, "game must be"),
        ("chkobba", {"players": 3}, "players must be 2 or 4"),
        ("chkobba", {"players": 2.0}, "players must be 2 or 4"),
        ("chkobba", {"target": 0}, "target must be a whole number from 1 to 101"),
        ("chkobba", {"target": 102}, "target must be"),
        ("chkobba", {"target": "21"}, "target must be"),
        ("chkobba", {"target": True}, "target must be"),
        ("chkobba", {"margin": 3}, "margin must be 1 or 2"),
        ("chkobba", {"cut_keep": 1}, "cut_keep must be"),
        ("chkobba", {"matchsticks": 1}, "no option 'matchsticks'; it has players, target"),
        ("stovkahra", {"matchsticks": -1}, "matchsticks must be a whole number from 0 to 20"),
        ("stovkahra", {"matchsticks": 21}, "matchsticks must be"),
        ("stovkahra", {"combinations": "all"}, "'club' or 'sumice'"),
        ("stovkahra", {"when_void": None}, "'trump' or 'overtrump' or 'free'"),
        ("stovkahra", {"shuffle": True}, "'game' or 'deal'"),
        ("chkobba", {"dealer": 2}, "dealer must be a whole number from 0 to 1"),
        ("stovkahra", {"dealer": -1}, "dealer must be a whole number from 0 to 3"),
        ("chkobba", {"seed": "7"}, "seed must be a whole number"),
        ("chkobba", {"decks": None}, "decks must be a list of decks"),
        ("chkobba", {"decks": DECK}, "deck 1 must be a list of cards"),
        ("chkobba", {"decks": [set(DECK)]}, "deck 1 must be a list of cards"),
        ("chkobba", {"decks": [DECK, DECK[1:]]}, "deck 2 must hold all 40 cards; it lacks 2C"),
        ("chkobba", {"decks": [[*DECK, "2C"]]}, "deck 1, card 41: 2C is there twice"),
        ("chkobba", {"decks": [[7, *DECK]]}, "deck 1, card 1: 7 is not a chkobba card"),
        ("stovkahra", {"decks": [DECK]}, "'2C' is not a stovkahra card"),
    ],
)
def test_a_bad_argument_is_refused_with_what_is_allowed(game, arguments, words):
    with pytest.raises(hayya.BadOption, match=words):
        hayya.new_match(game, **arguments)


@pytest.mark.parametrize(
    ("game", "name", "limit"),
    [("chkobba", "target", 1), ("chkobba", "target", 101), ("stovkahra", "matchsticks", 20)],
)
def test_the_ends_of_a_range_are_allowed(game, name, limit):
    assert getattr(hayya.new_match(game, **{name: limit}).rules, name) == limit


@pytest.mark.parametrize("seat", [-1, 2, True, "0", 1.0])
def test_only_a_seat_at_the_table_has_a_view(seat):
    with pytest.raises(hayya.BadOption, match="seat must be a whole number from 0 to 1"):
        hayya.new_match("chkobba").view(seat)


def test_other_kinds_of_integer_do_for_numbers():
    two = IntEnum("Number", "ONE TWO").TWO
    match = hayya.new_match("stovkahra", seed=two, dealer=two, matchsticks=two)
    assert match.view(two) == hayya.new_match("stovkahra", seed=2, dealer=2, matchsticks=2).view(2)


def test_a_deck_may_be_typed_like_moves():
    typed = [card.replace("K", "10").replace("D", " ♦").lower() for card in DECK]
    matches = [hayya.new_match("chkobba", dealer=0, decks=[deck]) for deck in (typed, DECK)]
    assert hayya.dumps(matches[0]) == hayya.dumps(matches[1])


def test_dealing_goes_on_when_the_given_decks_run_out():
    assert finished(hayya.new_match("chkobba", seed=1, decks=[DECK])).deal_number > 1


@pytest.mark.parametrize("game", ["chkobba", "stovkahra"])
def test_a_seed_repeats_a_match_and_no_seed_never_does(game):
    assert len({hayya.dumps(hayya.new_match(game, seed=7)) for _ in range(3)}) == 1
    assert len({hayya.dumps(hayya.new_match(game, seed=n)) for n in range(-10, 10)}) == 20
    assert len({hayya.dumps(hayya.new_match(game)) for _ in range(20)}) == 20


def test_the_first_dealer_and_the_cards_are_drawn_evenly():
    views = [hayya.new_match("stovkahra", seed=seed).view(None) for seed in range(800)]
    dealers = Counter(view.dealer for view in views)
    trumps = Counter(view.trump_card for view in views)
    assert all(160 < dealers[seat] < 240 for seat in range(4))
    # Chi-squared with 31 degrees of freedom passes 61 once in a thousand tries.
    assert len(trumps) == 32
    assert sum((seen - 25) ** 2 / 25 for seen in trumps.values()) < 61
