"""The routes for lessons, as a visitor without a name."""

import pytest

from hayya.coach.learning import COURSES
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


@pytest.mark.parametrize(
    ("path", "body", "expected"),
    [
        ("lessons/bridge/match", {"moves": ["5C"]}, (404, "not_found")),
        ("lessons/chkobba/nothing", {"moves": ["5C"]}, (404, "not_found")),
        ("lessons/chkobba/match", {"moves": []}, (422, "bad_request")),
        ("lessons/chkobba/match", {"moves": ["KD"]}, (422, "not_in_hand")),
        ("lessons/chkobba/match", {"moves": ["2H", "AC"]}, (422, "not_a_move")),
        ("lessons/stovkahra/declare", {"moves": ["declare:3A"]}, (422, "not_a_move")),
    ],
)
def test_bad_requests_are_refused(http, path, body, expected):
    assert refusal(http.post(f"/api/{path}", json=body)) == expected
