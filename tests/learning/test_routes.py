"""The routes for lessons and puzzles, as a visitor without a name."""

import json
from datetime import UTC, datetime

import pytest

from hayya.coach.learning import COURSES, puzzles
from tests.support.server import refusal


@pytest.fixture
def http(server):
    return server.spectator().http


@pytest.mark.parametrize("game", COURSES)
def test_a_lesson_is_served_and_judged(http, game):
    steps = http.get(f"/api/lessons/{game}").json()["steps"]
    for sent, step in zip(steps, COURSES[game].steps, strict=True):
        turn = {"moves": step.right.split()}
        result = http.post(f"/api/lessons/{game}/{sent['name']}", json=turn).json()
        assert result["verdict"] == "right"
        assert {view["seat"] for view in result["views"]} == {sent["view"]["to_move"]}


@pytest.mark.parametrize("game", COURSES)
def test_a_puzzle_shows_the_view_and_judges_each_move(http, game):
    puzzle, url = puzzles.stored(game)[49], f"/api/puzzles/{game}/50"
    sent = http.get(url).json()
    assert sent["view"] == json.loads(json.dumps(puzzle.view().to_dict()))
    for other in sent["others"]:
        hand = set(puzzle.state().hands[other["seat"]])
        assert set(other["holds"]) <= hand <= {*other["holds"], *other["may_hold"]}
        assert not {card[1] for card in hand} & set(other["voids"])
    moves = sent["view"]["moves"]
    assert [m for m in moves if http.post(url, json={"move": m}).json()["right"]] == [puzzle.best]


def test_the_daily_puzzle_is_that_of_the_day_in_utc(http):
    before = datetime.now(UTC).date()
    sets = http.get("/api/puzzles").json()["sets"]
    days = (before, datetime.now(UTC).date())
    assert [each["game"] for each in sets] == list(COURSES)
    for each in sets:
        assert each["daily"] in {puzzles.daily(each["game"], day) for day in days}


@pytest.mark.parametrize(
    ("path", "body", "expected"),
    [
        ("lessons/bridge/match", {"moves": ["5C"]}, (404, "not_found")),
        ("lessons/chkobba/nothing", {"moves": ["5C"]}, (404, "not_found")),
        ("lessons/chkobba/match", {"moves": []}, (422, "bad_request")),
        ("lessons/chkobba/match", {"moves": ["KD"]}, (422, "not_in_hand")),
        ("lessons/chkobba/match", {"moves": ["2H", "AC"]}, (422, "not_a_move")),
        ("lessons/stovkahra/declare", {"moves": ["declare:3A"]}, (422, "not_a_move")),
        ("puzzles/chkobba/0", {"move": "5C"}, (404, "not_found")),
        ("puzzles/chkobba/9999", {"move": "5C"}, (404, "not_found")),
        ("puzzles/stovkahra/1", {"move": "enough"}, (422, "not_a_move")),
    ],
)
def test_bad_requests_are_refused(http, path, body, expected):
    assert refusal(http.post(f"/api/{path}", json=body)) == expected
