"""Invitations, the lobby, the host's powers, chat and pauses."""

import pytest

from tests.support.server import gather, receive, refusal


def names(table):
    return [seat["name"] or seat["bot"] for seat in table["seats"]]


def test_an_invitation_has_a_link_a_qr_code_and_a_short_code(server):
    table, (host,) = gather(server, people=1)
    invite = host.do(table, "invite")
    assert invite["url"] == f"{server.url}/t/{table['id']}"
    assert invite["qr"].startswith("data:image/svg+xml")
    assert invite["local_only"]
    assert host.do(table, "invite")["code"] == invite["code"]
    typed = f" {invite['code'][:3]}-{invite['code'][3:]}".lower()
    found = server.spectator().http.post("/api/codes", json={"code": typed})
    assert found.json() == {"id": table["id"]}
    assert refusal(server.guest().ask(table, "invite")) == (403, "no_seat")


def test_only_public_tables_show_in_the_live_lobby(own_server):
    host, visitor = own_server.guest(), own_server.spectator()
    with visitor.stream(None) as socket:
        assert receive(socket) == {"tables": []}
        host.create(seats=["me", "open"])
        table = host.create(seats=["me", "open"], public=True)
        (listed,) = receive(socket)["tables"]
        assert (listed["id"], listed["status"]) == (table["id"], "waiting")
        own_server.guest().do(table, "join")
        assert receive(socket)["tables"][0]["status"] == "playing"
        own_server.restart()
    assert [each["id"] for each in visitor.http.get("/api/lobby").json()["tables"]] == [table["id"]]
    host.do(table, "resign")
    assert visitor.http.get("/api/lobby").json() == {"tables": []}


def test_the_host_arranges_partners_and_fills_seats(server):
    table, (host, friend) = gather(server, people=2, auto_start=False)
    host.do(table, "swap", seat=1, other=2)
    host.do(table, "give", seat=1, to="bot:random")
    table = host.do(table, "give", seat=3, to="bot:greedy")
    assert names(table) == ["Player 0", "random", "Player 1", "greedy"]
    assert refusal(host.ask(table, "swap", seat=0, other=4)) == (422, "bad_seats")
    assert refusal(host.ask(table, "give", seat=0, to="open")) == (422, "own_seat")
    assert "is open, bot:" in host.ask(table, "give", seat=1, to="me").json()["message"]
    host.do(table, "start")
    assert friend.look(table)["seat"] == 2
    assert refusal(host.ask(table, "swap", seat=1, other=2)) == (409, "already_started")


def test_filling_the_last_seat_starts_play(server):
    table, (host,) = gather(server, "chkobba", people=1, seats=2)
    assert host.do(table, "give", seat=1, to="bot:greedy")["status"] == "playing"


@pytest.mark.parametrize(
    ("action", "body"),
    [
        ("start", {}),
        ("close", {}),
        ("swap", {"seat": 0, "other": 1}),
        ("give", {"seat": 0, "to": "open"}),
        ("host", {"seat": 1}),
    ],
)
def test_only_the_host_has_the_hosts_powers(server, action, body):
    table, (host, friend) = gather(server, people=2)
    assert refusal(friend.ask(table, action, **body)) == (403, "not_host")
    assert host.look(table)["revision"] == table["revision"]


def test_a_closed_table_is_not_said_to_have_started(server):
    table, (host,) = gather(server, people=1)
    host.do(table, "close")
    assert refusal(host.ask(table, "start")) == (409, "match_over")


def test_a_removed_player_stays_out(server):
    table, (host, friend) = gather(server, people=2)
    assert refusal(host.ask(table, "give", seat=1, to="open")) == (409, "seat_taken")
    host.do(table, "give", seat=1, to="open", remove=True)
    assert refusal(friend.ask(table, "join")) == (403, "removed")
    assert friend.http.get("/api/me").json()["tables"] == []


def test_a_player_removed_during_play_sees_no_more_of_that_hand(server):
    table, (host, friend) = gather(server, "chkobba", people=2, seats=2, rules={"target": 1})
    assert refusal(host.ask(table, "give", seat=1, to="open", remove=True)) == (
        409,
        "already_started",
    )
    with friend.stream(table) as socket:
        assert receive(socket)["view"]["hand"] != []
        host.do(table, "give", seat=1, to="bot:greedy", remove=True)
        update = receive(socket)
        assert (update["seat"], update["view"]["hand"]) == (None, [])
    assert host.play_out(table)["winner"] is not None


def test_the_hosts_role_is_handed_on_and_passes_when_the_host_leaves(server):
    table, (first, second, third) = gather(server, people=3)
    assert not first.do(table, "host", seat=2)["hosting"]
    assert refusal(third.ask(table, "host", seat=3)) == (422, "bad_seats")
    assert names(third.do(table, "leave")) == ["Player 0", "Player 1", None, None]
    assert first.look(table)["hosting"]
    first.do(table, "leave")
    assert second.look(table)["hosting"]
    assert second.do(table, "leave")["ending"] == {"reason": "closed", "winner": None, "seat": None}
    assert refusal(first.ask(table, "join")) == (409, "match_over")


def test_leaving_during_play_keeps_the_seat_for_its_owner(server):
    table, (host, friend) = gather(server, "chkobba", people=2, seats=2)
    assert host.do(table, "leave")["seats"][0]["stand_in"]
    assert friend.look(table)["hosting"]
    with host.stream(table) as socket:
        back = receive(socket)
    assert (back["seat"], back["seats"][0]["stand_in"]) == (0, False)


def test_chat_reaches_the_table_as_it_was_typed_and_only_players_speak(server):
    table, (amel, bilel) = gather(server, people=2)
    text = "<img src=x onerror=alert(1)> شكبّة! Žluťoučký 👩‍👧"
    with bilel.stream(table) as socket:
        receive(socket)
        amel.do(table, "chat", text=text)
        (line,) = receive(socket)["chat"]
    assert (line["text"], line["name"], line["seat"], line["mine"]) == (text, "Player 0", 0, False)
    assert bilel.do(table, "chat", phrase="thanks")["chat"][1]["phrase"] == "thanks"
    assert refusal(server.guest().ask(table, "chat", text="psst")) == (403, "no_seat")
    assert refusal(amel.ask(table, "chat", text="x" * 201)) == (422, "bad_chat")
    assert refusal(amel.ask(table, "chat", phrase="insult")) == (422, "bad_request")
    assert refusal(amel.ask(table, "chat")) == (422, "bad_request")


def test_a_pause_needs_everyone_and_anyone_can_end_it(server):
    table, guests = gather(server, "chkobba", people=2, seats=2, turn_seconds=600)
    assert not guests[0].do(table, "pause")["paused"]
    paused = guests[1].do(table, "pause")
    assert (paused["paused"], paused["deadline"]) == (True, None)
    mover = guests[table["to_move"]]
    move = mover.look(table)["legal_moves"][0]
    assert refusal(mover.ask(table, "moves", seq=0, move=move)) == (409, "paused")
    resumed = guests[0].do(table, "pause", pause=False)
    assert [seat["wants_pause"] for seat in resumed["seats"]] == [False, False]
    assert resumed["deadline"] > table["deadline"]
    assert mover.move(table)["seq"] == 1


@pytest.mark.slow
def test_chat_pauses_and_codes_outlast_a_crash(own_server):
    waiting, (host,) = gather(own_server, people=1)
    code = host.do(waiting, "invite")["code"]
    table, guests = gather(own_server, turn_seconds=60)
    for number in range(24):
        guests[number % 4].do(table, "chat", text=f"line {number}")
    for guest in guests:
        before = guest.do(table, "pause")
    own_server.restart()
    after = guests[-1].look(table)
    assert {**after, "now": 0} == {**before, "now": 0}
    assert [line["text"] for line in after["chat"]] == [f"line {n}" for n in range(4, 24)]
    assert host.http.post("/api/codes", json={"code": code}).json() == {"id": waiting["id"]}
