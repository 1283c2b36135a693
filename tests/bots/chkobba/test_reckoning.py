"""Reckoning against the readable rules, and the notes that a search keeps."""

from itertools import combinations
from math import comb
from random import Random
from statistics import fmean

import numpy as np
import pytest

import hayya
from hayya.bots.chkobba import engine, sampling
from hayya.bots.chkobba.foresight import foresight, foretell
from hayya.bots.chkobba.instinct import mind_for, weigh_moves
from hayya.bots.chkobba.knowledge import bits, know, numbered
from hayya.bots.chkobba.notes import GLANCED, RECKONED, key_of, new_notes
from hayya.bots.chkobba.reckoning import reckon
from hayya.games.chkobba.rules import PLAYS
from hayya.games.match import deals_of

pytestmark = pytest.mark.slow


def after_random(plays, seed, players):
    match, random = hayya.new_match("chkobba", seed=seed, players=players), Random(seed)
    for _ in range(plays):
        match = match.play(random.choice(match.view(match.to_move).moves))
    return match


def every_deal(match, seat):
    """The matches that this seat cannot tell apart, one for each way that the hands may lie."""
    deck, players = deals_of(match)[0].deck, match.rules.players
    hands = [match.view(other).hand for other in range(players) if other != seat]
    hidden = [card for hand in hands for card in hand]
    orders = [[]]
    for hand in hands:
        orders = [
            [*order, *cards]
            for order in orders
            for cards in combinations([card for card in hidden if card not in order], len(hand))
        ]
    for order in orders:
        swapped = dict(zip(hidden, order, strict=True))
        decks = [[swapped.get(card, card) for card in deck]]
        twin = hayya.new_match("chkobba", dealer=match.first_dealer, decks=decks, players=players)
        for move in match.moves:
            twin = twin.play(move)
        yield twin


def minimax(match, team):
    if len(match.moves) == PLAYS:
        return match.scores[team] - match.scores[1 - team]
    choose = max if match.to_move % 2 == team else min
    return choose(minimax(match.play(move), team) for move in match.view(match.to_move).moves)


def reckoned(match, move):
    view = match.view(match.to_move)
    known, number = know(view), numbered(view.choices[view.moves.index(move)])
    at, hand = engine.after(known.at, number), known.hand ^ 1 << (number >> 40)
    return reckon(at, hand, known.players, mind_for(known.players), new_notes())


@pytest.mark.parametrize("plays", range(27, PLAYS))
def test_reckoning_for_four_is_the_mean_of_minimax_over_every_deal(plays):
    for seed in range(1 if plays < 29 else 6):
        match = after_random(plays, seed, 4)
        seat, move = match.to_move, match.view(match.to_move).moves[-1]
        leads = [minimax(twin.play(move), seat % 2) for twin in every_deal(match, seat)]
        assert reckoned(match, move) == pytest.approx(fmean(leads))


@pytest.mark.parametrize("plays", [26, 27, 28, 29])
def test_reckoning_for_two_foretells_the_best_play_without_leaning_to_a_side(plays):
    leads, guesses = [], []
    for seed in range(40):
        match = after_random(plays, seed, 2)
        seat, move = match.to_move, match.view(match.to_move).moves[0]
        guesses.append(reckoned(match, move))
        match, expert = match.play(move), hayya.bot("expert", seed=seed)
        while len(match.moves) < 30:
            match = match.play(expert.choose(match.view(match.to_move)))
        leads.append(minimax(match, seat))
    misses = np.subtract(leads, guesses)
    assert abs(misses.mean()) < 0.5
    assert misses.std() < 0.6 * np.std(leads)


def test_a_key_tells_apart_all_that_counts_and_nothing_else():
    def key(table="2C 7H", hand="5C", pile="AC 3D", question=GLANCED, reading=0, **changes):
        piles = {"pile": bits(pile.split()), "other_pile": bits(["KC", "QC"])}
        at = engine.opening(bits(table.split()))._replace(**piles | changes)
        return key_of(at, bits(hand.split()), reading, question)

    assert key() == key(table="2S 7C") == key(hand="5H") == key(pile="AH 3D")
    others = [
        key(),
        key(table="2D 7H"),
        key(hand="5D"),
        key(hand="4C"),
        key(pile="AC 3C"),
        key(pile="AC KC", other_pile=bits(["3D", "QC"])),
        key(chkobbas=1),
        key(other_chkobbas=1),
        key(last_capturer=1),
        key(reading=1),
        key(question=RECKONED),
    ]
    assert len(set(others)) == len(others)


@pytest.mark.parametrize("players", [2, 4])
def test_notes_shared_by_many_positions_change_no_choice(players):
    mind, sights = mind_for(players), [foresight(players, seat)[1] for seat in range(players)]
    for seed in range(60):
        match = after_random(seed % 24, seed, players)
        known = know(match.view(match.to_move))
        found = weigh_moves(mind, known.at, known.hand, known.reading, players, np.False_)
        worths, sight = mind.worths[:found], sights[known.at.plays % players]
        for _ in range(2):
            assert foretell(sight, known.at, known.hand, known.reading) == found
            assert worths[sight.mind.worths[:found].argmax()] == pytest.approx(worths.max())


def test_reading_the_past_stops_reckoning_when_its_work_is_used_up():
    match = after_random(25, 0, 2)
    known, written = know(match.view(match.to_move)), []
    for most in (200, 10**9):
        hindsight = foresight(2, 25)[0]._replace(most_notes=most)
        guesses = sampling.guess(known, hindsight)
        assert guesses.sizes[0] == 2 * comb(8, 2)
        written.append(hindsight.notes.written[0])
    assert 200 <= written[0] < written[1] / 2
