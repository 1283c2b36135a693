"""Rated play over HTTP."""

from tests.support.server import refusal, until


def found(guest):
    return until(lambda: guest.http.post("/api/queue/wait").json()["ticket"]["table"])


def test_from_the_queue_to_a_profile_that_gives_no_table_away(server):
    amel, bilel, watcher = server.guest("Amel"), server.guest("Bilel"), server.spectator()
    amel.http.patch("/api/me", json={"picture": "jasmine"})
    for guest in (amel, bilel):
        guest.http.post("/api/queue", json={"mode": "chkobba-2"}).raise_for_status()
    table = amel.look({"id": found(amel)})
    assert found(bilel) == table["id"]
    # Until it is too late to refuse, nobody knows whom they have met.
    amel.do(table, "join", entropy="a")
    assert refusal(amel.ask(table, "chat", phrase="hello")) == (409, "not_started")
    for path in (f"/api/tables/{table['id']}", "/api/me", "/api/queue"):
        seen = bilel.http.get(path).text
        assert "Amel" not in seen
        assert "jasmine" not in seen
    assert (table["rated"]["seats"], table["turn_seconds"]) == ([], 30)

    table = bilel.do(table, "join", entropy="b")
    assert (table["status"], table["hosting"], table["may_ask"]) == ("playing", False, False)
    assert table["seats"][1 - table["seat"]]["picture"] == "jasmine"
    own = bilel.do(table, "leave")["rated"]["seats"][table["seat"]]
    assert own == {"rating": 1500, "change": -57, "provisional": True, "timeouts": 0}

    profile = amel.http.get("/api/me/profile").json()
    (result,) = profile["modes"][0]["results"]
    assert (result["table"], result["rating"], result["rivals"]) == (table["id"], 1557, ["Bilel"])
    for other in (bilel, watcher):
        seen = other.http.get(f"/api/profiles/{profile['id']}")
        assert seen.json()["modes"][0]["results"] == [{**result, "table": None}]
        assert table["id"] not in seen.text
    modes = amel.http.get("/api/modes").json()["modes"]
    assert [(each["name"], each["rating"], each["to_go"]) for each in modes] == [
        ("chkobba-2", 1557, 9),
        ("chkobba-4", 1500, 10),
        ("stovkahra", 1500, 10),
    ]
    assert watcher.http.get("/api/leaderboard/chkobba-2").json() == {"leaders": []}


def test_bad_requests_are_refused(server):
    http = server.guest().http
    table = {"game": "chkobba", "seats": ["me", "open"]}
    for answer, expected in [
        (http.post("/api/tables", json={**table, "rated": "chkobba-2"}), (422, "bad_request")),
        (http.post("/api/queue", json={"mode": "poker"}), (422, "bad_mode")),
        (http.post("/api/queue/partner", json={"code": "é" * 99}), (404, "bad_partner_code")),
        (http.get("/api/leaderboard/%00"), (422, "bad_mode")),
        (http.get("/api/profiles/%00"), (404, "no_profile")),
        (server.spectator().http.post("/api/queue/wait"), (401, "no_token")),
    ]:
        assert refusal(answer) == expected
    assert http.post("/api/tables", json=table).json()["rated"] is None
    assert http.post("/api/queue/wait").json()["ticket"] is None
    assert http.delete("/api/queue").json()["ticket"] is None
