"""The routes that make a table and play at it."""

import json

import pytest

import hayya
from tests.support.decks import chkobba_deck
from tests.support.server import receive, refusal

FOUR = ["me", "bot:greedy", "bot:random", "bot:greedy"]


def two_people(server, *deck, **body):
    amel, bilel = server.guest("Amel"), server.guest("Bilel")
    server.stack(chkobba_deck(*deck), dealer=1)
    table = amel.create(seats=["me", "open"], **body)
    return amel, bilel, bilel.do(table, "join")


def test_the_club_says_that_it_is_ready_and_what_it_offers(server):
    http = server.spectator().http
    assert http.get("/healthz").status_code == 200
    club = http.get("/api/club").json()
    assert club["games"] == ["chkobba", "stovkahra"]
    assert club["bots"] == ["beginner", "casual", "expert", "master"]
    assert club["default_bot"] == "casual"


@pytest.mark.parametrize(
    ("game", "rules", "seats"),
    [
        ("chkobba", {"target": 5, "cut_keep": True}, FOUR[:2]),
        ("chkobba", {"target": 5, "players": 4}, FOUR),
        ("stovkahra", {"matchsticks": 2}, FOUR),
    ],
)
def test_a_whole_match_against_the_computer_leaves_a_record_that_replays(
    server, game, rules, seats
):
    guest = server.guest()
    table = guest.play_out(guest.create(game, seats, rules=rules))
    record = guest.record(table)
    match = hayya.loads(json.dumps(record))
    assert (match.winner, list(match.scores)) == (table["winner"], table["view"]["scores"])
    assert table["winner"] is not None
    assert len(record["moves"]) == table["seq"]
    assert record["players"][0]["name"] == "Amel"
    assert refusal(guest.ask(table, "moves", seq=table["seq"], move="AH")) == (409, "match_over")


def test_four_seats_mean_four_players(server):
    assert server.guest().create("chkobba", FOUR)["rules"]["players"] == 4


def test_play_starts_when_no_seat_is_open(server):
    amel, bilel = server.guest("Amel"), server.guest("Bilel")
    table = amel.create(seats=["open", "me"])
    assert (table["status"], table["seat"], table["view"]) == ("waiting", 1, None)
    assert refusal(amel.ask(table, "moves", seq=0, move="AH")) == (409, "not_started")
    joined = bilel.http.post(f"/api/tables/{table['id']}/join").json()
    assert (joined["status"], joined["seat"], joined["seq"]) == ("playing", 0, 0)
    assert joined["revision"] > table["revision"]
    assert bilel.do(table, "join")["seat"] == 0
    assert refusal(server.guest().ask(table, "join")) == (409, "table_full")


def test_without_auto_start_play_starts_when_the_host_says_so(server):
    amel, bilel = server.guest("Amel"), server.guest("Bilel")
    table = amel.create(seats=["me", "open"], auto_start=False)
    assert refusal(amel.ask(table, "start")) == (409, "seats_open")
    assert bilel.do(table, "join")["status"] == "waiting"
    assert refusal(bilel.ask(table, "start")) == (403, "not_host")
    assert amel.do(table, "start")["status"] == "playing"
    assert refusal(amel.ask(table, "start")) == (409, "already_started")


def test_a_seat_is_not_claimed_by_its_owners_name(server):
    table = server.guest("Amel").create("stovkahra", ["me", "open", "open", "open"])
    twin = server.guest("Amel")
    assert refusal(twin.ask(table, "join", seat=0)) == (409, "seat_taken")
    assert twin.do(table, "join")["seat"] == 1


def test_a_move_is_refused_for_its_seat_then_its_seq_and_turn_then_its_rules(server):
    amel, bilel, table = two_people(server, "7S 5C 2D", "KH QH JH", "7D 7C 3H 4S")
    assert refusal(server.spectator().ask(table, "moves", seq=9, move="x")) == (401, "no_token")
    assert refusal(server.guest().ask(table, "moves", seq=9, move="x")) == (403, "no_seat")
    assert refusal(amel.ask(table, "moves", seq=9, move="x")) == (409, "stale_seq")
    assert refusal(bilel.ask(table, "moves", seq=0, move="x")) == (409, "not_your_turn")
    assert refusal(amel.ask(table, "moves", seq=0, move="7S:3H+4S")) == (422, "equal_first")
    assert refusal(amel.ask(table, "moves", seq=0, move="\0")) == (422, "not_a_move")
    assert amel.look(table)["revision"] == table["revision"]


def test_a_typed_move_is_stored_as_the_product_writes_it(server):
    amel, _, table = two_people(server, "7S 5C 2D", "KH QH JH", "7D 7C 3H 4S")
    assert amel.move(table, " 7♠ : 7c")["view"]["table"] == ["7D", "3H", "4S"]
    assert amel.record(table)["moves"] == ["7S:7C"]


def test_a_move_sent_twice_is_played_once(server):
    amel, _, table = two_people(server, "5C 7S 2D", "KH QH JH", "7D 7C 3H 4S")
    answers = [amel.ask(table, "moves", seq=0, move="5C").status_code for _ in range(2)]
    assert (answers, amel.look(table)["seq"]) == ([200, 409], 1)


def test_the_stream_gives_the_table_on_connecting_and_after_each_change(server):
    amel, bilel, table = two_people(server)
    with bilel.stream(table) as socket:
        assert receive(socket)["view"] == bilel.look(table)["view"]
        amel.move(table)
        update = receive(socket)
        assert (update["seq"], update["seat"]) == (1, 1)
        assert update["legal_moves"] == bilel.look(table)["legal_moves"] != []
        socket.send("ping")
        assert "pong" in receive(socket)


def test_resigning_gives_the_match_to_the_other_team(server):
    amel, bilel, table = two_people(server)
    bilel.do(table, "resign")
    table = amel.look(table)
    assert (table["winner"], table["to_move"], table["legal_moves"]) == (0, None, [])
    assert amel.record(table)["ending"] == {"reason": "resigned", "winner": 0, "seat": 1}


def test_a_rematch_starts_when_everyone_has_accepted(server):
    amel, bilel, table = two_people(server, rules={"target": 11})
    assert refusal(amel.ask(table, "rematch")) == (409, "not_finished")
    amel.do(table, "resign")
    offered = amel.do(table, "rematch")
    assert (offered["status"], offered["rules"]["target"]) == ("waiting", 11)
    assert bilel.look(table)["rematch"] == offered["id"]
    assert refusal(server.guest().ask(offered, "join")) == (409, "table_full")
    accepted = bilel.do(table, "rematch")
    assert (accepted["id"], accepted["status"], accepted["seat"]) == (offered["id"], "playing", 1)


def test_my_unfinished_matches_are_listed_under_my_new_name(server):
    guest = server.guest()
    done, open_ = guest.create(), guest.create("stovkahra", FOUR)
    guest.do(done, "resign")
    assert guest.http.patch("/api/me", json={"name": " آمال "}).json()["name"] == "آمال"
    me = guest.http.get("/api/me").json()
    assert me["player"] == {"name": "آمال", "picture": None}
    assert [(each["id"], each["seats"][0]["name"]) for each in me["tables"]] == [
        (open_["id"], "آمال")
    ]


@pytest.mark.parametrize(
    ("change", "code", "word"),
    [
        ({"game": "poker"}, "bad_option", "poker"),
        ({"rules": {"target": 0}}, "bad_option", "target"),
        ({"rules": {"target": True}}, "bad_option", "target"),
        ({"rules": {"seed": 1}}, "bad_option", "seed"),
        ({"rules": {"decks": []}}, "bad_option", "decks"),
        ({"rules": {"players": 4}}, "bad_seats", "4 seats"),
        ({"seats": ["me", "me"]}, "bad_seats", "one seat"),
        ({"seats": ["me", "bot:oracle"]}, "bad_seats", "oracle"),
        ({"game": "stovkahra"}, "bad_seats", "4 seats"),
        ({"turn_seconds": 1}, "bad_request", "turn_seconds"),
        ({"turn_seconds": 601}, "bad_request", "turn_seconds"),
        ({"turn_secs": 30}, "bad_request", "turn_secs"),
        ({"entropy": "x" * 257}, "bad_entropy", "256"),
    ],
)
def test_a_bad_table_is_refused_by_name_and_nothing_is_made(server, change, code, word):
    guest = server.guest()
    answer = guest.http.post("/api/tables", json={"game": "chkobba", "seats": FOUR[:2], **change})
    assert refusal(answer) == (422, code)
    assert word in answer.json()["message"]
    assert guest.http.get("/api/me").json()["tables"] == []


@pytest.mark.parametrize(
    "body", [b"{", b"[]", b"\xff\xfe", b"[" * 9000, b'{"name": "\\ud800"}', b'{"\\ud800": 1}']
)
def test_a_broken_body_gets_an_error_in_json(server, body):
    headers = {"content-type": "application/json"}
    answer = server.spectator().http.post("/api/guests", content=body, headers=headers)
    assert refusal(answer)[0] in (400, 422)


@pytest.mark.parametrize("path", ["/api/tables/none", "/api/tables/%00", "/api/x", "/assets/x.js"])
def test_what_does_not_exist_is_404_in_json(server, path):
    assert refusal(server.spectator().http.get(path))[0] == 404
