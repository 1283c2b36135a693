from collections import Counter
from itertools import combinations

import pytest

import hayya
from hayya.games.chkobba.rules import CARDS, must_redeal
from tests.support.decks import chkobba_deck
from tests.support.play import chkobba, play, positions

HANDS = "AC 2C 3C AD 2D 3D"
DECK = chkobba_deck(HANDS, "4H 5H 6H 7H")
THROWN_IN = chkobba_deck(HANDS, "KC KD KH 5S")


def stacked(*decks, **options):
    return hayya.new_match("chkobba", dealer=1, decks=decks, **options)


def test_the_club_plays_two_handed_to_21_without_the_cut_card():
    rules = hayya.new_match("chkobba").view(None).to_dict()["rules"]
    assert rules == {"players": 2, "target": 21, "margin": 1, "cut_keep": False}


def test_the_pack_has_forty_cards():
    assert sorted(CARDS) == sorted(rank + suit for rank in "A234567QJK" for suit in "CDHS")


@pytest.mark.parametrize(("players", "dealer"), [(2, 0), (2, 1), (4, 0), (4, 1), (4, 2), (4, 3)])
def test_the_seat_after_the_dealer_gets_three_cards_first_and_plays_first(players, dealer):
    deck = chkobba_deck()
    match = hayya.new_match("chkobba", players=players, dealer=dealer, decks=[deck])
    order = [(dealer + 1 + place) % players for place in range(players)]
    assert [card for seat in order for card in match.view(seat).hand] == deck[: 3 * players]
    assert list(match.view(None).table) == deck[3 * players : 3 * players + 4]
    assert [each.to_move for each in list(positions(match))[:players]] == order


@pytest.mark.parametrize(("players", "packets"), [(2, 6), (4, 3)])
def test_empty_hands_get_three_more_until_36_cards_are_played(players, packets):
    hand = [each for each in positions(chkobba(players=players)) if each.deal_number == 1]
    assert len(hand) == 36
    fresh = [each for each in hand if set(each.view(None).hand_sizes) == {3}]
    assert len(fresh) == packets
    dealt = [card for each in fresh[1:] for seat in range(players) for card in each.view(seat).hand]
    assert dealt == chkobba_deck()[3 * players + 4 :]


def test_the_table_stays_when_a_packet_is_dealt():
    match = play(chkobba("7C 6C 5C 7D 6D 5D", "KC KD QC QD"), "7C 7D 6C 6D 5C 5D")
    assert match.view(None).table == ("KC", "KD", "QC", "QD")
    assert match.view(None).hand_sizes == (3, 3)


def test_the_first_player_deals_the_next_hand_from_a_new_shuffle():
    match = hayya.new_match("chkobba", players=4, dealer=3, seed=1)
    views = {each.deal_number: each.view(None) for each in positions(match)}
    assert [views[number].dealer for number in range(1, 6)] == [3, 0, 1, 2, 3]
    assert len({view.opening for view in views.values()}) == len(views)


@pytest.mark.parametrize("table", ["KC KD KH 5S", "5S KC KD KH", "4C 4D 4H 4S"])
def test_three_of_a_value_on_the_table_are_dealt_again_by_the_same_dealer(table):
    view = stacked(chkobba_deck(HANDS, table), DECK).view(None)
    assert view.table == ("4H", "5H", "6H", "7H")
    assert (view.dealer, view.deal_number, view.redeals) == (1, 1, 1)


def test_two_pairs_on_the_table_stand():
    assert chkobba(HANDS, "KC KD 5H 5S").view(None).table == ("KC", "KD", "5H", "5S")


def test_1_59_percent_of_deals_are_thrown_in():
    tables = Counter(map(must_redeal, combinations(CARDS, 4)))
    assert round(100 * tables[True] / tables.total(), 2) == 1.59


def test_only_the_first_player_sees_the_cut_card():
    match = stacked(DECK, cut_keep=True)
    assert (match.to_move, match.legal_moves()) == (0, ["keep", "table"])
    assert [match.view(seat).cut_card for seat in (0, 1, None)] == ["AC", None, None]


def test_a_kept_cut_card_is_the_first_of_three_and_stays_private():
    match = stacked(DECK, cut_keep=True).play("keep")
    assert (match.to_move, match.view(0).hand) == (0, ("AC", "2C", "3C"))
    assert match.view(1).table == ("4H", "5H", "6H", "7H")
    assert match.view(1).cut_card is None


def test_a_tabled_cut_card_lies_open_with_three_dealt_after_the_hands():
    match = stacked(DECK, cut_keep=True).play("table")
    assert (match.to_move, match.view(0).hand) == (0, ("2C", "3C", "AD"))
    assert match.view(1).hand == ("2D", "3D", "4H")
    assert match.view(None).table == ("AC", "5H", "6H", "7H")


def test_a_redeal_repeats_the_choice_of_the_cut_card():
    match = stacked(THROWN_IN, chkobba_deck("7D"), cut_keep=True).play("keep")
    assert (match.to_move, match.legal_moves()) == (0, ["keep", "table"])
    assert match.view(0).cut_card == "7D"


def test_a_tabled_cut_card_counts_towards_a_redeal():
    match = stacked(chkobba_deck("KS", HANDS, "KC KD 5S"), DECK, cut_keep=True)
    assert match.play("table").view(None).redeals == 1
    assert match.play("keep").view(None).redeals == 0
