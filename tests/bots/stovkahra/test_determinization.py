"""Sampled deals vary, fit every fact, and are uniform."""

from collections import Counter
from dataclasses import replace
from itertools import permutations
from random import Random

import numpy as np
import pytest

from hayya.bots.rng import new_rng
from hayya.bots.stovkahra.determinization import determinize, new_sampler
from hayya.bots.stovkahra.engine import ACES, WHEN_VOID
from hayya.bots.stovkahra.information_state import card_index, from_view
from hayya.games.stovkahra.rules import CARDS, StovkahraRules
from hayya.games.stovkahra.state import StovkahraState
from tests.support.play import play, stovkahra

pytestmark = pytest.mark.slow
every_rule = pytest.mark.parametrize("when_void", WHEN_VOID)


def samples(view, count, undeclared_weight=1.0):
    sampler = new_sampler(from_view(view), undeclared_weight)
    rng = new_rng(Random(0))
    hands = np.zeros(4, np.int64)
    for _ in range(count):
        determinize(sampler, hands, rng)
        yield tuple(hands.tolist())


def played(seed, when_void, cards):
    """A deal in which someone declares: as it was dealt, its moves, and after so many cards."""
    random = Random(seed)
    while True:
        state = StovkahraState(StovkahraRules(when_void=when_void), dealer=3)
        start = state = state.deal(tuple(random.sample(CARDS, 32)))
        moves = []
        while state.phase == "declare" or 4 * len(state.done) + len(state.trick) < cards:
            choices = state.legal_moves()[:-1]
            moves.append(choices[0] if state.phase == "declare" else random.choice(choices))
            state = state.play(moves[-1])
        if state.declarations:
            return start, moves, state


def named(start, sample):
    places = {card: card_index(card, start.trump_card) for card in CARDS}
    return tuple(tuple(card for card in CARDS if hand >> places[card] & 1) for hand in sample)


def fits(start, moves, hands):
    """By the reference rules, the same moves could have been made with these hands."""
    if not set(start.open_cards) <= set(hands[0]) or start.trump_card not in hands[3]:
        return False
    state = replace(start, hands=hands)
    for move in moves:
        if move not in state.legal_moves():
            return False
        state = state.play(move)
    return True


@every_rule
@pytest.mark.parametrize("cards", [0, 6, 13])
def test_samples_vary_hold_each_card_once_and_fit_every_fact(when_void, cards):
    start, moves, state = played(cards, when_void, cards)
    drawn = set(samples(state.view(state.turn), 1000))
    assert len(drawn) > 100
    for hands in (named(start, sample) for sample in drawn):
        assert sorted(sum(hands, ())) == sorted(CARDS)
        assert [len(hand) for hand in hands] == [8] * 4
        assert set(hands[state.turn]) == set(start.hands[state.turn])
        assert fits(start, moves, hands)


@every_rule
@pytest.mark.parametrize("seed", range(8))
def test_every_deal_that_fits_is_equally_likely(when_void, seed):
    start, moves, state = played(seed, when_void, 24)
    others = [seat for seat in range(4) if seat != state.turn]
    possible = set()
    for cards in permutations(card for seat in others for card in state.hands[seat]):
        hands = [set(hand) for hand in start.hands]
        for place, seat in enumerate(others):
            hands[seat] = hands[seat] - set(state.hands[seat]) | set(cards[place::3])
        possible.add(tuple(tuple(card for card in CARDS if card in hand) for hand in hands))
    possible = {hands for hands in possible if fits(start, moves, hands)}
    drawn = Counter(samples(state.view(state.turn), 400 * len(possible)))
    assert {named(start, sample) for sample in drawn} == possible
    assert all(310 < times < 490 for times in drawn.values())


def aces_of_first_player(view, undeclared_weight=1.0):
    return Counter(
        (hands[0] & ACES).bit_count() for hands in samples(view, 2000, undeclared_weight)
    )


def test_a_declared_three_is_exactly_three():
    match = play(stovkahra("AC AD AH 7C 8C 9C 8D 9D", "7D 7H 8H 9H 8S 9S TC TD"), "declare:3A pass")
    assert set(aces_of_first_player(match.view(1))) == {3}


def test_a_pass_makes_a_combination_unlikely_but_not_impossible():
    match = stovkahra("AC AD 8C 7C 9C 8D 9D JC", "7D 7H 8H 9H 8S 9S TC TD")
    uniform = aces_of_first_player(play(match, "pass").view(1))[3]
    assert 0 < aces_of_first_player(play(match, "pass").view(1), 0.03)[3] < uniform / 10
    # A seat that has not passed yet may still hold a combination.
    assert aces_of_first_player(match.view(1), 0.03)[3] > uniform * 0.8
