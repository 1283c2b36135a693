from functools import cache

import pytest

import hayya
from hayya.games.chkobba.count import Play, count, match_winner
from hayya.games.chkobba.rules import CARDS, ChkobbaRules, captures
from tests.support.play import chkobba, play, positions
from tests.support.reference import value


@pytest.mark.parametrize(
    ("table", "card", "takes"),
    [
        ("2H 5H", "7S", "2H+5H"),
        ("7D 7C 3H 4H", "7S", "7C 7D"),
        ("AH 3H 4H 5H 7H", "5S", "5H"),
        ("AH 3H 4H 5H 7H", "6S", "AH+5H"),
        ("AH 3H 4H 5H 7H", "QS", "AH+7H 3H+5H AH+3H+4H"),
        ("AH 3H 4H 5H 7H", "JS", "4H+5H AH+3H+5H"),
        ("AH 3H 4H 5H 7H", "2S", ""),
        ("QH 2H JH AH", "KS", "2H+QH AH+JH"),
        ("AC AD AH AS 2C 2D 2H", "KS", "AC+AD+AH+AS+2C+2D+2H"),
        ("", "KS", ""),
    ],
)
def test_a_card_takes_one_equal_card_or_else_one_set_that_adds_up(table, card, takes):
    found = ["+".join(each) for each in captures(card, tuple(table.split()))]
    assert sorted(found) == sorted(takes.split())


def test_of_two_equal_cards_the_one_not_chosen_stays():
    match = chkobba("7S KC KD", "QC QD QH", "7D 7C 3H 4H")
    assert match.play("7S:7C").view(None).table == ("7D", "3H", "4H")
    assert match.play("7S:7D").view(None).table == ("7C", "3H", "4H")


def test_a_king_takes_all_of_ace_two_three_four_for_a_chkobba():
    view = chkobba("KS KC KD", "QC QD QH", "AH 2H 3H 4H").play("KS").view(None)
    assert view.table == ()
    assert (view.tally.cards, view.tally.chkobbas) == ((5, 0), (1, 0))
    assert view.scores == (0, 0)


def test_a_card_that_can_take_must_but_another_may_be_laid_instead():
    match = chkobba("7S 2S KD", "QC QD QH", "3H 4H 5H JH")
    assert match.legal_moves() == ["2S", "7S:3H+4H", "KD"]
    assert match.play("2S").view(None).table == ("3H", "4H", "5H", "JH", "2S")


def test_partners_sit_opposite_and_share_a_pile():
    match = chkobba("KS 2C 2D", "QS 3C 3D", "JS 4C 4D", "5S 6C 6D", "KH QH JH 7H", players=4)
    assert play(match, "KS QS JS").view(None).tally.cards == (4, 2)


def test_clearing_the_table_on_play_6_is_a_chkobba():
    match = chkobba("KS JS 5C", "QS 7S 5D", "KH QH JH 7H")
    view = play(match, "KS QS JS 7S 5C 5D").view(None)
    assert [each.chkobba for each in view.plays] == [False, False, False, True, False, True]
    assert view.tally.chkobbas == (0, 2)


def test_clearing_the_table_on_play_36_is_no_chkobba():
    # After four captures, seat 1 takes each card that seat 0 lays.
    pairs = [(rank + "C", rank + "D") for rank in "A234567QJK"]
    pairs += [(rank + "H", rank + "S") for rank in "A23456"]
    turns = [("KS", "QS"), ("JS", "7S"), *pairs]
    packets = [turns[at : at + 3] for at in range(0, 18, 3)]
    cards = [turn[seat] for packet in packets for seat in (0, 1) for turn in packet]
    match = chkobba(*cards[:6], "KH QH JH 7H", *cards[6:])
    sheet = play(match, " ".join(card for turn in turns for card in turn)).view(None).last_sheet
    assert sheet.last_play == Play(1, "6S", ("6H",), chkobba=False)
    assert (sheet.tally.chkobbas, sheet.leftovers) == ((0, 16), ())
    assert sheet.points == (0, 20)


def test_the_table_can_hold_twelve_cards():
    match = chkobba("QS 6S 4S", "7S 5S 3S", "KC KD JC JD", "2S AC AD", "AS")
    assert len(play(match, "QS 7S 6S 5S 4S 3S 2S AS").view(None).table) == 12


def counted(pile, *, leftovers="", chkobbas=0):
    """The sheet when team 0 has taken this pile, last of all, and team 1 the rest."""
    pile, leftovers = pile.split(), tuple(leftovers.split())
    rest = [card for card in CARDS if card not in (*pile, *leftovers)]
    plays = [Play(1, rest[0], tuple(rest[1:]), False)]
    for _ in range(chkobbas):
        plays.append(Play(0, pile.pop(), (pile.pop(),), True))
    return count(1, (*plays, Play(0, pile[0], tuple(pile[1:]), False)), leftovers, (0, 0))


# Half of everything, the seven of diamonds with it.
HALF = "AD 2D 3D 6D 7D 7C 6C AC 2C 3C 4C 5C QC JC KC AH 2H 3H 4H 5H"


def test_23_cards_six_diamonds_three_sevens_with_the_hayya_and_two_chkobbas_score_6():
    assert counted(f"{HALF} 4D 7H KH", chkobbas=2).points == (6, 0)


@pytest.mark.parametrize(
    ("pile", "karta", "dinari", "barmila", "points"),
    [
        (HALF, None, None, None, (1, 0)),
        (f"{HALF} KH", 0, None, None, (2, 0)),
        (HALF.replace("5H", ""), 1, None, None, (1, 1)),
        (HALF.replace("5H", "5D"), None, 0, None, (2, 0)),
        (HALF.replace("AD", "AS"), None, 1, None, (1, 1)),
        (HALF.replace("5H", "7H").replace("6C", "KS"), None, None, 0, (2, 0)),
        (HALF.replace("7C", "6H"), None, None, 1, (1, 1)),
        (HALF.replace("5H", "6H"), None, None, 0, (2, 0)),
        (HALF.replace("6C", "KS"), None, None, 1, (1, 1)),
        (HALF.replace("7D", "KD").replace("5H", "7H"), None, None, None, (0, 1)),
    ],
)
def test_each_category_goes_to_the_majority_and_a_tie_to_nobody(
    pile, karta, dinari, barmila, points
):
    sheet = counted(pile)
    assert (sheet.karta, sheet.dinari, sheet.barmila) == (karta, dinari, barmila)
    assert sheet.points == points


def test_leftovers_go_to_the_last_capturer_count_in_every_category_and_are_no_chkobba():
    sheet = counted(HALF.replace("7D", ""), leftovers="7D 7H KD")
    assert (sheet.leftovers_to, sheet.tally.chkobbas, sheet.points) == (0, (0, 0), (4, 0))


@cache
def some_matches():
    return [list(positions(hayya.new_match("chkobba", seed=n, target=11), n)) for n in range(5)]


def test_the_leftovers_add_up_to_an_even_number():
    sheets = {each.view(None).last_sheet for match in some_matches() for each in match[36::36]}
    assert {sum(map(value, sheet.leftovers)) % 2 for sheet in sheets} == {0}


def test_the_match_is_checked_only_after_a_whole_hand():
    assert {len(match[-1].moves) % 36 for match in some_matches()} == {0}
    match = chkobba("KS KC KD", "QC QD QH", "AH 2H 3H 4H", target=1).play("KS")
    assert match.winner is None


@pytest.mark.parametrize(
    ("scores", "options", "winner"),
    [
        ((20, 3), {}, None),
        ((21, 20), {}, 0),
        ((21, 21), {}, None),
        ((22, 23), {}, 1),
        ((23, 22), {"margin": 2}, None),
        ((21, 20), {"margin": 2}, None),
        ((19, 21), {"margin": 2}, 1),
        ((11, 4), {"target": 11}, 0),
        ((30, 4), {"target": 31}, None),
    ],
)
def test_a_team_wins_at_the_target_with_the_margin(scores, options, winner):
    assert match_winner(ChkobbaRules(**options), scores) == winner
