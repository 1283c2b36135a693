"""The puzzles that ship. `python -m training.puzzles verify` proves all that is sampled here."""

import gzip
import hashlib
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from random import Random
from statistics import fmean

import pytest

from hayya.club.learning.results import MAX_PUZZLE_NUMBER
from hayya.coach.learning.puzzle import PuzzleMove, PuzzleTurn, state_of
from hayya.coach.learning.themes import THEMES
from hayya.games import GAMES
from hayya.games.stovkahra.tricks import refusals
from training.puzzles import packs
from training.puzzles.information_sets import consistent_states, most_deals
from training.puzzles.lines import greedy_misses, guess_chance
from training.puzzles.mining import mine
from training.puzzles.solver import INFINITE, Solver
from training.puzzles.verifying import check_lines, check_verdicts

each_game = pytest.mark.parametrize("game", GAMES)
STOCK = packs.STOCK_PACKS * packs.PACK_SIZE
# How many have numbers, and a digest of their positions. New puzzles go after them.
NUMBERED = {"chkobba": (1100, "d9c0e1bf7380b536"), "stovkahra": (1174, "ac78eafc564c869b")}


def sample(game, goal, count):
    return Random(1).sample([each for each in packs.read(game) if each.goal == goal], count)


@each_game
def test_the_released_links_lead_to_the_same_position_and_the_same_answer(game):
    released = list(packs.released_positions(game))
    assert len(released) == 120
    for (position, best), puzzle in zip(released, packs.read(game), strict=False):
        assert puzzle.position == position
        assert [each.move for each in puzzle.turn.right] == [best]


@each_game
def test_no_puzzle_changes_its_number(game):
    count, digest = NUMBERED[game]
    text = "\n".join(each.position.deck + each.position.moves for each in packs.read(game)[:count])
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == digest


@pytest.mark.slow
@each_game
def test_every_line_is_legal_and_ends_as_it_claims_and_the_index_agrees(game):
    for puzzle, entry in zip(packs.read(game), packs.read_index(game), strict=True):
        check_lines(game, puzzle)
        assert entry == packs.index_entry(game, puzzle)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "goal", "count"),
    [
        ("chkobba", "lead", 100),
        ("chkobba", "best", 6),
        ("stovkahra", "lead", 15),
        ("stovkahra", "hundred", 6),
        ("stovkahra", "best", 10),
    ],
)
def test_a_sample_is_proven_or_judged_again(game, goal, count):
    for puzzle in sample(game, goal, count):
        check_verdicts(game, puzzle, Random(2))


@each_game
def test_the_checks_refuse_a_wrong_verdict_and_a_wrong_target(game):
    puzzle = packs.read(game)[0]
    right, wrong = puzzle.turn.right[0], puzzle.turn.wrong[0]
    swapped = PuzzleTurn((PuzzleMove(wrong.move),), (right, *puzzle.turn.wrong[1:]))
    with pytest.raises(AssertionError):
        check_verdicts(game, replace(puzzle, turn=swapped), Random(2))
    with pytest.raises(AssertionError):
        check_lines(game, replace(puzzle, target=puzzle.target + 100))


@pytest.mark.slow
@each_game
def test_the_reasons_are_those_that_the_coach_gives(game):
    judged = [each for each in packs.read(game) if each.goal == "best"]
    stale = sum(packs.explained(game, each) != each for each in judged)
    assert not stale, "Run: python -m training.puzzles explain"


def test_a_guesser_s_chance_adds_up_the_lines_and_leaves_out_false_calls():
    a, b, c, call = map(PuzzleMove, ["7C", "8C", "9C", "enough"])
    second = PuzzleTurn((a,), (b, call))
    assert guess_chance(PuzzleTurn((replace(a, next=second), b), (c,))) == Fraction(1, 2)


@each_game
def test_there_are_a_thousand_and_a_blind_guesser_solves_few(game):
    puzzles, index = packs.read(game), packs.read_index(game)
    assert 1000 <= len({each.position.deck for each in puzzles}) == len(puzzles)
    assert len(puzzles) <= MAX_PUZZLE_NUMBER
    chances = [guess_chance(each.turn) for each in puzzles]
    hard = [chance for chance, entry in zip(chances, index, strict=True) if entry[1] == "hard"]
    assert fmean(chances) < 1 / 4
    assert len(hard) >= 75
    assert max(hard) < Fraction(1, 10)
    assert min(Counter(entry[2] for entry in index).values()) >= 150
    assert fmean(not greedy_misses(game, each) for each in puzzles[::10]) < 0.45


@each_game
def test_every_theme_has_puzzles_and_some_in_the_stock(game):
    index = packs.read_index(game)
    counts = Counter(theme for entry in index for theme in entry[3])
    assert set(counts) == {it for entry in index[:STOCK] for it in entry[3]} == set(THEMES[game])
    assert min(counts.values()) >= 15


def test_the_offline_stock_is_small():
    files = [path for path in packs.DATA.iterdir() if not path.name.startswith("more")]
    assert sum(len(gzip.compress(path.read_bytes())) for path in files) < 150_000


def test_the_miner_finds_the_same_puzzles_from_the_same_seed():
    first = next(mine("stovkahra-declarations", 1))
    assert first.position in [it.position for it in packs.read("stovkahra")]
    ending = next(mine("chkobba-endings", 1))
    assert ending == next(mine("chkobba-endings", 1))
    check_lines("chkobba", ending)
    check_verdicts("chkobba", ending, Random(2))


def deals_by_replay(view):
    """Every way to share out the unseen cards under which the deal so far was legal."""
    tricks = [*((each.leader, each.cards) for each in view.tricks), (view.leader, view.trick)]
    plays = [
        ((lead + at) % 4, cards[:at], cards[at])
        for lead, cards in tricks
        for at in range(len(cards))
    ]
    unseen = set(GAMES["stovkahra"].cards) - {card for *_, card in plays} - set(view.hand)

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
    for puzzle in sample("stovkahra", "lead", 40):
        state = state_of("stovkahra", puzzle.position)
        view = state.view(state.to_move)
        deals = {tuple(map(frozenset, deal.hands)) for deal in consistent_states(view)}
        assert deals == deals_by_replay(view)
        assert tuple(map(frozenset, state.hands)) in deals
        assert len(deals) <= most_deals(view)


def test_the_player_may_not_choose_by_a_hidden_card():
    # Spades are trumps. Whichever ace seat 0 leads first wins only if seat 1 must follow.
    start = state_of("stovkahra", packs.read("stovkahra")[0].position)
    start = replace(start, turn=0, leader=0, trick=(), trump_card="7S", declarations=())
    start = replace(start, scores=(0, 0), done=(start.done[0],) * 6)
    deals = [
        replace(start, hands=(("AH", "AD"), (suit, "8S"), ("8C", "9C"), ("TC", "JC")))
        for suit in ("KH", "KD")
    ]

    def sure(deals):
        return Solver(0, "lead")._alpha_beta(deals, -INFINITE, INFINITE, partner_helps=False)

    assert sure(deals) < min(sure([deal]) for deal in deals)
