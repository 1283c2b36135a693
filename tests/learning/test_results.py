"""A player's results and own puzzles, on each database."""

from dataclasses import replace
from itertools import permutations

import pytest
from sqlalchemy import func, select

import hayya
from hayya.club.learning import service
from hayya.club.learning.results import LearningResult as Result
from hayya.club.players.public_id import profile_id
from hayya.club.players.retention import GUEST_SECONDS
from hayya.club.table import play
from hayya.coach.learning.blunders import blunder_puzzles
from hayya.coach.learning.puzzle import state_of
from hayya.coach.model import JudgedMove, Option, Review
from hayya.games.match import steps
from hayya.store.schema.learning import learning_results, own_puzzles
from tests.support.club import refused
from tests.support.server import refusal

TODAY = 1_800_000_000 // 86_400


def report(club, player, *results):
    return club.run(club.club.learning.report(player, profile_id(player.id), list(results)))


def load(club, player):
    return club.run(club.club.learning.load(player))


def blunder(view, move, **changes):
    """The first other move is the best, and the second is as good."""
    best, *others = [each for each in view.moves if each != move] or [move]
    options = [Option(best, 0, "best", True), Option(move, 2, "blunder", False)]
    options += [Option(each, at, "unclear", at == 0) for at, each in enumerate(others)]
    judged = JudgedMove(1, view.seat, move, best, 2, 0, "blunder", (), 0.5, 2, tuple(options))
    return replace(judged, **changes)


def reviewed(club, count, **changes):
    """A match that was resigned after so many moves, and a review that calls each a blunder."""
    room, guests = club.table("chkobba", ["me", "open"])
    for _ in range(count):
        club.move(room, guests)
    table = club.do(room, guests[0], play.resign)
    moves = [blunder(at.view(at.to_move), move, **changes) for at, move, _ in steps(table.match)]
    return table, guests, Review(tuple(moves), 0.5, (), (0, 0), 0, 0, 0, (50, 50), ())


def test_devices_agree_whatever_the_order_and_however_often_they_send(club):
    sent = [
        [Result("chkobba", "puzzle", "7", 100, 0), Result("chkobba", "lesson", "", 100, 4)],
        [Result("chkobba", "puzzle", "7", 200, 1), Result("chkobba", "lesson", "", 200, 2)],
        [Result("stovkahra", "puzzle", "7", 0, 1), Result("chkobba", "daily", str(TODAY), 5, 1)],
    ]
    for order, player in zip(permutations(sent), club.guests(6), strict=True):
        for batch in (*order, order[0]):
            report(club, player, *batch)
        assert set(load(club, player)[0]) == {*sent[0], *sent[2]}
    # A device learns which try came first.
    assert report(club, player, sent[1][0]) == [sent[0][0]]


def test_a_wrong_clock_loses_no_try_and_invents_no_day(club):
    (player,) = club.guests(1)
    days = [Result("chkobba", "daily", str(day), 5, 1) for day in (3, TODAY + 2)]
    kept = report(club, player, Result("chkobba", "puzzle", "1", 9e9, 1), *days)
    assert kept == load(club, player)[0] == [Result("chkobba", "puzzle", "1", club.clock.now(), 1)]


def test_results_go_only_to_their_owner(club):
    amel, bilel = club.guests(2)
    result = Result("chkobba", "puzzle", "1", 5, 1)
    with refused("other_player"):
        club.run(club.club.learning.report(bilel, profile_id(amel.id), [result]))
    report(club, amel, result)
    assert load(club, bilel) == ([], [])


def test_a_guest_who_has_only_done_puzzles_is_kept_as_a_regular(club):
    solver, idler = club.guests(2)
    report(club, solver, Result("chkobba", "puzzle", "1", 5, 1))
    club.run(club.repos.retention.claim_deleted(club.clock.now() + GUEST_SECONDS + 86_400))
    assert club.run(club.club.accounts.find(idler.id)) is None
    assert len(load(club, solver)[0]) == 1


def test_blunders_become_puzzles_once_and_are_exported_and_deleted(club):
    table, guests, review = reviewed(club, 14)
    for _ in range(2):
        for listener in club.club.reviews.listeners:
            club.run(listener(table, review))
    first, second = (load(club, each)[1] for each in guests)
    assert len(first) == len(second) == 5
    assert not {each.id for each in first} & {each.id for each in second}

    solved, failed = (Result("chkobba", "mistake", first[0].id, at, 20 - at) for at in (19, 20))
    theirs = replace(solved, item=second[0].id)
    assert report(club, guests[0], failed, solved, theirs) == [failed]
    exported = club.run(club.club.personal_data.read_sections(guests[0]))["learning"]
    assert [each["value"] for each in exported["results"]] == [0]
    assert [each["puzzle"] for each in exported["own_puzzles"]] == [it.puzzle for it in first]

    club.run(club.club.retention.delete(guests[0]))
    assert report(club, guests[0], Result("chkobba", "puzzle", "1", 5, 1)) == []
    for stored, left in ((learning_results, 0), (own_puzzles, 5)):
        assert club.run(club.database.scalars(select(func.count()).select_from(stored))) == [left]


@pytest.mark.parametrize("changes", [{"own": False}, {"verdict": "mistake"}])
def test_only_a_player_s_own_blunders_come_back(club, changes):
    table, guests, review = reviewed(club, 4, **changes)
    club.run(club.club.learning.on_reviewed(table, review))
    assert load(club, guests[0]) == ([], [])


def test_a_deal_that_is_withheld_gives_no_puzzle(club):
    table, guests, review = reviewed(club, 4)
    club.run(club.club.learning.on_reviewed(replace(table, withheld=True), review))
    assert load(club, guests[0]) == ([], [])


def test_the_oldest_own_puzzles_make_way_with_their_results(club):
    table, (player, _), _ = reviewed(club, 1)

    def add(*numbers):
        made = [service.StoredPuzzle(f"{n:012}", "chkobba", table.id, n, {}) for n in numbers]
        club.run(club.repos.learning.add_puzzles(player.id, made))

    add(*range(service.MAX_OWN_PUZZLES))
    assert report(club, player, Result("chkobba", "mistake", "0" * 12, 5, 1))
    add(100)
    results, puzzles = load(club, player)
    assert results == []
    assert [each.created for each in puzzles] == [*range(1, service.MAX_OWN_PUZZLES), 100]


@pytest.mark.parametrize(
    ("game", "options"),
    [("chkobba", {"cut_keep": True, "players": 4}), ("stovkahra", {"matchsticks": 3})],
)
def test_an_own_puzzle_shows_what_its_player_saw_in_any_deal_and_phase(game, options):
    match, greedy = hayya.new_match(game, seed=3, **options), hayya.bot("greedy", seed=0)
    while match.to_move is not None and len(match.moves) < 160:
        match = match.play(greedy.choose(match.view(match.to_move)))
    views = [before.view(before.to_move) for before, _, _ in steps(match)]
    judged = dict(enumerate(map(blunder, views, match.moves)))
    assert views[-1].deal_number > 2
    for at, puzzle in blunder_puzzles(match, judged).items():
        seen, shown = views[at].to_dict(), state_of(game, puzzle.position).view(views[at].seat)
        differing = {name for name, value in shown.to_dict().items() if value != seen[name]}
        assert differing <= {"deal_number", "game_number", "last_sheet", "redeals"}
        assert puzzle.turn.wrong[0].move == match.moves[at]
        assert len(puzzle.turn.right) == max(1, min(2, len(shown.moves) - 1))


def test_the_routes(server):
    visitor, guest, path = server.spectator().http, server.guest().http, "/api/me/learning"
    assert visitor.get(path).json() == {"owner": None, "results": [], "own_puzzles": []}
    owner = guest.get(path).json()["owner"]
    result = {"game": "chkobba", "kind": "puzzle", "item": "12", "at": 0, "value": 1}
    body = {"owner": owner, "results": [result]}
    assert refusal(visitor.post(path, json=body)) == (401, "no_token")
    for bad in [{"game": "bridge"}, {"item": "012"}, {"item": "3001"}, {"kind": "x"}, {"at": -1}]:
        answer = guest.post(path, json=body | {"results": [result, result | bad]})
        assert refusal(answer) == (422, "bad_request")
    assert guest.get(path).json()["results"] == []
    assert guest.post(path, json=body).json() == {"results": [result]}
    assert guest.get(path).json()["results"] == [result]
