import pytest

import hayya
from hayya.games.stovkahra.tricks import finish, refusals
from tests.support.play import play, stovkahra


@pytest.mark.parametrize(
    ("trick", "hand", "when_void", "legal"),
    [
        ("", "AH 8H 7S", "trump", "AH 8H 7S"),
        ("KH", "AH 8H 7S", "trump", "AH"),
        ("KH", "AH 8H 7S", "free", "AH"),
        ("KH", "QH 8H 7S", "trump", "QH 8H"),
        ("9H", "JH TH 8H", "trump", "JH TH"),
        ("KH 8S", "AH 8H", "trump", "AH 8H"),
        ("9C KC TC", "AC QC", "trump", "AC"),
        ("9S", "TS 7S AD", "trump", "TS"),
        ("KH TS", "JS 7S AD", "trump", "JS 7S"),
        ("KH TS", "JS 7S AD", "overtrump", "JS"),
        ("KH TS", "JS 7S AD", "free", "JS 7S AD"),
        ("KH TS", "7S AD", "trump", "7S"),
        ("KH TS", "7S AD", "overtrump", "7S"),
        ("AH 7H", "JS 7S AD", "overtrump", "JS 7S"),
        ("KH TS", "7C AD", "overtrump", "7C AD"),
    ],
)
def test_follow_and_beat_or_else_trump_or_else_play_any_card(trick, hand, when_void, legal):
    refused = refusals(tuple(hand.split()), tuple(trick.split()), "S", when_void)
    assert [card for card in hand.split() if card not in refused] == legal.split()


@pytest.mark.parametrize(
    ("number", "cards", "winner", "points"),
    [
        (2, "KH AH QH JH", 1, 18),
        (2, "TH 9H JH 8H", 2, 3),
        (2, "8H AC AD 7H", 0, 12),
        (2, "AH 8S KH 9S", 3, 11),
        (1, "8C 9C TC 8S", 3, 0),
        (1, "8C 9C TC 7S", 3, 52),
        (1, "7C 9D TD AH", 0, 58),
        (2, "8C 9C TC 7S", 3, 10),
        (7, "7C 9D TD 8H", 0, 10),
        (7, "7C 7S 8S 7H", 2, 0),
        (8, "8C 9C TC 7S", 3, 26),
        (8, "8C 9C TC 8S", 3, 6),
    ],
)
def test_the_best_trump_or_card_of_the_suit_led_wins_the_points_and_bonus(
    number, cards, winner, points
):
    trick = finish(number, 0, tuple(cards.split()), "S")
    assert (trick.winner, trick.card_points + trick.bonus) == (winner, points)


def test_the_winner_of_a_trick_scores_at_once_and_leads_next():
    match = play(stovkahra("KH", "AH", "8H", "9H 7S"), "pass pass pass pass KH AH 8H")
    assert match.scores == (0, 0)
    match = match.play("9H")
    assert (match.scores, match.to_move) == ((0, 11), 1)


def test_a_deal_without_declarations_or_winning_sevens_totals_78():
    totals = []
    for seed in range(10):
        match = play(hayya.new_match("stovkahra", seed=seed), "pass " * 4)
        for _ in range(31):
            match = match.play(match.legal_moves()[0])
        tricks, view = match.view(None).tricks, match.play(match.legal_moves()[0]).view(None)
        if not any(trick.by_seven for trick in (*tricks, view.last_sheet.last_trick)):
            totals.append(sum(view.scores))
    assert set(totals) == {78}
