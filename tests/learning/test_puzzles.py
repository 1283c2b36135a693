"""Every stored puzzle is proven again from its view."""

from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from itertools import combinations

import pytest

import hayya
from hayya.coach.learning import COURSES, puzzles
from hayya.coach.learning.proof import Search, prove
from hayya.games.stovkahra.tricks import refusals

each_game = pytest.mark.parametrize("game", COURSES)


@pytest.mark.slow
@each_game
def test_each_puzzle_has_one_provable_best_move_and_the_stated_grade(game):
    course = COURSES[game]
    for puzzle in puzzles.stored(game):
        view = puzzle.view()
        proof = prove(course, view)
        assert proof.best == puzzle.best
        assert set(proof.leads) == set(view.moves)
        assert puzzles.grade(course, puzzle.state()) == puzzle.grade


@pytest.mark.slow
@each_game
def test_played_out_the_best_move_keeps_its_promise_and_no_other_passes_its_bound(game):
    for puzzle in puzzles.stored(game)[::6]:
        view = puzzle.view()
        for move in view.moves:
            solution = puzzles.answer(puzzle, move)
            lead = solution.points[view.seat % 2] - solution.points[1 - view.seat % 2]
            assert solution.right == (move == puzzle.best)
            assert (
                lead >= solution.sure if solution.right else lead <= solution.lead < solution.sure
            )


def deals_by_replay(view):
    """Every way to share out the unseen cards under which the deal so far was legal."""
    tricks = [*((each.leader, each.cards) for each in view.tricks), (view.leader, view.trick)]
    plays = [
        ((lead + at) % 4, cards[:at], cards[at])
        for lead, cards in tricks
        for at in range(len(cards))
    ]
    unseen = set(COURSES["stovkahra"].game.cards) - {card for *_, card in plays} - set(view.hand)

    def fits(seat, hand):
        hand = list(hand)
        for who, trick, card in reversed(plays):
            if who == seat:
                hand.append(card)
                if card in refusals(tuple(hand), trick, view.trump_card[1], "trump"):
                    return False
        ranks = Counter(card[0] for card in hand)
        shown = {0: view.open_cards, 3: [view.trump_card]}.get(seat, [])
        said = [made for made in view.declarations if made.seat == seat]
        return set(shown) <= set(hand) and all(ranks[made.rank] == made.count for made in said)

    def share(seat, rest):
        if seat == 4:
            return [()]
        own = seat == view.seat
        hands = [view.hand] if own else combinations(rest, view.hand_sizes[seat])
        return [
            (frozenset(hand), *others)
            for hand in hands
            if fits(seat, hand)
            for others in share(seat + 1, rest - set(hand))
        ]

    return set(share(0, unseen))


@pytest.mark.slow
def test_stovkahra_proofs_cover_exactly_the_deals_that_fit_the_view():
    for puzzle in puzzles.stored("stovkahra"):
        view = puzzle.view()
        deals = {
            tuple(map(frozenset, deal.hands)) for deal in puzzle.course.consistent_states(view)
        }
        assert deals == deals_by_replay(view)
        assert tuple(map(frozenset, puzzle.state().hands)) in deals


def test_the_player_may_not_choose_by_a_hidden_card():
    # Spades are trumps. Whichever ace seat 0 leads first wins only if seat 1 must follow.
    puzzle = puzzles.stored("stovkahra")[0]
    start = replace(puzzle.state(), turn=0, leader=0, trick=(), trump_card="7S", declarations=())
    start = replace(start, scores=(0, 0), done=(start.done[0],) * 6)
    deals = [
        replace(start, hands=(("AH", "AD"), (suit, "8S"), ("8C", "9C"), ("TC", "JC")))
        for suit in ("KH", "KD")
    ]
    search = Search(puzzle.course, 0)
    assert search.guaranteed_lead(deals) < min(search.guaranteed_lead([deal]) for deal in deals)


@each_game
def test_the_puzzles_are_many_varied_and_mostly_not_the_obvious_move(game):
    every = puzzles.stored(game)
    assert len({each.deck for each in every}) == len(every) >= 100
    assert min(Counter(each.grade for each in every).values()) >= 30
    assert len({each.theme for each in every}) >= 4
    greedy = hayya.bot("greedy", seed=0)
    assert sum(greedy.choose(each.view()) == each.best for each in every) < len(every) / 5


@each_game
def test_the_daily_puzzle_goes_through_them_all(game):
    count = len(puzzles.stored(game))
    days = [date(2027, 1, 1) + timedelta(days) for days in range(count)]
    assert sorted(puzzles.daily(game, day) for day in days) == list(range(1, count + 1))
