"""The pack, the deal, the gathering and the declarations."""

import json
from collections import Counter

import pytest

import hayya
from hayya.games.shuffle import Pack, Shuffler
from hayya.games.stovkahra.rules import CARDS
from tests.support.play import play, stovkahra

TRICKS = tuple(CARDS[at : at + 4] for at in range(0, 32, 4))


def test_the_club_plays_one_game_with_its_own_table_and_any_trump():
    assert hayya.new_match("stovkahra").view(None).to_dict()["rules"] == {
        "matchsticks": 0,
        "combinations": "club",
        "when_void": "trump",
        "shuffle": "game",
    }


def test_the_pack_has_32_cards():
    assert sorted(CARDS) == sorted(rank + suit for rank in "AKQJT987" for suit in "CDHS")


@pytest.mark.parametrize("dealer", range(4))
def test_cards_go_out_in_packets_of_3_2_3_from_the_seat_after_the_dealer(dealer):
    match = hayya.new_match("stovkahra", dealer=dealer, decks=[CARDS])
    hands = [match.view((dealer + 1 + place) % 4).hand for place in range(4)]
    assert [[CARDS.index(card) for card in hand] for hand in hands] == [
        [0, 1, 2, 12, 13, 20, 21, 22],
        [3, 4, 5, 14, 15, 23, 24, 25],
        [6, 7, 8, 16, 17, 26, 27, 28],
        [9, 10, 11, 18, 19, 29, 30, 31],
    ]
    assert match.to_move == (dealer + 1) % 4


@pytest.mark.parametrize("seat", [0, 1, 2, 3, None])
def test_the_first_three_cards_and_the_bottom_card_are_public(seat):
    view = hayya.new_match("stovkahra", decks=[CARDS]).view(seat)
    assert (view.open_cards, view.trump_card) == (CARDS[:3], CARDS[-1])


def cuts(deck, tricks):
    """The numbers of cards, up to three, to move to the bottom so that each trick lies together."""
    wanted = set(map(frozenset, tricks))
    turned = [deck[cut:] + deck[:cut] for cut in range(4)]
    return [
        cut
        for cut, cards in enumerate(turned)
        if {frozenset(cards[at : at + 4]) for at in range(0, 32, 4)} == wanted
    ]


def second_deck(seed, **options):
    """The tricks of a first deal, and the deck after it."""
    match = play(hayya.new_match("stovkahra", seed=seed, **options), "pass " * 4)
    for _ in range(32):
        match = match.play(match.legal_moves()[0])
    assert match.deal_number == 2
    tricks = [match.moves[at : at + 4] for at in range(4, 36, 4)]
    return json.loads(hayya.dumps(match))["decks"][1], tricks


@pytest.mark.parametrize("seed", [0, 2, 3])
def test_later_deals_are_gathered_and_cut_with_each_trick_together(seed):
    assert cuts(*second_deck(seed))


def test_shuffle_deal_shuffles_every_time():
    assert not cuts(*second_deck(0, shuffle="deal"))


def test_the_order_of_the_tricks_the_order_within_them_and_the_cut_are_all_random():
    decks = [Shuffler(b"key").deck(number, Pack(CARDS, TRICKS)) for number in range(600)]
    offsets = Counter(cut for deck in decks for cut in cuts(deck, TRICKS))
    assert offsets.total() == 600
    assert min(offsets[cut] for cut in range(4)) > 100
    assert {deck[-1] for deck in decks} == set(CARDS)
    after_the_seven = {deck[(deck.index("7C") + 1) % 32] for deck in decks}
    assert after_the_seven == set(CARDS) - {"7C"}


def test_the_cut_leaves_at_least_one_card_on_each_side(monkeypatch):
    monkeypatch.setattr(
        "hayya.games.shuffle.RandomStream.shuffled", lambda self, items: list(items)
    )
    tops = {Shuffler(b"key").deck(number, Pack(CARDS, TRICKS))[0] for number in range(400)}
    assert tops == set(CARDS[1:])


def test_every_seat_has_a_turn_to_declare_even_with_nothing():
    match = hayya.new_match("stovkahra", dealer=1, decks=[CARDS])
    for seat in (2, 3, 0, 1):
        assert (match.to_move, match.view(None).phase) == (seat, "declare")
        match = match.play("pass")
    assert (match.to_move, match.view(None).phase, match.scores) == (2, "play", (0, 0))


@pytest.mark.parametrize(
    ("table", "rank", "four", "three"),
    [
        ("club", "A", 40, 30),
        ("club", "T", 20, 12),
        ("club", "7", 10, 6),
        ("sumice", "A", 40, 30),
        ("sumice", "T", 20, 10),
        ("sumice", "7", 20, 10),
        *[(table, rank, 12, 6) for table in ("club", "sumice") for rank in "KQJ"],
    ],
)
def test_a_declaration_scores_at_once_by_the_table(table, rank, four, three):
    hand = f"8C 8D 9C 9D {rank}C {rank}D {rank}H"
    with_four = stovkahra(f"{hand} {rank}S", combinations=table)
    with_three = stovkahra(f"{hand} 8S", combinations=table)
    assert with_four.legal_moves() == [f"declare:4{rank}", "pass", "enough"]
    assert with_four.play(f"declare:4{rank}").scores == (four, 0)
    assert with_three.play(f"declare:3{rank}").scores == (three, 0)


def test_nines_and_eights_make_no_combination():
    assert stovkahra("9C 9D 9H 9S 8C 8D 8H 8S").legal_moves() == ["pass", "enough"]


def test_both_teams_score_all_that_they_declare_and_nothing_else():
    match = stovkahra("AC AD AH AS KC KD KH KS", "TC TD TH 7C 7D 7H 8C 8D")
    match = play(match, "declare:4K declare:4A pass declare:37 pass pass pass")
    assert match.scores == (52, 6)


def test_a_declaration_names_no_suits():
    view = stovkahra("8C 8D 9C 9D 9H AC AD AS").play("declare:3A").view(1).to_dict()
    assert view["declarations"] == [{"seat": 0, "count": 3, "rank": "A", "points": 30}]
