"""Friends, challenges and regular tables: on one server with SQLite, and two with PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.clubs import everything, served, told
from tests.support.friends import befriend, friends_of, match_of, notified, ok
from tests.support.server import receive, refusal, until

NAMES = "Amel", "Bilel", "Chedli", "Dorra"


@pytest.fixture(
    scope="module", params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)]
)
def clubs(request, tmp_path_factory):
    with served(request, tmp_path_factory) as running:
        yield running


@pytest.fixture
def guests(clubs):
    """Every second one is at the other server."""
    return [(clubs.here, clubs.there)[n % 2].guest(name) for n, name in enumerate(NAMES)]


def add(guest, secret):
    return guest.http.post("/api/friends", json={"secret": secret})


def regulars(guest):
    return ok(guest.http.get("/api/regular-tables"))["regular_tables"]


def play_again(guest, regular):
    return ok(guest.http.post(f"/api/regular-tables/{regular['id']}/play"))


def tally(rows):
    return {
        "+".join(each["name"] for each in row["players"]): (row["wins"], row["losses"])
        for row in rows
    }


def test_a_link_makes_friends_until_it_is_withdrawn(clubs, guests):
    amel, bilel, chedli, dorra = guests
    link = ok(amel.http.post("/api/friends/link"))
    assert link["url"].endswith(f"#{link['secret']}")
    assert link["secret"] not in everything(clubs.database)
    assert refusal(add(amel, link["secret"])) == (422, "own_link")
    own = amel.http.post("/api/friends/preview", json={"secret": link["secret"]})
    assert refusal(own) == (422, "own_link")
    assert refusal(add(bilel, "\0 no such")) == (404, "bad_friend_link")
    ok(amel.http.post("/api/friends/link"))
    for guest in (bilel, bilel, chedli):
        assert [each["name"] for each in ok(add(guest, link["secret"]))["friends"]] == ["Amel"]
    assert list(friends_of(amel)) == ["Bilel", "Chedli"]

    gone = friends_of(amel)["Bilel"]["id"]
    for _ in range(2):
        assert len(ok(amel.http.delete(f"/api/friends/{gone}"))["friends"]) == 1
    assert friends_of(bilel) == {}
    assert refusal(add(bilel, link["secret"])) == (404, "bad_friend_link")
    assert befriend(amel, bilel) == [gone]

    assert ok(amel.http.delete("/api/friends/link"))["links"] == 0
    assert refusal(add(dorra, link["secret"])) == (404, "bad_friend_link")


def test_a_request_needs_a_shared_table_and_an_answer(clubs, guests):
    amel, bilel, chedli, dorra = guests
    table = match_of(guests, 0)
    ids = [seat["profile"] for seat in table["seats"]]
    assert refusal(clubs.here.guest().ask(table, "friend", seat=0)) == (403, "no_seat")
    assert refusal(amel.ask(table, "friend", seat=0)) == (422, "nobody_to_ask")
    for seat in (1, 1, 2, 3):
        asked = amel.do(table, "friend", seat=seat)
    assert (len(asked["sent"]), asked["friends"]) == (3, [])
    assert len(notified(bilel, "friend_request")) == 1
    assert refusal(amel.http.post(f"/api/friends/requests/{ids[1]}")) == (404, "no_request")

    for _ in range(2):
        assert ok(bilel.http.post(f"/api/friends/requests/{ids[0]}"))["received"] == []
    ok(chedli.http.delete(f"/api/friends/requests/{ids[0]}"))
    assert refusal(amel.ask(table, "friend", seat=2)) == (403, "request_not_taken")
    ok(amel.http.delete(f"/api/friends/requests/{ids[3]}"))
    assert refusal(dorra.http.post(f"/api/friends/requests/{ids[0]}")) == (404, "no_request")
    amel.do(table, "friend", seat=3)
    assert [notified(each, "friend_request") for each in guests] == [[]] * 4
    # Two requests that cross are both sides' consent.
    dorra.do(table, "friend", seat=0)
    assert list(friends_of(amel)) == ["Bilel", "Dorra"]
    answers = [amel.ask(table, "friend", seat=2) for _ in range(5)]
    assert refusal(answers[-1]) == (429, "too_many_friend_requests")


def test_the_score_counts_every_match_also_from_before_the_friendship(guests):
    amel, bilel, chedli, _ = guests
    match_of([amel, bilel], 1)
    match_of(guests, 1)
    match_of([amel, bilel], 0, ["me", "open", "bot:greedy", "bot:greedy"])
    match_of([amel], 0, ["me", "bot:greedy"])
    befriend(amel, bilel, chedli)
    scores = {
        name: [each[key] for key in ("wins", "losses", "wins_together", "losses_together")]
        for name, each in friends_of(amel).items()
    }
    assert scores == {"Bilel": [2, 1, 0, 0], "Chedli": [0, 0, 1, 0]}
    assert friends_of(bilel)["Amel"]["losses"] == 2
    summary = ok(amel.http.get("/api/friends/summary"))
    assert (summary["wins"], summary["losses"], summary["needs_recovery_code"]) == (2, 1, True)
    amel.http.post("/api/me/recovery")
    assert not ok(amel.http.get("/api/friends/summary"))["needs_recovery_code"]


def test_the_list_is_live_and_presence_can_be_hidden(guests):
    amel, bilel, *_ = guests

    def shows(**wanted):
        return told(socket, lambda it: it["friends"] and wanted.items() <= it["friends"][0].items())

    with amel.connect("friends") as socket:
        assert receive(socket)["friends"] == []
        befriend(amel, bilel)
        shows(online=True)
        assert ok(bilel.http.patch("/api/friends", json={"hidden": True}))["hidden"]
        bilel.http.patch("/api/me", json={"name": "Billy"})
        match_of([amel, bilel], 1)
        shows(online=False, name="Billy", wins=1)
        assert not friends_of(amel)["Billy"]["online"]
        until(lambda: friends_of(bilel)["Amel"]["online"])
        bilel.http.delete("/api/me")
        told(socket, lambda it: not it["friends"])


def test_a_challenge_keeps_a_seat_until_it_is_answered(clubs, guests):
    amel, bilel, chedli, dorra = guests
    ids = befriend(amel, bilel, chedli, dorra)
    table = amel.create(seats=["me", "open", "open", "open"], turn_seconds=60)
    assert refusal(bilel.ask(table, "challenge", friend=ids[1])) == (403, "no_seat")
    assert refusal(amel.ask(table, "challenge", friend="nobody")) == (404, "no_friend")
    assert refusal(amel.ask(table, "challenge", friend=ids[0], seat=0)) == (409, "seat_taken")
    for _ in range(10):
        seat = amel.do(table, "challenge", friend=ids[0], seat=2)["seats"][2]
    assert (seat["name"], seat["ready"], seat["challenge"]["seat"]) == ("Bilel", False, 0)
    assert [each["table"] for each in notified(bilel, "challenge")] == [table["id"]]
    assert refusal(clubs.here.guest().ask(table, "join", seat=2)) == (409, "seat_taken")
    assert refusal(amel.ask(table, "host", seat=2)) == (422, "bad_seats")
    amel.do(table, "challenge", friend=ids[1])
    amel.do(table, "challenge", friend=ids[2])

    assert bilel.do(table, "join")["seats"][2]["challenge"] is None
    declined = chedli.do(table, "leave")
    assert (declined["status"], declined["seats"][1]["kind"]) == ("waiting", "open")
    path = f"/api/tables/{table['id']}/challenge/3"
    assert refusal(bilel.http.delete(path)) == (403, "not_host")
    assert ok(amel.http.delete(path))["seats"][3]["kind"] == "open"
    assert [notified(each, "challenge") for each in guests] == [[]] * 4

    amel.do(table, "challenge", friend=ids[2])
    left = amel.do(table, "leave")
    assert [(each["name"], each["host"]) for each in left["seats"] if each["name"]] == [
        ("Bilel", True)
    ]
    assert notified(dorra, "challenge") == []


def test_challenges_cannot_pester(guests):
    amel, bilel, *_ = guests
    (friend,) = befriend(amel, bilel)
    tables = [amel.create(seats=["me", "open"]) for _ in range(4)]
    answers = [amel.ask(table, "challenge", friend=friend) for table in tables]
    assert refusal(answers[-1]) == (429, "too_many_unanswered")
    assert len(ok(bilel.http.get("/api/me"))["tables"]) == 3
    for _ in range(3):
        bilel.do(tables[0], "leave")
        answer = amel.ask(tables[0], "challenge", friend=friend)
    assert refusal(answer) == (429, "too_many_challenges")


def test_a_block_ends_all_that_could_reach_the_blocker(guests):
    amel, bilel, chedli, dorra = guests
    played = match_of(guests, 0)
    (amel_id,) = befriend(bilel, amel)
    befriend(chedli, amel)
    secret = ok(amel.http.post("/api/friends/link"))["secret"]
    regular = bilel.do(played, "regular", name="Thursday")
    called = play_again(dorra, regular)
    table = bilel.create(seats=["me", "open"])
    bilel.do(table, "challenge", friend=amel_id)
    assert len(notified(amel, "challenge")) == 2

    amel.do(played, "block", seat=1)
    assert (friends_of(bilel), regulars(amel), notified(amel, "challenge")) == ({}, [], [])
    assert ok(amel.http.get("/api/me"))["tables"] == []
    assert bilel.look(table)["seats"][1]["kind"] == bilel.look(called)["seats"][0]["kind"] == "open"
    assert refusal(bilel.ask(table, "challenge", friend=amel_id)) == (404, "no_friend")
    assert refusal(bilel.ask(played, "friend", seat=0)) == (403, "request_not_taken")
    assert refusal(add(bilel, secret)) == (404, "bad_friend_link")
    assert refusal(amel.ask(played, "regular", name="Again")) == (403, "cannot_keep")
    assert refusal(chedli.ask(called, "challenge", friend=amel_id)) == (403, "no_seat")
    chedli.do(called, "join")
    assert refusal(chedli.ask(called, "challenge", friend=amel_id)) == (403, "cannot_challenge")


def test_a_block_by_someone_who_waits_at_the_table_does_not_keep_the_others_from_playing(guests):
    amel, bilel, chedli, dorra = guests
    played = match_of(guests, 0)
    regular = amel.do(played, "regular", name="Thursday")
    first = play_again(amel, regular)
    amel.do(played, "block", seat=1)
    second = play_again(dorra, regular)
    assert [seat["name"] for seat in second["seats"]] == [None, "Bilel", "Chedli", "Dorra"]
    assert play_again(bilel, regular)["id"] == play_again(chedli, regular)["id"] == second["id"]
    assert amel.look(first)["seat"] == 0


def test_one_members_match_against_the_computer_does_not_keep_the_others_from_playing(guests):
    amel, bilel, *_ = guests
    regular = amel.do(match_of([amel, bilel], 0), "regular", name="Thursday")
    alone = play_again(amel, regular)
    amel.do(alone, "give", seat=1, to="bot:greedy")
    assert play_again(amel, regular)["status"] == "playing"
    called = play_again(bilel, regular)
    assert (called["status"], called["seat"]) == ("waiting", 1)
    assert play_again(amel, regular)["id"] == called["id"] != alone["id"]
    assert amel.look(alone)["status"] == "playing"


def test_a_regular_table_calls_everyone_to_their_seats_and_keeps_a_tally(guests):
    amel, bilel, chedli, dorra = guests
    first = match_of(guests, 1, rules={"target": 11}, turn_seconds=60)
    for guest in guests:
        second = guest.do(first, "rematch")
    dorra.do(second, "resign")
    regular = chedli.do(second, "regular", name=" Thursday ")
    assert amel.do(first, "regular", name="Other")["id"] == regular["id"]
    assert (regular["name"], regular["seat"], regular["table"]) == ("Thursday", 2, None)

    with ThreadPoolExecutor() as pool:
        table, same = pool.map(lambda guest: play_again(guest, regular), (amel, bilel))
    assert table["id"] == same["id"] == regulars(dorra)[0]["table"]
    assert (table["rules"]["target"], table["turn_seconds"]) == (11, 60)
    assert [each["table"] for each in notified(dorra, "challenge")] == [table["id"]]
    seats = play_again(chedli, regular)["seats"]
    assert [(seat["name"], seat["ready"]) for seat in seats] == [
        (name, name != "Dorra") for name in NAMES
    ]
    host = next(guest for guest, seat in zip(guests, seats, strict=True) if seat["host"])
    assert host.do(table, "give", seat=3, to="bot:greedy")["status"] == "playing"
    assert notified(dorra, "challenge") == []
    assert play_again(dorra, regular)["id"] == table["id"]
    amel.do(table, "resign")
    for guest in (amel, bilel, chedli):
        rematch = guest.do(table, "rematch")
    bilel.do(rematch, "resign")

    (after,) = regulars(dorra)
    players = {"Amel": (3, 1), "Chedli": (3, 1), "Bilel": (1, 3), "Dorra": (0, 2)}
    assert list(tally(after["players"]).items()) == list(players.items())
    sides = {"Amel+Chedli": (3, 1), "Bilel": (1, 1), "Bilel+Dorra": (0, 2)}
    assert tally(after["partnerships"]) == sides
    assert [row["with_computer"] for row in after["partnerships"]] == [False, True, False]


def test_a_rematch_leads_to_the_table_that_play_again_has_opened(clubs, guests):
    amel, bilel, *_ = guests
    first = match_of([amel, bilel], 0)
    regular = amel.do(first, "regular", name="Thursday")
    table = play_again(amel, regular)
    again = bilel.do(first, "rematch")
    assert (again["id"], again["status"]) == (table["id"], "playing")

    amel.do(table, "resign")
    second, substitute = play_again(amel, regular), clubs.here.guest("Emna")
    bilel.do(second, "leave")
    substitute.do(second, "join")
    amel.do(second, "resign")
    third = play_again(bilel, regular)
    assert substitute.do(second, "rematch")["id"] != third["id"] == regulars(amel)[0]["table"]


def test_members_rename_leave_and_are_replaced(clubs, guests):
    amel, bilel, chedli, dorra = guests
    regular = amel.do(match_of(guests, 0), "regular", name="Thursday")
    path, newcomer = f"/api/regular-tables/{regular['id']}", clubs.here.guest("Emna")
    assert refusal(newcomer.http.post(f"{path}/play")) == (404, "no_regular_table")
    assert refusal(bilel.http.patch(path, json={"name": " "})) == (422, "bad_name")
    ok(bilel.http.patch(path, json={"name": "الخميس"}))
    table = play_again(amel, regular)
    assert ok(dorra.http.delete(path)) == {"regular_tables": []}
    chedli.do(table, "leave")
    # Someone who has declined is not called again, and neither is someone who has left.
    assert [seat["name"] for seat in play_again(amel, regular)["seats"]] == [*NAMES[:2], None, None]
    amel.do(table, "give", seat=2, to="bot:greedy")
    assert play_again(chedli, regular)["seat"] == 2
    newcomer.do(table, "join")
    assert play_again(bilel, regular)["status"] == "playing"
    kept = newcomer.do(table, "regular", name="Mine")
    assert (kept["id"], kept["name"], kept["seat"]) == (regular["id"], "الخميس", 3)


def test_strangers_cannot_be_kept_as_a_regular_table(guests):
    amel, bilel, *_ = guests
    alone = match_of([amel], 0, ["me", "bot:greedy"])
    assert refusal(amel.ask(alone, "regular", name="Mine")) == (422, "nobody_to_keep")
    table = match_of([amel, bilel], 0, public=True)
    assert refusal(amel.ask(table, "regular", name="Mine")) == (403, "not_friends")
    befriend(amel, bilel)
    regular = amel.do(table, "regular", name="Mine")
    for guest in (bilel, amel):
        guest.http.delete(f"/api/regular-tables/{regular['id']}")
    # Keeping the match again does not bring back someone who has left.
    assert [seat["kind"] for seat in amel.do(table, "regular", name="New")["seats"]] == [
        "person",
        "open",
    ]


def test_the_export_has_it_and_deletion_removes_it(clubs, guests):
    amel, bilel, chedli, _ = guests
    amel.http.patch("/api/me", json={"name": "Zaineb"})
    played = match_of(guests, 1)
    befriend(amel, bilel)
    amel.do(played, "friend", seat=2)
    guests[3].do(played, "friend", seat=0)
    amel.http.delete(f"/api/friends/requests/{played['seats'][3]['profile']}")
    regular = amel.do(played, "regular", name="Thursday")
    table = play_again(amel, regular)
    own = ok(amel.http.get("/api/me/export"))["friends"]
    assert [(each["name"], each["against"]["wins"]) for each in own["friends"]] == [("Bilel", 1)]
    assert (own["sent"][0]["name"], own["declined"][0]["name"]) == ("Chedli", "Dorra")
    assert own["regular_tables"][0]["seats"] == ["Zaineb", *NAMES[1:]]

    ok(amel.http.delete("/api/me"))
    assert "Zaineb" not in everything(clubs.database)
    assert (friends_of(bilel), ok(chedli.http.get("/api/friends"))["received"]) == ({}, [])
    assert bilel.look(table)["status"] == "finished"
    assert notified(bilel, "challenge") == notified(chedli, "friend_request") == []
    (after,) = regulars(bilel)
    assert tally(after["partnerships"]) == {"Chedli": (1, 0), "Bilel+Dorra": (0, 1)}
    assert [seat["name"] for seat in play_again(bilel, regular)["seats"]] == [None, *NAMES[1:]]
