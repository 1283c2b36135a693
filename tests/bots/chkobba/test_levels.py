"""The levels' determinizations, inference and choices."""

from collections import Counter
from random import Random
from statistics import fmean

import numba
import numpy as np
import pytest

import hayya
from hayya.bots import LEVELS
from hayya.bots.chkobba import engine
from hayya.bots.chkobba.baselines import gain
from hayya.bots.chkobba.exact_endgame import LEADS, solve
from hayya.bots.chkobba.information_state import from_view, to_bitboard
from hayya.bots.chkobba.search import determinization, match_equity
from hayya.bots.chkobba.search.rollout_policy import new_policies
from hayya.bots.rng import new_rng
from hayya.games.chkobba.rules import ChkobbaRules
from hayya.games.match import deals_of
from tests.support.decks import chkobba_deck

pytestmark = pytest.mark.slow


def after_greedy(plays, seed=0, **options):
    match, bot = hayya.new_match("chkobba", seed=seed, **options), hayya.bot("greedy", seed=seed)
    for _ in range(plays):
        match = match.play(bot.choose(match.view(match.to_move)))
    return match


def dealt(*top, **options):
    return hayya.new_match("chkobba", dealer=1, decks=[chkobba_deck(*top)], **options)


def with_other_hidden_cards(match, random):
    """A match that its mover cannot tell from this one."""
    view, deck = match.view(match.to_move), list(deals_of(match)[-1].deck)
    seen = {*view.hand, *view.opening, view.cut_card, *(play.card for play in view.plays)}
    hidden = [card for card in deck if card not in seen]
    random.shuffle(hidden)
    decks = [deal.deck for deal in deals_of(match)[:-1]]
    decks.append([card if card in seen else hidden.pop() for card in deck])
    options = {"players": match.rules.players, "cut_keep": match.rules.cut_keep}
    twin = hayya.new_match("chkobba", dealer=match.first_dealer, decks=decks, **options)
    for move in match.moves:
        twin = twin.play(move)
    return twin


@pytest.mark.parametrize("name", [*LEVELS, "ismcts"])
@pytest.mark.parametrize("players", [2, 4])
def test_the_move_does_not_depend_on_hidden_cards_in_any_phase(name, players):
    match = hayya.new_match("chkobba", seed=3, players=players, cut_keep=True)
    while match.deal_number == 1:
        twin = with_other_hidden_cards(match, Random(len(match.moves)))
        views = [each.view(each.to_move) for each in (match, twin)]
        (move,) = {hayya.bot(name, seed=5, iterations=200).choose(view) for view in views}
        match = match.play(move)


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize(("players", "plays"), [(2, 7), (2, 16), (4, 6), (4, 29)])
def test_samples_vary_hold_each_card_once_and_fit_the_view(weighted, players, plays):
    match = after_greedy(plays, players=players)
    view = match.view(match.to_move)
    info, rng = from_view(view), new_rng(Random(1))
    posterior = determinization.infer_hands(info, new_policies(players, plays)[0])
    first = (view.dealer + 1) % players
    hands, pack, samples = np.zeros(players, np.int64), np.zeros(40, np.int64), set()
    for _ in range(1000):
        if weighted:
            determinization.determinize_weighted(info, posterior, hands, pack, rng)
        else:
            assert determinization.determinize_uniform(info, hands, pack, rng) == view.stock
        held = np.roll(hands, first).tolist()
        assert [hand.bit_count() for hand in held] == list(view.hand_sizes)
        assert held[view.seat] == to_bitboard(view.hand)
        assert sum(held).bit_count() == sum(view.hand_sizes)
        assert sum(held) & ~(info.unseen | info.hand) == 0
        samples.add(tuple(held))
    assert len(samples) >= 15


def test_every_order_of_the_stock_is_equally_likely():
    @numba.njit
    def next_cards(info, hands, pack, rng):
        return [
            engine.draw(pack, determinization.determinize_uniform(info, hands, pack, rng), 1, rng)
            for _ in range(9000)
        ]

    match = after_greedy(24)
    info = from_view(match.view(match.to_move))
    scratch = np.zeros(2, np.int64), np.zeros(40, np.int64), new_rng(Random(1))
    drawn = Counter(next_cards(info, *scratch))
    assert len(drawn) == 9
    assert all(900 < times < 1100 for times in drawn.values())


def test_a_player_who_left_the_hayya_lying_is_thought_to_hold_no_seven():
    match = dealt("KC 2C 2H", "QH JH 6H", "7D 4S 5S QS").play("KC")
    info, rng = from_view(match.view(1)), new_rng(Random(1))
    posterior = determinization.infer_hands(info, new_policies(2, 1)[0])
    hands, pack, sevens = np.zeros(2, np.int64), np.zeros(40, np.int64), 0
    for _ in range(2000):
        determinization.determinize_weighted(info, posterior, hands, pack, rng)
        sevens += bool(hands[0] & engine.SEVENS)
    # Uniform sampling would give 18%. It stays possible, since people make mistakes.
    assert 0 < sevens / 2000 < 0.05


def test_a_player_who_always_takes_the_most_is_inferred_to_be_greedy():
    def greedy_probability(name):
        total = 0
        for seed in range(40):
            match, bot = hayya.new_match("chkobba", seed=seed), hayya.bot(name, seed=seed)
            for _ in range(30):
                match = match.play(bot.choose(match.view(match.to_move)))
            posterior = determinization.infer_hands(
                from_view(match.view(match.to_move)), new_policies(2, 30)[0]
            )
            total += determinization.greedy_probability(posterior, 1)
        return total / 40

    # Both start at a half. Expert often makes the greedy move too, so it is told apart more slowly.
    assert greedy_probability("greedy") > 0.85
    assert greedy_probability("expert") < 0.25


@pytest.mark.parametrize("name", ["casual", "expert", "master"])
def test_the_hayya_is_taken_in_place_of_a_plain_seven(name):
    view = dealt("7S 2C KH", "QH JH 6H", "7D 7C 4S JS").view(0)
    assert hayya.bot(name, seed=1, iterations=500).choose(view) == "7S:7D"


def test_master_keeps_the_hayya_when_it_is_cut():
    view = dealt("7D", cut_keep=True).view(0)
    assert hayya.bot("master", seed=1, iterations=500).choose(view) == "keep"


@pytest.mark.parametrize("seed", range(8))
def test_the_last_packet_for_two_is_solved_exactly(seed):
    match = after_greedy(30 + seed % 2, seed)
    seat = match.to_move

    def best(match, greedy):
        if match.deal_number == 2:
            return match.scores[seat] - match.scores[1 - seat]
        choices = match.view(match.to_move).choices
        choose = max if match.to_move == seat else fmean if greedy else min
        if choose is fmean:
            choices = [each for each in choices if gain(each) == max(map(gain, choices))]
        return choose(best(match.play(each.move), greedy) for each in choices)

    info, sign = from_view(match.view(seat)), 1 if len(match.moves) % 2 == 0 else -1
    skilled, greedy = (
        sign * solve(info.position, info.hand, info.unseen, style, LEADS)
        for style in (0, 2 if sign > 0 else 1)
    )
    assert skilled == best(match, False)
    assert greedy == pytest.approx(best(match, True))


def test_near_the_target_points_are_worth_the_match_that_they_win_or_lose():
    probabilities = match_equity.equity_after_hand(ChkobbaRules(), (20, 18))
    assert (probabilities[1, 2], probabilities[1, 4], probabilities[3, 4]) == (1, 0, 1)
    assert 0.4 < probabilities[1, 3] < 0.6
    assert 0.5 < match_equity.equity_after_hand(ChkobbaRules(margin=2), (20, 18))[1, 2] < 1
    assert match_equity.equity_after_hand(ChkobbaRules(margin=2), (300, 299))[2, 1] == 1


def test_a_beginner_takes_an_equal_card_and_sometimes_misses_a_long_sum():
    greedy = dealt("5C 2C KH", "QH JH 6H", "5S QC QS JS").view(0)
    long = dealt("KC QC JH", "QH JS 6H", "AC 2S 3S 4S").view(0)
    choices = [
        [hayya.bot("beginner", seed=n).choose(view) for n in range(50)] for view in (greedy, long)
    ]
    assert set(choices[0]) == {"5C:5S"}
    assert 5 < choices[1].count("KC:AC+2S+3S+4S") < 45
