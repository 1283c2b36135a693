"""A person's picture is one of the page's drawings, and is shown on their seats."""

import pytest

from tests.support.server import refusal


def choose(guest, picture):
    return guest.http.patch("/api/me", json={"picture": picture})


def pictures(table):
    return [seat["picture"] for seat in table["seats"]]


def test_a_picture_follows_its_owner_to_each_table_and_goes_with_them(server):
    amel, sami = server.guest("Amel"), server.guest("Sami")
    assert choose(amel, "jasmine").json() == {"name": "Amel", "picture": "jasmine"}
    table = amel.create("chkobba", ["me", "open"])
    assert pictures(sami.do(table, "join")) == ["jasmine", None]
    choose(sami, "cap")
    assert pictures(server.spectator().look(table)) == ["jasmine", "cap"]
    assert amel.http.get("/api/me/export").json()["picture"] == "jasmine"
    amel.do(table, "resign")
    rematch = sami.do(table, "rematch")
    assert sorted(pictures(rematch)) == ["cap", "jasmine"]
    amel.http.delete("/api/me")
    assert pictures(sami.look(table)) == [None, "cap"]


def test_a_name_and_a_picture_change_apart(server):
    amel = server.guest("Amel")
    choose(amel, "bun")
    assert amel.http.patch("/api/me", json={"name": "Amal"}).json()["picture"] == "bun"
    refused = amel.http.patch("/api/me", json={"name": "Master", "picture": "cap"})
    assert refusal(refused) == (422, "reserved_name")
    assert amel.http.get("/api/me").json()["player"]["picture"] == "bun"
    assert choose(amel, None).json() == {"name": "Amal", "picture": None}


@pytest.mark.parametrize("body", [{}, {"name": None}, {"picture": "cat"}, {"picture": 1}])
def test_only_a_drawn_picture_is_taken(server, body):
    assert refusal(server.guest().http.patch("/api/me", json=body)) == (422, "bad_request")


def test_a_bot_cannot_look_like_a_person(server):
    http = server.spectator().http
    token = http.post("/api/guests", json={"name": "Mine", "bot": True}).json()["token"]
    answer = http.patch(
        "/api/me", json={"picture": "cap"}, headers={"authorization": f"Bearer {token}"}
    )
    assert refusal(answer) == (422, "bad_request")
