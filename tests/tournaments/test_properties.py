"""Seeded whole tournaments of every format and size, with withdrawals and corrections."""

from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import combinations
from random import Random

import msgspec
import pytest

from hayya.club.core.errors import Conflict, Invalid
from hayya.club.core.player import Player
from hayya.club.tournaments import entrants, pairing, results, rounds
from hayya.club.tournaments.model import Match, Round, Tournament
from hayya.club.tournaments.standings import standings

ORGANISER = Player("o", "Organiser")


def new(format, size, planned=None, playoff=None):
    fixed = {"id": "t", "created": 0, "updated": 0, "name": "Cup", "game": "chkobba", "options": {}}
    unset = dict.fromkeys(("deals", "turn_seconds", "grace_seconds"))
    tournament = Tournament(
        **fixed,
        **unset,
        format=format,
        planned_rounds=planned,
        playoff=playoff,
        secret="00",
        organisers=[],
    )
    tournament.organisers.append(tournament.add_person(ORGANISER))
    entrants.add_listed(tournament, 0, "by", [["Same name"]] * size, None)
    return tournament


def next_round(tournament):
    rounds.open_round(tournament, rounds.pair(tournament), rounds.Moment(0, 0), None, None)
    return tournament.rounds[-1].matches


def report(tournament, match, scores):
    results.report(tournament, 0, ORGANISER, match.id, scores, None)


def avoidable(history):
    """By brute force: whether some pairing has no repeat and no second bye."""

    @cache
    def solvable(left):
        if len(left) % 2:
            return any(not history.byes[one] and solvable(left - {one}) for one in left)
        first = min(left, default=None)
        return not left or any(
            not history.met[frozenset((first, other))] and solvable(left - {first, other})
            for other in left - {first}
        )

    return solvable(frozenset(entrant for entrant, _ in history.ranked))


def play(tournament, random, disturbed):
    while rounds.status(tournament) != "finished" and len(tournament.active()) > 1:
        before, main = rounds.history(tournament), rounds.next_stage(tournament) == "main"
        matches = next_round(tournament)
        seated = [each for match in matches for each in match.entrants]
        assert len(seated) == len(set(seated))
        if main:
            assert set(seated) == {each.id for each in tournament.active()}
            repeated = any(
                before.met[frozenset(each.entrants)]
                or (len(each.entrants) == 1 and before.byes[each.entrants[0]])
                for each in matches
            )
            if tournament.format == "swiss":
                assert not (repeated and avoidable(before))
        if disturbed and random.random() < 0.3:
            entrants.withdraw(tournament, 0, ORGANISER, random.choice(seated))
        for match in (each for each in matches if not each.outcome):
            with pytest.raises(Conflict, match="without a result"):
                rounds.require_pairable(tournament)
            while not match.outcome:
                with suppress(Invalid):
                    report(tournament, match, (random.randrange(4), random.randrange(4)))
        if disturbed:
            with suppress(Conflict, Invalid):
                old = random.choice(random.choice(tournament.rounds).matches)
                report(tournament, old, (random.randrange(4), random.randrange(4)))
            if random.random() < 0.2 and len(tournament.rounds) < 4:
                with suppress(Conflict):
                    entrants.add_listed(tournament, 0, "by", [["Late"]], None)
        assert len(tournament.rounds) < 60
    return [match for each in tournament.rounds for match in each.matches]


@pytest.mark.parametrize("disturbed", [False, True])
@pytest.mark.parametrize("size", [*range(2, 14), 33, 256])
def test_a_swiss_avoids_repeats_and_its_standings_add_up(size, disturbed):
    tournament = new("swiss", size, planned=min(size, 9))
    matches = play(tournament, Random(size), disturbed)
    lines = standings(tournament)
    points = Counter()
    for match in matches:
        points.update({match.winner: 1} if match.winner else dict.fromkeys(match.entrants, 0.5))
    for line in lines:
        opponents = [
            one
            for each in matches
            if line.entrant in each.entrants
            for one in each.entrants
            if one != line.entrant
        ]
        assert (line.points, line.buchholz) == (
            points[line.entrant],
            sum(map(points.__getitem__, opponents)),
        )
    keys = [(line.points, line.buchholz, line.difference) for line in lines]
    assert keys == sorted(keys, reverse=True)
    assert [line.rank for line in lines] == [keys.index(each) + 1 for each in keys]
    assert sum(line.difference for line in lines) == 0


@pytest.mark.parametrize("disturbed", [False, True])
@pytest.mark.parametrize("size", [*range(2, 14), 31])
def test_in_a_round_robin_everyone_meets_once(size, disturbed):
    tournament = new("round_robin", size)
    matches = play(tournament, Random(size), disturbed)
    met = Counter(frozenset(each.entrants) for each in matches if len(each.entrants) == 2)
    assert set(met.values()) == {1}
    assert all(met[frozenset((a.id, b.id))] for a, b in combinations(tournament.active(), 2))
    assert disturbed or len(tournament.rounds) == size - 1 + size % 2


@pytest.mark.parametrize("disturbed", [False, True])
@pytest.mark.parametrize("size", [*range(2, 18), 100, 256])
@pytest.mark.parametrize("format", ["knockout", "swiss"])
def test_a_knockout_or_a_playoff_has_one_winner_and_no_loser_plays_on(format, size, disturbed):
    tournament = new(format, size, *([1, 6] if format == "swiss" else []))
    play(tournament, Random(size), disturbed)
    out = set()
    for match in (match for each in tournament.rounds if each.knockout for match in each.matches):
        assert match.winner
        assert out.isdisjoint(match.entrants)
        out |= set(match.entrants) - {match.winner}
    if not disturbed:
        assert len(out) == (size if format == "knockout" else min(size, 6)) - 1
        first, second, *_ = standings(tournament)
        assert (first.entrant, first.rank, second.rank) == (match.winner, 1, 2)
        assert second.entrant in match.entrants


def test_the_best_seeds_get_the_byes_and_meet_last():
    assert pairing.bracket(list("123456")) == [("1",), ("4", "5"), ("2",), ("3", "6")]


def test_a_swiss_begins_with_the_top_half_against_the_bottom_half():
    history = pairing.History([(name, 0) for name in "1234567"], Counter(), Counter())
    assert pairing.swiss(history) == [("1", "4"), ("2", "5"), ("3", "6"), ("7",)]


def test_the_stored_names_of_version_1():
    """A change here needs a new version, and an upgrade from this one."""

    def names(kind):
        inner = [
            name for each in getattr(kind, "fields", ()) for name in (each.name, *names(each.type))
        ]
        return inner + (names(kind.item_type) if hasattr(kind, "item_type") else [])

    assert " ".join(names(msgspec.inspect.type_info(Tournament))) == (
        "version id revision created updated name game options format planned_rounds playoff deals"
        " turn_seconds grace_seconds secret organisers entrants id people number listed"
        " real_cards withdrawn code entropy"
        " rounds knockout starts ends matches id number entrants slot tables"
        " deals stopped paused reports entrant scores winner outcome scores winner entropy revealed"
        " pars ended claims person place log at by act round number entrants people scores before"
        " jobs kind subject at lag keys people blocked"
    )


def test_duplicate_breaks_no_tie_by_the_cards_that_were_dealt():
    tournament = new("duplicate", 4)
    sides = [each.id for each in tournament.entrants]

    def order(*deals):
        matches = [
            Match(str(n), n, sides[2 * n : 2 * n + 2], deals=[deal], outcome="played", scores=deal)
            for n, deal in enumerate(deals)
        ]
        tournament.rounds = [Round(False, 0, None, matches, revealed=1)]
        lines = {line.entrant: line for line in standings(tournament)}
        return [(lines[each].rank, lines[each].difference) for each in sides]

    assert order((5, 0), (5, 0)) == [(1, 0)] * 4
    assert order((5, 0), (3, 2)) == [(1, 2), (3, -2), (3, -2), (1, 2)]
