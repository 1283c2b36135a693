"""Reaching 100, calling "enough", and the matchsticks."""

import json
from dataclasses import replace

import pytest

import hayya
from tests.support.play import play, refusal, stovkahra

# A suit for each seat; the dealer's spades are trumps and take every trick.
SUITS = [" ".join(rank + suit for rank in "789TJQKA") for suit in "CDHS"]
# Each team declares 40 or 20 in turn.
FOURS = ("AC AD AH AS 8C 8D 8H 8S", "TC TD TH TS 9C 9D 9H 9S")


def standing(scores=(0, 0), held=(0, 0), hands=SUITS, **options):
    """The start of a deal, with these points and matchsticks from earlier ones."""
    match = stovkahra(*hands, **options)
    state = replace(match._state, scores=scores, earlier_scores=scores, matchsticks=held)
    return replace(match, _state=state)


def play_out(match):
    """Without declaring or calling, each seat plays its lowest legal card."""
    while match.deal_number == 1 and (phase := match.view(None).phase) in ("declare", "play"):
        match = match.play("pass" if phase == "declare" else match.legal_moves()[0])
    return match


def test_points_are_credited_to_players_and_carry_to_the_next_deal():
    view = play_out(standing((30, 0), hands=[*SUITS[:3], "AS KS QS JS TS 9S 8S 7S"])).view(None)
    assert view.last_sheet.points == (0, 130)
    assert [seat.total for seat in view.last_sheet.seats] == [0, 0, 0, 130]
    assert view.scores == (30, 130)


def test_the_deal_goes_to_the_team_with_more_points_in_it_and_the_first_player_deals_next():
    match = play(standing((90, 0)), "pass pass pass pass 7C 7D 7H 8S 7S 8C 8D 8H")
    view = play_out(match).view(None)
    assert (view.last_sheet.points, view.last_sheet.deal_winner) == ((0, 88), 1)
    assert (view.scores, view.winner, view.dealer, view.to_move) == ((90, 88), None, 0, 1)


@pytest.mark.parametrize(
    ("scores", "winner", "matchsticks"),
    [
        ((100, 49), 0, (2, 0)),
        ((100, 50), 0, (1, 0)),
        ((101, 120), 0, (1, 0)),
        ((99, 0), 1, (0, 2)),
        ((99, 120), 1, (0, 2)),
    ],
)
def test_a_true_call_wins_the_game_and_a_false_one_loses_it(scores, winner, matchsticks):
    match = standing(scores).play("enough")
    assert (match.winner, match.matchsticks, match.to_move) == (winner, matchsticks, None)


def test_a_call_counts_this_deals_declarations_for_both_teams():
    match = play(standing((60, 30), hands=FOURS), "declare:4A pass declare:4T pass enough")
    assert (match.winner, match.scores, match.matchsticks) == (0, (100, 50), (1, 0))


def test_a_call_wins_even_if_the_others_passed_100_earlier():
    match = play(standing((60, 80), hands=FOURS), "declare:4A pass declare:4T enough")
    assert match.winner == 1


def test_a_call_counts_finished_tricks_but_not_the_one_on_the_table():
    match = play(standing((0, 94)), "pass pass pass pass AC AD AH")
    assert match.play("enough").winner == 0
    assert play(match, "8S enough").winner == 1


def test_without_a_call_the_game_ends_only_after_the_deal():
    match = play(standing((0, 94)), "pass pass pass pass AC AD AH 8S")
    assert (match.scores, match.winner) == ((0, 112), None)
    assert (play_out(match).winner, play_out(match).matchsticks) == (1, (0, 2))


def test_if_both_teams_reach_100_without_a_call_the_first_to_get_there_wins():
    match = play_out(standing((60, 99), hands=FOURS).play("declare:4A"))
    assert match.scores[1] > match.scores[0] >= 100
    assert (match.winner, match.matchsticks) == (0, (1, 0))


@pytest.mark.parametrize(("scores", "chooser"), [((100, 0), 0), ((0, 0), 1)])
def test_the_winners_first_seat_after_the_dealer_settles_even_if_it_can_only_add(scores, chooser):
    match = play(standing(scores, matchsticks=10), "pass pass enough")
    assert (match.to_move, match.legal_moves(), match.matchsticks) == (chooser, ["add"], (0, 0))


def test_the_winners_add_to_their_matchsticks_or_subtract_from_the_opponents():
    match = standing((100, 0), held=(3, 2), matchsticks=10).play("enough")
    assert match.play("add").matchsticks == (5, 2)
    assert match.play("subtract").matchsticks == (3, 0)


def test_subtracting_needs_the_opponents_to_hold_the_whole_amount():
    two = standing((100, 49), held=(0, 1), matchsticks=10).play("enough")
    one = standing((100, 50), held=(0, 1), matchsticks=10).play("enough")
    assert refusal(two, "subtract").code == "cannot_subtract"
    assert one.legal_moves() == ["add", "subtract"]


@pytest.mark.parametrize(("held", "winner"), [(7, None), (8, 0), (9, 0)])
def test_the_first_team_to_hold_enough_matchsticks_wins_the_series(held, winner):
    assert play(standing((100, 0), (held, 9), matchsticks=10), "enough add").winner == winner


def test_a_new_game_starts_at_nil_with_the_next_dealer_and_a_new_shuffle():
    match = play_out(standing((0, 50), matchsticks=10)).play("add")
    view = match.view(None)
    assert (view.scores, view.dealer, view.game_number) == ((0, 0), 0, 2)
    assert view.first_to_hundred is None
    at_once = play(standing(matchsticks=10), "enough add")
    decks = [json.loads(hayya.dumps(each))["decks"][1] for each in (match, at_once)]
    assert decks[0] == decks[1], "the new deck owes nothing to the tricks before it"
