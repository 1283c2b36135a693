"""The arena's pairing, its arithmetic and its command."""

import json
from collections import Counter
from dataclasses import replace

import pytest
from typer.testing import CliRunner

import hayya
from hayya.bots import NAMES
from hayya.bots.arena.duel import (
    Duel,
    GameResult,
    PairedDecks,
    no_timings,
    play_pair,
    seat_assignment,
)
from hayya.bots.arena.entrants import read_side
from hayya.bots.arena.stats import DuelStats
from hayya.bots.chkobba import baselines as chkobba
from hayya.bots.protocol import Budget
from hayya.bots.stovkahra import baselines as stovkahra
from hayya.cli import app
from hayya.games import GAMES


def duel_of(game, first, second, matches=False, **rules):
    sides = tuple(read_side(text, Budget(iterations=20)) for text in (first, second))
    return Duel(game, GAMES[game].rules(**rules), sides, matches=matches)


def arena(words):
    return CliRunner().invoke(app, ["arena", *words.split()])


def facts(words):
    return json.loads(arena(f"{words} --json").stdout)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("matches", "even"), [(False, 0), (True, 0.5)])
def test_the_luck_of_the_cards_cancels_between_equal_bots(game, matches, even):
    duel = duel_of(game, "greedy", "greedy", matches)
    assert {sum(game.value for game in play_pair(duel, pair)) for pair in range(3)} == {2 * even}


def test_random_loses_to_greedy_by_the_known_margin():
    result = facts("chkobba random greedy --pairs 150 --jobs 1")
    low, high = result["interval"]
    assert low < -1.74 < high < -1


@pytest.mark.slow
@pytest.mark.parametrize("bots", ["random greedy --pairs 60", "ismcts greedy --pairs 4"])
def test_the_result_follows_the_seed_and_not_the_number_of_jobs(bots):
    ways = ["--jobs 1", "--jobs 2", "--jobs 1 --seed 1"]
    one, two, other = (facts(f"stovkahra {bots} --iterations 30 {way}")["interval"] for way in ways)
    assert one == two != other


def test_partners_sit_in_every_seat_equally_often():
    duel = duel_of("stovkahra", "greedy+random", "greedy")
    sat = Counter(
        (seat, seat_assignment(duel, number, team, seat))
        for number in range(4)
        for team in (0, 1)
        for seat in range(4)
    )
    assert {sat[seat, (0, member)] for seat in range(4) for member in (0, 1)} == {2}


@pytest.mark.parametrize("matches", [False, True])
def test_enough_is_offered_in_matches_only(matches, monkeypatch):
    offered = set()

    def spy(view, random, budget):
        offered.add("enough" in view.moves)
        return stovkahra.greedy(view, random, budget)

    monkeypatch.setitem(stovkahra.STRATEGIES, "greedy", spy)
    play_pair(duel_of("stovkahra", "greedy", "random", matches), 0)
    assert offered == {matches}


@pytest.mark.parametrize("name", NAMES)
def test_a_bot_past_a_hundred_plays_on_when_it_is_offered_no_enough(name):
    match = hayya.new_match("stovkahra", seed=3)
    bot = hayya.bot(name, seed=1, iterations=2)
    while match.deal_number == 1 and match.winner is None:
        view = match.view(match.to_move)
        earned = tuple(100 + score for score in view.scores)
        moves = tuple(move for move in view.moves if move != "enough")
        view = replace(view, moves=moves, scores=earned, earlier_scores=(100, 100))
        move = bot.choose(replace(view, first_to_hundred=0))
        assert move in moves
        match = match.play(move)


def test_a_redeal_in_one_half_does_not_shift_its_later_decks():
    def deals(seed, cut):
        game, decks, seen, redeals = GAMES["chkobba"], PairedDecks(seed), {}, 0
        state = game.start(game.rules(cut_keep=True), 1)
        while (state := decks.dealt(state)).deal_number < 3:
            seen.setdefault(state.deal_number, state.stock)
            redeals += state.redeals * (state.deal_number == 1)
            state = state.play(cut if state.phase == "cut" else state.legal_moves()[0])
        return bool(redeals), {**seen, 3: state.stock}

    for seed in range(500):
        (redealt, kept), (also, tabled) = deals(seed, "keep"), deals(seed, "table")
        assert kept == tabled
        if redealt != also:
            return
    pytest.fail("no seed had a redeal in one half only")


@pytest.mark.parametrize(
    ("text", "limited"),
    [
        ("master", "master:seconds=0.05"),
        ("ismcts", "ismcts"),
        ("ismcts:seconds=1", "ismcts:seconds=1.0"),
        ("master:iterations=9", "master:iterations=9"),
        ("greedy", "greedy"),
    ],
)
def test_a_bots_own_limit_overrides_general_seconds_which_ismcts_ignores(text, limited):
    assert str(*read_side(text, Budget(seconds=0.05))) == limited


@pytest.mark.parametrize(
    ("values", "matches", "interval"),
    [
        (range(1, 11), False, (3.334, 7.666)),
        ([1, 3], False, (-10.706, 14.706)),
        ([1] * 10, True, (0.692, 1)),
    ],
)
def test_intervals_agree_with_the_textbook(values, matches, interval):
    duel = duel_of("chkobba", "greedy", "random", matches)
    stats = DuelStats(duel)
    for value in values:
        stats.add((GameResult(value, no_timings(duel), (), ()),) * 2)
    assert stats.interval == pytest.approx(interval, abs=0.001)


def test_ctrl_c_gives_the_result_so_far(monkeypatch):
    calls = iter(range(100))

    def interrupted(view, random, budget):
        if next(calls, None) is None:
            raise KeyboardInterrupt
        return chkobba.greedy(view, random, budget)

    monkeypatch.setitem(chkobba.STRATEGIES, "greedy", interrupted)
    done = arena("chkobba greedy random --jobs 1 --json")
    result = json.loads(done.stdout)
    assert (done.exit_code, result["interrupted"]) == (130, True)
    assert 2 <= result["pairs"] <= 5


def test_an_illegal_move_stops_the_duel(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(chkobba.STRATEGIES, "greedy", lambda *_: "pass")
    assert "greedy played 'pass'" in arena("chkobba greedy random --jobs 1").stderr
    assert hayya.loads((tmp_path / "foul-chkobba-1.json").read_bytes()).to_move == 0


def test_rules_are_read_as_their_types():
    done = arena("chkobba greedy+random random --pairs 1 --rule players=4 --rule cut_keep=true")
    assert "players=4, target=21, margin=1, cut_keep=true" in done.stdout
    assert "one pair gives no interval" in done.stdout


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("poker greedy random", "game must be"),
        ("chkobba gready random", "bot must be one of"),
        ("chkobba master:depth=3 random", "seconds=NUMBER"),
        ("chkobba master:seconds=nan random", "seconds must be"),
        ("chkobba master random --iterations 0", "iterations must be"),
        ("chkobba greedy+random random", "players=4"),
        ("stovkahra greedy+random+greedy random", "NAME+PARTNER"),
        ("chkobba greedy random --rule players", "NAME=VALUE"),
        ("chkobba greedy random --rule jokers=2", "no option 'jokers'"),
    ],
)
def test_a_mistake_is_one_clear_line(words, message):
    done = arena(words)
    assert (done.exit_code, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert message in done.stderr
