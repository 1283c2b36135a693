"""What fuzzing has found."""

import json
import re

import pytest

from tests.support.saved import changed
from tests.support.server import refusal

pytestmark = pytest.mark.slow
JSON = {"content-type": "application/json"}


def test_half_a_character_in_an_imported_record_is_mended(server):
    guest, cut = server.guest(), "Amel \ud83d"
    saved = changed(players=[cut, {"bot": cut}], started=cut, finished="\0")
    table = guest.http.post("/api/records", content=saved).raise_for_status().json()
    assert [seat["name"] for seat in table["seats"]] == ["Amel ?"] * 2
    record = guest.record(table)
    assert (record["started"], record["finished"]) == ("Amel ?", "\0")
    assert guest.http.get("/api/me/export").json()["matches"][0]["record"] == record


@pytest.mark.parametrize(
    ("action", "body", "words"),
    [
        ("join", '{"seat": 1,', "Expecting"),
        ("join", json.dumps({"\ud800": 1}), "half of a character"),
        ("join", '{"seat": ' + "9" * 5000 + "}", "endless number"),
        ("join", '{"seat": ' + "[" * 7000 + "]" * 7000 + "}", "too deeply|valid integer"),
        ("moves", json.dumps({"seq": 0, "move": "\ud800"}), "half of a character"),
        ("moves", '{"seq": ' + "9" * 5000 + "}", "endless number"),
    ],
    ids=lambda value: value[:20],
)
def test_a_body_that_cannot_be_read_is_told_why(server, action, body, words):
    answer = server.guest().http.post(f"/api/tables/0/{action}", content=body, headers=JSON)
    assert refusal(answer) == (422, "bad_request")
    assert re.search(words, answer.json()["message"])


def test_a_match_without_moves_has_none_to_retry_and_history_has_no_page_before_1970(server):
    guest = server.guest()
    table = guest.create(seats=["me", "open"])
    server.guest().do(table, "join")
    guest.do(table, "resign")
    assert "before its first move" in guest.ask(table, "retry", moves=0).json()["message"]
    assert refusal(guest.http.get("/api/me/history?before=0")) == (422, "bad_request")
